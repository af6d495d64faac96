/* What lies over a screen, and what the server's buttons do. */
import { Refusal } from "./connection.js";
import { button, byId, el, fill, labelled, paragraphs, rowOf, spoken, toast } from "./dom.js";
import { emit, go, guardAgain, setLayer, state, word } from "./state.js";

const PENDING_MS = 1000;

/** An iPhone has had <dialog> only since iOS 15.4. */
export class Dialog {
  /** @param {"sheet" | "alert" | "zoom"} kind */
  constructor(kind) {
    this.kind = kind;
    this.opener = /** @type {HTMLElement | null} */ (document.activeElement);
    this.card = el("div", `dialog card ${kind}`);
    this.card.tabIndex = -1;
    this.card.setAttribute("aria-modal", "true");
    this.turn = el("p", "her-turn-sign");
    this.element = el("div", "backdrop", this.turn, this.card);
    this.element.onclick = ({ target }) =>
      (target === this.element || target === this.turn) && this.close();
    this.element.onkeydown = (event) => this.keepFocus(event);
    this.onclose = () => {};
  }

  /** @param {KeyboardEvent} event */
  keepFocus(event) {
    const buttons = [...this.card.querySelectorAll("button")];
    const index = buttons.findIndex((one) => one === document.activeElement);
    if (event.key !== "Tab") return;
    event.preventDefault();
    const next = event.shiftKey ? Math.max(index, 0) - 1 + buttons.length : index + 1;
    buttons[next % buttons.length]?.focus();
  }

  /** @type {(label: Words, data: unknown, build: () => HTMLElement[]) => void} */
  show(label, data, build) {
    const isSamePage = this.card.getAttribute("aria-label") === spoken(label);
    const top = isSamePage ? this.card.firstElementChild?.scrollTop ?? 0 : 0;
    labelled(this.card, spoken(label), this.kind === "alert" ? "alertdialog" : "dialog");
    this.turn.textContent = word("yourTurn");
    if (fill(this.card, data, build)) guardAgain();
    if (!this.element.isConnected) {
      byId("layers").append(this.element);
      byId("screen").setAttribute("aria-hidden", "true");
      setLayer(this, true);
    }
    this.card.firstElementChild?.scrollTo(0, top);
    if (!isSamePage) this.card.focus();
  }

  close() {
    if (!this.element.isConnected) return;
    this.element.remove();
    setLayer(this, false);
    if (!state.layers.length) byId("screen").removeAttribute("aria-hidden");
    this.opener?.focus({ preventScroll: true });
    this.onclose();
  }

  closer() {
    return el("div", "row", button(word("close"), () => this.close(), true));
  }
}

/** @type {(text: Words, ...ways: HTMLElement[]) => void} Something that must be read. */
export function insist(text, ...ways) {
  const dialog = new Dialog("alert");
  dialog.show(text, text,
    () => [paragraphs([{ text }]), el("div", "row", ...ways), dialog.closer()]);
}

/** One of the chat's own menus. */
export class Menu extends Dialog {
  /** @type {(feed: AnyFeed, subject: string) => Menu} The one that is open, or else a new one. */
  static at(feed, subject) {
    return state.layers.find((layer) => layer instanceof Menu) ?? new Menu(feed, subject);
  }

  /**
   * @param {AnyFeed} feed
   * @param {string} subject The table or chat that it is about.
   */
  constructor(feed, subject) {
    super("sheet");
    this.feed = feed;
    this.subject = subject;
    /** @type {Sheet | null} */
    this.sheet = null;
  }

  /** @param {Sheet} sheet */
  turnTo(sheet) {
    const { lines, rows, pending } = this.sheet = sheet;
    const canClose = rows.flat().some(({ verb }) => verb === "close");
    /** @type {Press} */
    const pressHere = (one) => press(this.feed, one, { subject: this.subject });
    this.show(lines[0]?.text ?? "", sheet, () => {
      const all = rows.map((row) => rowOf(row, pressHere)).concat(canClose ? [] : this.closer());
      // Its last row is the way out, and stays in view.
      return [el("div", "scroll", paragraphs(lines), ...all.slice(0, -1)), ...all.slice(-1)];
    });
    if (pending) setTimeout(() => this.refresh(sheet), PENDING_MS);
  }

  /** @param {Sheet} sheet */
  async refresh(sheet) {
    const isOpen = () => this.sheet === sheet && this.element.isConnected;
    if (!isOpen() || !sheet.page) return;
    const answer = await this.feed.request(`${this.subject}/actions`,
      { body: { action: sheet.page, from: sheet.page } });
    if (isOpen()) this.turnTo(answer.sheet ?? sheet);
  }
}

/** @type {WeakSet<AnyFeed>} */
const acting = new WeakSet();

/**
 * Gives whether the server took it without objecting.
 * @param {AnyFeed} feed
 * @param {Pressed} pressed
 * @param {{subject?: string, from?: string, points?: number}} context
 */
export async function press(feed, pressed, { subject = feed.subject, from, points } = {}) {
  const menu = Menu.at(feed, subject);
  if (pressed.go) go(pressed.go);
  else if (pressed.verb === "close") menu.close();
  if (!pressed.action || pressed.verb === "close" || acting.has(feed)) return false;
  acting.add(feed);
  const answer = await feed.post(`${subject}/actions`,
    { action: pressed.action, from: menu.sheet?.page ?? from, points });
  acting.delete(feed);
  if (answer instanceof Refusal) {
    emit("cue", "refusal");
    toast(answer.message || word("offline"));
    return false;
  }
  if (feed.isStopped) return true;
  const moves = answer.go && answer.go !== feed.path;
  if (answer.go && moves) go(answer.go);
  else if (answer.sheet) menu.turnTo(answer.sheet);
  else if (answer.close || !menu.sheet) menu.close();
  else menu.refresh(menu.sheet);
  if (answer.say && !moves) (answer.insist ? insist : toast)(answer.say);
  return !answer.insist;
}
