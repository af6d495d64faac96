/* What every module is built from: elements, labels, news, and what the browser remembers. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function el(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {string} label What a screen reader says for it.
 * @param {string} [role]
 */
export function labelled(element, label, role) {
  element.setAttribute("aria-label", label);
  if (role) element.setAttribute("role", role);
  return element;
}

/** @param {string} outline An SVG path, within 24 by 24. */
export function icon(outline) {
  const svg = /** @type {SVGElement} */ (byId("menu").querySelector("svg")?.cloneNode(true));
  svg.firstElementChild?.setAttribute("d", outline);
  return svg;
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Rebuilds an element's children only if `data` has changed, so as not to lose a tap or the focus.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} build
 * @returns {boolean} Whether it did.
 */
export function fill(element, data, build) {
  const json = JSON.stringify([data, document.documentElement.lang]);
  if (filledFrom.get(element) === json) return false;
  filledFrom.set(element, json);
  const focused = [...element.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  element.replaceChildren(...build());
  element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  return true;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Animates, unless the person has asked for less motion.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {number} delay
 */
export function animate(element, frames, duration, delay = 0) {
  return element.animate(frames, {
    duration: stillness.matches ? 0 : duration,
    delay: stillness.matches ? 0 : delay,
    easing: "cubic-bezier(.25, .7, .3, 1)",
    fill: "backwards",
  });
}

/**
 * @template {keyof News} Name
 * @param {Name} name
 * @param {News[Name]} detail
 */
export function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
}

/**
 * @template {keyof News} Name
 * @param {Name} name
 * @param {(detail: News[Name]) => void} listener
 */
export function on(name, listener) {
  document.addEventListener(`table:${name}`,
    (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * In a frame, the browser may refuse to remember anything. The page works without.
 * @param {string} name
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // See recall().
  }
}

/** @type {Partial<Record<Word, string>>} Two can be needed before the server has sent any. */
let words = recall("words") ?? { offline: "No connection. Trying again…", close: "Close" };

/**
 * @param {Word} key
 * @param {string | number} value For its %s or %d.
 */
export const word = (key, value = "") => (words[key] ?? "").replace(/%(1\$)?[sd]/, `${value}`);

/** @param {View} view One that has words. */
export function adoptLanguage(view) {
  words = view.words ?? words;
  remember("words", words);
  document.documentElement.lang = view.language;
  document.documentElement.dir = view.direction;
  for (const element of document.querySelectorAll("[data-label]"))
    labelled(element, word(/** @type {Word} */ (element.getAttribute("data-label"))));
}
