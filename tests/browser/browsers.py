"""Starts Chromium and WebKit, each driven by Selenium through its own WebDriver."""

import atexit
import functools
import glob
import os
import shutil
import subprocess
from unittest import mock

from selenium import webdriver

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--mute-audio", "--no-proxy-server",
         "--disable-component-update", "--disable-dev-shm-usage", "--hide-scrollbars",
         "--disable-site-isolation-trials", "--disable-extensions",
         "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,"
         "ProactivelySwapBrowsingInstance,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]

# Selenium reaches the drivers by HTTP, and WebKit would take the page through a proxy too.
for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
    del os.environ[name]


def open_chromium():
    """It is closed at exit."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    # As root it does not start with its sandbox.
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    driver = webdriver.Chrome(options=options, service=service)
    atexit.register(driver.quit)
    return driver


@functools.cache
def webkit():
    """One for all the tests. It has no headless mode, so it gets a screen that nobody sees."""
    screen = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    atexit.register(screen.terminate)
    os.environ.update(DISPLAY=f":{screen.stdout.readline().strip()}", LIBGL_ALWAYS_SOFTWARE="1",
                      WEBKIT_DISABLE_DMABUF_RENDERER="1")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]
    options.add_argument("--automation")
    # The tests make GLib's warnings fatal for the bot, and WebKit uses GLib too.
    with mock.patch.dict(os.environ, G_DEBUG=""):
        driver = webdriver.WebKitGTK(shutil.which("WebKitWebDriver"), options=options,
                                     service_log_path=os.devnull)
    atexit.register(driver.quit)
    return driver
