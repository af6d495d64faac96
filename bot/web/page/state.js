/* The page's one state: where she is, what lies over that, the words, and whether a tap counts. */

/** @param {string} name In a frame, the browser may refuse to remember anything. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // See recall().
  }
}

/** @type {State} */
export const state = {
  trail: ["me"],
  layers: [],
  // Two can be needed before the server has sent any.
  words: recall("words") ?? { offline: "No connection. Trying again…", close: "Close" },
  language: "",
  isHidden: false,
  away: "",
  lastTap: null,
  guard: null,
  listeners: {},
};

/** @type {<Name extends keyof News>(name: Name, listener: (news: News[Name]) => void) => void} */
export function on(name, listener) {
  state.listeners[name] = [...state.listeners[name] ?? [], listener];
}

/** @type {<Name extends keyof News>(name: Name, news: News[Name]) => void} */
export function emit(name, news) {
  for (const listener of state.listeners[name] ?? []) listener(news);
}

/** @type {(key: Word, value?: string | number) => string} The value is for its %s or %d. */
export const word = (key, value = "") =>
  (state.words[key] ?? "").replace(/%(1\$)?[sd]/, () => `${value}`);

/** The screen's address, which is also its route on the server. */
export const here = () => state.trail[state.trail.length - 1] ?? "me";

/** @type {(path: string) => string} */
const kindOf = (path) => path.replace(/\?.*/, "").replace(/\d+/g, "#");

/**
 * Back never goes round in a circle, nor from one table to the one before it.
 * @param {string} path
 */
export function go(path) {
  for (const layer of [...state.layers].reverse()) layer.close();
  if (path === here()) return;
  const earlier = state.trail.findIndex((step) => kindOf(step) === kindOf(path));
  const kept = path === "me" ? 0 : earlier < 0 ? state.trail.length : earlier;
  state.trail = [...state.trail.slice(0, kept), path];
  emit("moved", null);
}

/** Closes what lies on top, or else leaves the screen. */
export function back() {
  const layer = state.layers[state.layers.length - 1];
  if (layer) layer.close();
  else go(state.trail[state.trail.length - 2] ?? "me");
}

/** @type {(layer: Layer, isOpen: boolean) => void} */
export function setLayer(layer, isOpen) {
  state.layers = state.layers.filter((other) => other !== layer).concat(isOpen ? [layer] : []);
  emit("layered", null);
}

const GUARD_MS = 500;

/** In pixels. The centres of two buttons are further apart than this. */
const DRIFT = 32;

/**
 * For a moment, ignores taps that are like this one; or with null, all of them.
 * @param {Tap | null} tap
 */
export function guard(tap) {
  clearTimeout(state.guard?.timer);
  const lift = () => {
    state.guard = null;
    emit("guarded", false);
  };
  state.guard = { tap, timer: setTimeout(lift, GUARD_MS) };
  emit("guarded", true);
}

/** What her last tap led to has only now appeared, perhaps under her finger. */
export function guardAgain() {
  if (state.lastTap && state.guard?.tap !== null) guard(state.lastTap);
}

/**
 * Whether this is the second half of a double tap. A keypad's keys are meant to be repeated.
 * @param {Tap} tap
 */
export function isSlip(tap) {
  const before = state.guard?.tap;
  if (!before) return before === null;
  if (tap.button && tap.button === before.button) return !tap.repeats;
  return Math.hypot(tap.x - before.x, tap.y - before.y) < DRIFT && !(tap.repeats && before.repeats);
}
