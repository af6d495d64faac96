/* The server's words and buttons: in cards, in a sheet over the table, and in passing. */
import { Refusal } from "./api.js";
import { post } from "./connection.js";
import { byId, el, emit, fill, labelled, word } from "./dom.js";
import { setLayer } from "./telegram.js";
import { sentence, spoken } from "./tiles.js";

const TOAST_MS = 3500;
const PENDING_MS = 1000;

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const warning = /** @type {HTMLDialogElement} */ (byId("alert"));

/** @type {Sheet | null} */
let opened = null;
let isActing = false;
let toastTimer = 0;
let pendingTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  // Nothing outside an open dialog can lie above it.
  const home = dialog.open ? dialog : document.body;
  if (element.parentElement !== home) home.append(element);
  element.replaceChildren(...text ? sentence(text) : []);
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), TOAST_MS + 30 * text.length);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {boolean} isPrimary
 */
export function button(label, onclick, isPrimary = false) {
  const element = el("button", isPrimary ? "button primary" : "button", ...sentence(label));
  return Object.assign(element, { onclick });
}

/**
 * Says something that must be read.
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
export function insist(text, buttons = [button(word("close"), () => warning.close(), true)]) {
  labelled(warning, spoken(text)).replaceChildren(
    paragraphs(text.split("\n").map((line) => ({ text: line }))), el("div", "row", ...buttons));
  if (!warning.open) warning.showModal();
  return warning;
}

/** @param {Refusal} refusal */
export function explain(refusal) {
  emit("cue", "refusal");
  toast(refusal.message || word("offline"));
}

/** @param {Line[]} lines */
export const paragraphs = (lines) => el("div", "lines", ...lines.map(({ text, strong }) =>
  el("p", strong ? "strong" : "", ...text ? sentence(text) : [])));

/** @param {Button[]} buttons */
export const buttonsFor = (buttons) =>
  buttons.map(({ label, action, primary }) => button(label, () => act(action), primary));

/** @param {Button[]} buttons */
const rowOf = (buttons) => el("div", "row", ...buttonsFor(buttons));

/** @type {(buttons: Button[], key: Word) => Button[]} Leaves out one that the page has itself. */
export const without = (buttons, key) =>
  buttons.filter(({ label }) => label.replace(/\p{Cf}/gu, "") !== word(key));

/** The lobby or the end. Its last chief button stays in view. @param {Sheet} sheet */
export function cardOf({ lines, rows }) {
  const chief = rows.filter((row) => row.some(({ primary }) => primary)).pop() ?? [];
  const others = rows.filter((row) => row !== chief).map(rowOf);
  return el("div", "card", el("div", "scroll", paragraphs(lines), ...others), rowOf(chief));
}

/**
 * @param {string} label
 * @param {unknown} data What the contents are built from.
 * @param {() => HTMLElement[]} build
 */
export function openDialog(label, data, build) {
  const isSamePage = dialog.open && dialog.getAttribute("aria-label") === spoken(label);
  labelled(dialog, spoken(label));
  const top = isSamePage ? dialog.firstElementChild?.scrollTop : 0;
  fill(dialog, data, () => {
    document.body.append(byId("toast"));
    return [el("div", "scroll", ...build()),
      el("div", "row", button(word("close"), () => dialog.close(), true))];
  });
  if (!dialog.open) dialog.showModal();
  const page = /** @type {HTMLElement} */ (dialog.firstElementChild);
  page.tabIndex = 0;
  page.scrollTop = top ?? 0;
  if (!isSamePage) page.focus();
  setLayer("sheet", () => dialog.close());
}

/** @param {Sheet} sheet */
function openSheet(sheet) {
  const { page, pending, lines, rows } = sheet;
  opened = sheet;
  openDialog(lines[0]?.text ?? "", sheet,
    () => [paragraphs(lines), ...rows.map((row) => rowOf(without(row, "close")))]);
  clearTimeout(pendingTimer);
  if (pending && page) pendingTimer = setTimeout(() => refreshSheet(sheet), PENDING_MS);
}

/** @param {Sheet} sheet */
async function refreshSheet(sheet) {
  const answer = await post("/actions", { action: sheet.page, from: sheet.page });
  if (opened === sheet) openSheet(answer instanceof Refusal ? sheet : answer.sheet ?? sheet);
}

/** @param {string} action */
async function act(action) {
  if (isActing) return;
  const sheet = opened;
  isActing = true;
  const answer = await post("/actions", { action, from: sheet?.page ?? undefined });
  isActing = false;
  if (answer instanceof Refusal) return explain(answer);
  if (answer.replay) emit("replay", answer.replay);
  if (answer.sheet && !answer.replay) openSheet(answer.sheet);
  else if (answer.close || answer.replay || !opened) dialog.close();
  else if (opened.page) refreshSheet(opened);
  if (answer.say && answer.insist) insist(answer.say);
  else if (answer.say) toast(answer.say);
}

export const closeSheet = () => dialog.close();

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  opened = null;
  clearTimeout(pendingTimer);
  document.body.append(byId("toast"));
  setLayer("sheet", null);
});

dialog.addEventListener("click", ({ target, offsetX: x, offsetY: y }) => {
  if (target === dialog && (y < 0 || x < 0 || x > dialog.offsetWidth)) dialog.close();
});
