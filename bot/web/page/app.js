/* The touch table. It shows what the server sends, and knows no rule of any game. This file puts
 * up the screen for each address, and has what is common to them all. */
import { Feed, Refusal } from "./connection.js";
import { button, byId, el, fill, paragraphs } from "./dom.js";
import { back, go, guard, guardAgain, here, isSlip, on, recall, remember, state, word }
  from "./state.js";
import { Table } from "./table.js";

const IDLE_MS = 10 * 60_000;
const RESTART_MS = 1500;

/** @type {[RegExp, () => Promise<Mount>][]} A table is the only one that comes with the page. */
const SCREENS = [
  [/^me$/, async () => (await import("./home.js")).mountHome],
  [/\/rounds\//, async () => (await import("./replay.js")).mountReplay],
  [/\/book/, async () => (await import("./book.js")).mountBook],
  [/\/people\//, async () => (await import("./book.js")).mountPerson],
  [/\/history/, async () => (await import("./matches.js")).mountHistory],
  [/\/score$|\/matches\//, async () => (await import("./matches.js")).mountMatch],
  [/\/puzzle/, async () => (await import("./puzzle.js")).mountPuzzle],
  [/\/pads\//, async () => (await import("./pad.js")).mountPad],
  [/\/tournaments\//, async () => (await import("./tournament.js")).mountTournament],
];

const root = document.documentElement;

class App {
  constructor() {
    this.feed = new Feed(here(), window.opening.room);
    /** @type {Showing | null} */
    this.screen = null;
    this.idleTimer = 0;
  }

  /** @param {Promise<Response | null>} [first] */
  async open(first) {
    this.feed.stop();
    this.screen?.close?.();
    this.screen = null;
    byId("screen").setAttribute("aria-busy", "true");
    byId("screen").replaceChildren();
    const feed = this.feed = new Feed(here(), window.opening.room);
    const load = SCREENS.find(([pattern]) => pattern.test(feed.path))?.[1];
    /** @type {Promise<Mount>} */
    const loading = load?.() ?? Promise.resolve((given) => new Table(given));
    feed.listener = async (data) => {
      const mount = await loading;
      if (feed.isStopped) return;
      if (data instanceof Refusal) return this.refuse(data);
      adopt(data);
      if (!this.screen) this.put(mount(feed));
      this.screen?.show(data);
    };
    feed.follow(first);
  }

  /** @param {Showing} screen */
  put(screen) {
    this.screen?.close?.();
    this.screen = screen;
    byId("screen").removeAttribute("aria-busy");
    byId("screen").replaceChildren(screen.element);
    guardAgain();
  }

  /** @param {Refusal} refusal Only Telegram can give a new proof, when the page is opened again. */
  refuse({ status, message }) {
    const ways = status !== 401 ? [button(word("home") || "⌂", () => go("me"), true)]
      : window.opening.isInTelegram
        ? [button(word("close"), () => window.opening.tell("web_app_close"), true)] : [];
    const card = el("div", "card alert", paragraphs([{ text: message }]),
      el("div", "row", ...ways));
    card.dir = "auto";
    card.setAttribute("role", "alert");
    byId("offline").textContent = "";
    this.put({ element: el("div", "refusal", card), show() {} });
  }

  /** @param {boolean} away Someone who is away gets the chat's notices again. */
  setAway(away) {
    if (away === Boolean(state.away)) return;
    state.away = away ? "1" : "";
    // A poll that has slept with the phone may be dead without knowing it.
    if (away) this.feed.interrupt();
    else this.feed.refresh();
  }

  noteAttention() {
    this.setAway(state.isHidden);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.setAway(true), IDLE_MS);
    this.screen?.wake?.();
  }

  /** A browser does not ask twice for a module that did not come, so the page is loaded anew. */
  startAgain() {
    setTimeout(() => {
      on("online", (isOnline) => isOnline && location.reload());
      this.feed.refresh();
    }, RESTART_MS);
  }
}

/** @param {Data} data */
function adopt({ words, language, direction, waiting }) {
  if (words) {
    Object.assign(state, { language, words: { ...state.words, ...words } });
    remember("words", state.words);
    Object.assign(root, { lang: language, dir: direction });
  }
  const [first] = waiting;
  fill(byId("waiting"), first, () => first && here() !== "me"
    ? [button(word("waits", `\u2068${first.title}\u2069`), () => go(first.go))] : []);
}

/** The one place where the second half of a double tap is swallowed. */
function guardTaps() {
  let isSwallowing = false;
  for (const name of /** @type {const} */ (["pointerdown", "pointerup", "click"])) {
    addEventListener(name, (event) => {
      const pressed = /** @type {Element} */ (event.target).closest("button, select, input");
      const tap = { x: event.clientX, y: event.clientY, button: pressed,
        repeats: Boolean(pressed?.matches(".repeats")) };
      if (name === "pointerdown") isSwallowing = isSlip(tap);
      // A click from a key or a screen reader has no finger.
      if (isSwallowing && (name !== "click" || event.detail)) {
        event.stopPropagation();
        event.preventDefault();
      } else if (name === "pointerup") {
        guard(state.lastTap = tap);
      }
    }, true);
  }
  on("guarded", (isGuarded) => root.classList.toggle("guarded", isGuarded));
}

/** The browser keeps one entry ahead of the first, so that its Back comes here. */
function followBrowsersBack() {
  const keep = () => {
    const isAhead = history.state?.isAhead;
    const hasWayBack = here() !== "me" || state.layers.length > 0;
    // In a frame, the history is Telegram's own.
    if (!isAhead && hasWayBack && parent === window) history.pushState({ isAhead: true }, "");
    history.replaceState({ ...history.state, path: here() }, "");
  };
  addEventListener("popstate", () => {
    back();
    keep();
  });
  on("moved", keep);
  on("layered", keep);
  keep();
}

function start() {
  state.trail = [window.opening.path];
  state.isHidden = document.hidden;
  root.classList.toggle("large", recall("large") === true);
  const app = new App();
  on("moved", () => {
    fill(byId("waiting"), null, () => []);
    app.open();
  });
  on("shown", (isShown) => {
    state.isHidden = !isShown;
    app.noteAttention();
  });
  on("online", (isOnline) => {
    const text = isOnline ? "" : word(window.opening.isInTelegram ? "offline" : "stopped");
    if (byId("offline").textContent !== text) byId("offline").textContent = text;
  });
  for (const name of ["pointerdown", "keydown"])
    document.addEventListener(name, () => app.noteAttention());
  for (const name of ["online", "offline"]) addEventListener(name, () => app.feed.refresh());
  addEventListener("unhandledrejection", ({ reason }) => {
    if (/module/i.test(reason?.message)) app.startAgain();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && state.layers[0] && back());
  guardTaps();
  followBrowsersBack();
  app.open(window.opening.reply);
  app.noteAttention();
  import("./telegram.js").then(({ joinApp }) => joinApp());
}

if (window.opening) start();
