/* The app around the page: its theme, its safe areas, its back button, and its questions. */
import { back, emit, on, state } from "./state.js";

const { tell } = window.opening;
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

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

/** Cards take the app's paper and ink. The felt and the wood are the table's own. */
function applyTheme() {
  const { bg_color: paper = "", text_color: ink = "" } = parsed(window.opening.theme);
  const isGiven = [paper, ink].every((colour) => /^#[\da-f]{6}$/i.test(colour));
  root.dataset.theme = (isGiven ? isDark(paper) : prefersDark.matches) ? "dark" : "light";
  root.style.setProperty("--paper", isGiven ? paper : "");
  root.style.setProperty("--ink", isGiven ? ink : "");
  const color = getComputedStyle(root).getPropertyValue("--frame").trim();
  for (const part of ["header", "background", "bottom_bar"])
    tell(`web_app_set_${part}_color`, { color });
}

/** @type {Map<string, (status: string) => void>} By the event that will bring each answer. */
const questions = new Map();

/**
 * Gives the status in the app's answer. One that is too old for the question never answers.
 * @param {string} question
 * @param {string} answer
 * @returns {Promise<string>}
 */
export const askApp = (question, answer) => new Promise((resolve) => {
  questions.set(answer, resolve);
  tell(question);
});

/** @type {(name: string, data?: Record<string, any>) => void} */
function receiveEvent(name, data) {
  questions.get(name)?.(data?.status);
  if (name === "theme_changed") {
    window.opening.theme = JSON.stringify(data?.theme_params);
    applyTheme();
  } else if (name === "safe_area_changed" || name === "content_safe_area_changed") {
    const area = name.startsWith("content") ? "content" : "safe";
    for (const edge of ["top", "right", "bottom", "left"])
      root.style.setProperty(`--${area}-${edge}`, `${Number(data?.[edge]) || 0}px`);
  } else if (name === "back_button_pressed") {
    back();
  } else if (name === "visibility_changed") {
    emit("shown", Boolean(data?.is_visible));
  }
}

/** On the screen that she came in by, the phone's Back returns to the chat. */
function offerBack() {
  tell("web_app_setup_back_button", { is_visible: state.layers.length + state.trail.length > 1 });
}

export function joinApp() {
  const isFramed = window.parent !== window;
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  window.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = isFramed && source === window.parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });
  document.addEventListener("visibilitychange", () => emit("shown", !document.hidden));
  prefersDark.addEventListener("change", applyTheme);
  on("moved", offerBack);
  on("layered", offerBack);

  if (isFramed) tell("iframe_ready");
  applyTheme();
  // Or dragging a tile would close the page.
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const wish of ["expand", "request_theme", "request_safe_area", "request_content_safe_area",
    "ready"]) tell(`web_app_${wish}`);
}
