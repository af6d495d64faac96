/* What every screen is built from: elements, dominoes, the server's words, and buttons. */
import { state } from "./state.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Strings become text, never markup.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, classes: string,
 *   ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]}
 */
export function el(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: object, ...children: (Node | string)[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {<T extends Element>(element: T, label: string, role?: string) => T} */
export function labelled(element, label, role) {
  element.setAttribute("aria-label", label);
  if (role) element.setAttribute("role", role);
  return element;
}

/** Each within 24 by 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  enlarge: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  home: "M3 11l9-8 9 8M5.5 9.5V20h13V9.5",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M8 5v14l11-7z",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8.5 14.5q3.5 3.5 7 0M9 9.5v.5M15 9.5v.5",
};

/** @param {keyof ICONS} name */
export const icon = (name) => svg("svg",
  { class: `icon to-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
  svg("path", { d: ICONS[name] }));

/** @type {(name: keyof ICONS, label: string, onclick: () => void) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  Object.assign(labelled(el("button", `round ${name}-button`, icon(name)), label), { onclick });

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Rebuilds an element's children only if `data` has changed, so as not to lose a tap or the focus.
 * @type {(element: Element, data: unknown, build: () => (Node | string)[]) => boolean}
 */
export function fill(element, data, build) {
  const json = JSON.stringify([data, state.language]);
  if (filledFrom.get(element) === json) return false;
  filledFrom.set(element, json);
  const focused = [...element.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  element.replaceChildren(...build());
  element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  return true;
}

/** @type {(element: Element, frames: Keyframe[], duration: number, delay?: number) => Animation} */
export function animate(element, frames, duration, delay = 0) {
  const speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
  return element.animate(frames, { duration: duration * speed, delay: delay * speed,
    easing: "cubic-bezier(.25, .7, .3, 1)", fill: "backwards" });
}

/** For each number, where its pips lie on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @type {(tile: Tile) => Tile} The same whichever way round it lies: its higher number first. */
export const keyOf = (tile) => tile.split("-").sort().reverse().join("-");

/** @param {string} number */
const half = (number) => el("span", "half", ...[...PIPS[Number(number)] ?? ""].map((place) => {
  const pip = el("i", "");
  pip.style.left = `${25 + 25 * (Number(place) % 3)}%`;
  pip.style.top = `${25 + 25 * Math.floor(Number(place) / 3)}%`;
  return pip;
}));

/** @type {(tile: Tile, classes?: string) => HTMLElement} Upright, and 1em wide. */
export function domino(tile, classes = "") {
  const element = el("span", `tile ${classes}`, ...tile.split("-").map(half));
  element.dataset.tile = tile;
  return labelled(element, tile.replace("-", " "), "img");
}

/** @type {(end: number) => string} An arm bends, so it is known by a letter and not an arrow. */
const letterOf = (end) => "ABCD"[(end - 1) % 4] ?? "";

/** @param {number} end */
export const armMark = (end) => el("span", "arm", letterOf(end));

/** @type {(text: Words) => (Node | string)[]} */
export const sentence = (text) => [text].flat().flatMap((part) => typeof part === "string"
  // A side's colour stays on the line of its name.
  ? /** @type {(Node | string)[]} */ ([part.replace(/(\p{Extended_Pictographic}) /gu, "$1\u00a0")])
  : [domino(part.tile, "flat"), ...part.end ? [armMark(part.end)] : []]);

/** @type {(text: Words) => string} The same for a screen reader. */
export const spoken = (text) => [text].flat().map((part) => typeof part === "string" ? part
  : `${part.tile.replace("-", " ")}${part.end ? ` ${letterOf(part.end)}` : ""}`).join("");

/** @param {Words} text For a screen reader. */
export function announce(text) {
  const log = byId("spoken");
  if (text) log.append(el("p", "", spoken(text)));
  while (log.children.length > 12) log.firstElementChild?.remove();
}

/** @param {Words} text */
export function toast(text) {
  const note = el("span", "", ...sentence(text));
  byId("toast").replaceChildren(note);
  setTimeout(() => note.remove(), 3500 + 30 * spoken(text).length);
}

/** @param {Line[]} lines */
export const paragraphs = (lines) => el("div", "lines", ...lines.map(({ text, strong }) =>
  el("p", strong ? "strong" : "", ...text ? sentence(text) : [])));

/** @type {(label: Words, onclick: () => void, isPrimary?: boolean) => HTMLButtonElement} */
export const button = (label, onclick, isPrimary) => Object.assign(
  el("button", isPrimary ? "button primary" : "button", ...sentence(label)), { onclick });

/** @type {(buttons: Button[], press: Press) => HTMLButtonElement[]} */
export const buttonsFor = (buttons, press) =>
  buttons.map((one) => button(one.label, () => press(one), one.primary));

/** @type {(buttons: Button[], press: Press) => HTMLElement} */
export const rowOf = (buttons, press) => el("div", "row", ...buttonsFor(buttons, press));
