/* The app around the page: its theme, its safe areas, its back button and its haptics. */
import { launch } from "./api.js";

const root = document.documentElement;
const isFramed = window.parent !== window;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const isInTelegram = launch.has("tgWebAppData");

/**
 * An app ignores the events that it is too old for. None of them holds anything private.
 * @param {string} eventType
 * @param {object} eventData
 */
export function tellApp(eventType, eventData = {}) {
  const message = JSON.stringify({ eventType, eventData });
  if (window.TelegramWebviewProxy)
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (isFramed) window.parent.postMessage(message, "*");
  else window.external?.notify?.(message);
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} colour As #rrggbb. */
function isDark(colour) {
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * r + 0.59 * g + 0.11 * b < 128;
}

/** @type {Record<string, string>} */
let theme = parsed(launch.get("tgWebAppThemeParams") ?? "");

/** Cards take the app's paper and ink. The felt and the wood are the table's own. */
function applyTheme() {
  const { bg_color: paper = "", text_color: ink = "" } = theme;
  const isGiven = [paper, ink].every((colour) => /^#[\da-f]{6}$/i.test(colour));
  root.dataset.theme = (isGiven ? isDark(paper) : prefersDark.matches) ? "dark" : "light";
  root.style.setProperty("--paper", isGiven ? paper : "");
  root.style.setProperty("--ink", isGiven ? ink : "");
  const color = getComputedStyle(root).getPropertyValue("--frame").trim();
  for (const part of ["header", "background", "bottom_bar"])
    tellApp(`web_app_set_${part}_color`, { color });
}

/** @type {Map<string, () => void>} What the back button would close, the latest last. */
const layers = new Map();

/**
 * Has the app's back button close something, or with null no longer.
 * @param {string} name
 * @param {(() => void) | null} close
 */
export function setLayer(name, close) {
  layers.delete(name);
  if (close) layers.set(name, close);
  tellApp("web_app_setup_back_button", { is_visible: layers.size > 0 });
}

let isMinimised = false;

export const isHidden = () => document.hidden || isMinimised;

/**
 * @param {string} name
 * @param {Record<string, any>} [data]
 */
function receiveEvent(name, data) {
  if (name === "theme_changed") {
    theme = data?.theme_params ?? {};
    applyTheme();
  } else if (name === "safe_area_changed" || name === "content_safe_area_changed") {
    const area = name.startsWith("content") ? "content" : "safe";
    for (const edge of ["top", "right", "bottom", "left"])
      root.style.setProperty(`--${area}-${edge}`, `${Number(data?.[edge]) || 0}px`);
  } else if (name === "back_button_pressed") {
    [...layers.values()].pop()?.();
  } else if (name === "visibility_changed") {
    isMinimised = !data?.is_visible;
    document.dispatchEvent(new Event("visibilitychange"));
  }
}

export function joinApp() {
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  window.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = isFramed && source === window.parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });
  prefersDark.addEventListener("change", applyTheme);

  if (isFramed) tellApp("iframe_ready");
  applyTheme();
  // Or dragging a tile would close the page.
  tellApp("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const wish of ["expand", "request_theme", "request_safe_area", "request_content_safe_area",
    "ready"]) tellApp(`web_app_${wish}`);
}
