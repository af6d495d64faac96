"""The settings proxy and ca_file, and what the host is told when either is the trouble."""

import contextlib

from front import Certificates, Front, reserve_port
from front_harness import FrontTest
from host_support import EX_CONFIG, EX_UNAVAILABLE, TOKEN, HostTest
from relays import HttpProxy, HttpsProxy, SocksProxy

LOGIN = b"granny:open@sesame"
IN_ADDRESS = "granny:open%40sesame"
WRONG = "granny:shut-sesame"
SECRETS = "granny|sesame"


class Matches(FrontTest):
    def setUp(self):
        super().setUp()
        self.open_front()

    def play_through(self, proxy, /, host="127.0.0.1", **settings):
        self.start_at(f"https://{host}:{self.front.port}", ca_file=self.front.ca_file, **settings)
        table = self.table_in_pictures()
        self.assertTrue(table.turn().message.photo)
        self.assertRegex(table.finish().text, "goes to|Nobody wins")
        self.assertEqual(proxy.asked_for, {(host, self.front.port)})
        self.assertGreaterEqual(len(proxy.links), self.front.handshakes())
        self.assertLess(len(proxy.links), len(self.telegram.calls) / 2)
        self.assert_no_call_failed()
        self.assertNotRegex(self.daemon.log, SECRETS)

    def test_through_an_http_proxy(self):
        proxy = self.keep(HttpProxy(self.front.port, LOGIN))
        self.play_through(proxy, proxy=f"http://{IN_ADDRESS}@{proxy.name}")

    def test_through_an_https_proxy(self):
        proxy = self.keep(HttpsProxy(self.front.port, self.front.certificates, LOGIN))
        self.play_through(proxy, proxy=f"https://{IN_ADDRESS}@{proxy.name}")

    def test_through_a_socks_proxy_that_looks_up_the_name(self):
        proxy = self.keep(SocksProxy(self.front.port, LOGIN))
        self.play_through(proxy, "localhost", proxy=f"socks5h://{IN_ADDRESS}@{proxy.name}")

    def test_the_log_names_a_failing_proxy_and_the_bot_waits_for_it(self):
        proxy = self.keep(SocksProxy(self.front.port, LOGIN))
        proxy.reaches_server = False
        self.telegram.url = self.front.url
        self.launch(ca_file=self.front.ca_file, proxy=f"socks5://{IN_ADDRESS}@{proxy.name}")
        self.wait_for_log(f"cannot reach Telegram: the proxy {proxy.name} cannot reach the server")
        proxy.reaches_server = True
        self.table().start().play(1)
        proxy.close()
        self.wait_for_log(f"cannot get updates: the proxy {proxy.name} cannot be reached")
        self.assertNotRegex(self.daemon.log, SECRETS)

    def test_the_log_names_a_missing_ca_file_and_the_bot_waits_for_it(self):
        path = self.folder / "late.pem"
        self.telegram.url = self.front.url
        self.launch(ca_file=path)
        self.wait_for_log(f"cannot read ca_file {path}: No such file")
        self.front.ca_file.rename(path)
        self.wait_for_log("running as")


class Checks(HostTest):
    def setUp(self):
        super().setUp()
        self.front = self.keep(Front(self.server.url, self.home))
        self.env = {name: value for name, value in self.env.items()
                    if not name.lower().endswith("_proxy")}
        self.env.update(DOMINOBOT_API_URL=self.front.url, DOMINOBOT_TOKEN=TOKEN,
                        DOMINOBOT_CA_FILE=str(self.front.ca_file))
        self.nobody = f"127.0.0.1:{self.keep(reserve_port()).getsockname()[1]}"

    def keep(self, part):
        self.addCleanup(part.close)
        return part

    @contextlib.contextmanager
    def variables(self, **variables):
        usual, self.env = self.env, {**self.env, **variables}
        yield
        self.env = usual

    def check(self, status=EX_UNAVAILABLE, **variables):
        with self.variables(**variables):
            output = self.dominobot("check", status=status)
        self.assertNotRegex(output, SECRETS)
        return output

    def test_each_fault_of_a_proxy_is_laid_at_its_door(self):
        for scheme, kind, refusal in (
                ("http", HttpProxy, "did not connect to the server: HTTP 502"),
                ("socks5", SocksProxy, "cannot reach the server")):
            proxy = self.keep(kind(self.front.port, LOGIN))
            self.check(0, DOMINOBOT_PROXY=f"{scheme}://{IN_ADDRESS}@{proxy.name}")
            proxy.reaches_server = False
            for login, name, words in (
                    (f"{IN_ADDRESS}@", proxy.name, refusal),
                    (f"{WRONG}@", proxy.name, "wants another user name or password"),
                    ("", proxy.name, "wants another user name or password"),
                    (f"{IN_ADDRESS}@", self.nobody, "cannot be reached")):
                output = self.check(DOMINOBOT_PROXY=f"{scheme}://{login}{name}")
                self.assertIn(f"(the proxy {name} {words}). Check the proxy and the proxy setting",
                              output)

    def test_a_proxy_is_named_when_the_server_has_no_tls_too(self):
        proxy = self.keep(HttpProxy(self.server.server_port, LOGIN))
        self.env["DOMINOBOT_API_URL"] = self.server.url
        self.assertIn(f"the proxy {proxy.name} wants another",
                      self.check(DOMINOBOT_PROXY=f"http://{WRONG}@{proxy.name}"))
        self.assertIn(f"through the proxy {proxy.name}",
                      self.check(DOMINOBOT_PROXY=f"http://{IN_ADDRESS}@{proxy.name}"))

    def test_a_proxy_is_not_blamed_for_the_servers_fault(self):
        proxy = self.keep(HttpProxy(self.front.port))
        self.server.behind_broken_proxy = True
        output = self.check(DOMINOBOT_PROXY=f"http://{proxy.name}")
        self.assertIn("HTTP 502", output)
        self.assertNotIn("the proxy", output)

    def test_setup_names_the_proxy(self):
        del self.env["DOMINOBOT_TOKEN"]
        self.env["DOMINOBOT_PROXY"] = f"socks5h://{IN_ADDRESS}@{self.nobody}"
        output = self.dominobot("setup", typed=f"{TOKEN}\n", status=EX_UNAVAILABLE)
        self.assertIn(f"the proxy {self.nobody} cannot be reached", output)
        self.assertNotRegex(output, SECRETS)

    def test_without_the_setting_the_usual_variables_count(self):
        proxy = self.keep(HttpProxy(self.front.port, LOGIN))
        self.check(0, https_proxy=f"http://{IN_ADDRESS}@{proxy.name}")
        self.assertTrue(proxy.links)
        self.assertIn(f"the proxy {self.nobody} cannot be reached). Check the proxy and ALL_PROXY",
                      self.check(ALL_PROXY=f"{IN_ADDRESS}@{self.nobody}"))
        self.env.update(https_proxy=f"http://{self.nobody}", no_proxy="127.0.0.1")
        self.check(0)
        self.front.close()
        self.assertNotIn("the proxy", self.check())

    def test_the_setting_outranks_the_variables(self):
        proxy = self.keep(SocksProxy(self.front.port))
        self.check(0, DOMINOBOT_PROXY=f"socks5://{proxy.name}", no_proxy="*",
                   https_proxy=f"http://{self.nobody}")
        self.assertTrue(proxy.links)

    def test_a_certificate_that_is_not_trusted_points_to_ca_file(self):
        strangers = Certificates(self.home)
        self.assertRegex(self.check(DOMINOBOT_CA_FILE=str(strangers.ca)),
                         "certificate of the server .* not in ca_file")
        proxy = self.keep(HttpsProxy(self.front.port, strangers))
        self.assertRegex(self.check(DOMINOBOT_PROXY=f"https://{proxy.name}"),
                         f"certificate of the proxy {proxy.name} .* not in ca_file")
        del self.env["DOMINOBOT_CA_FILE"]
        self.assertRegex(self.check(), "certificate of the server .* which ca_file can name")
        self.assertEqual(self.server.calls, [])

    def test_an_unusable_ca_file_is_named(self):
        damaged = self.home / "damaged.pem"
        damaged.write_text(self.front.ca_file.read_text()[:200])
        for path, status, words in (
                (self.home / "none.pem", EX_CONFIG, "cannot read ca_file {}: No such file"),
                (self.home, EX_CONFIG, "cannot read ca_file {}: Is a directory"),
                (self.config, EX_CONFIG, "ca_file {} holds no PEM certificate"),
                (damaged, EX_UNAVAILABLE, "ca_file {} is damaged")):
            self.assertIn(words.format(path), self.check(status, DOMINOBOT_CA_FILE=str(path)))
