/* Where the page opens without a table: her tables, and what each of her groups offers. */
import { button, el, rowOf } from "./dom.js";
import { switches } from "./menu.js";
import { matchItem, offerOf, paper, section } from "./paper.js";
import { insist, press } from "./sheet.js";
import { word } from "./state.js";
import { askApp } from "./telegram.js";

/** How long an app that is too old to be asked for leave is waited for. */
const ANSWER_MS = 20_000;

const mayWrite = async () => "allowed" === await Promise.race([
  askApp("web_app_request_write_access", "write_access_requested"),
  new Promise((resolve) => setTimeout(resolve, ANSWER_MS))]);

/** @type {(feed: AnyFeed, chat: HomeChat) => HTMLElement | null} */
function chatSection(feed, { key, title, others, buttons, zone, needs_leave: needsLeave }) {
  const toChat = button(word("openChat"), () =>
    window.opening.tell("web_app_open_tg_link", { path_full: `/${feed.newest.bot}?start=home` }));
  /** @param {Pressed} one */
  async function pressHere(one) {
    if (needsLeave && one.action && !await mayWrite()) insist(word("mayNotWrite"), toChat);
    else press(feed, one, { subject: `chats/${key}` });
  }
  const actions = rowOf(buttons, pressHere);
  actions.classList.add("grid");
  return section(title,
    [...others.map(matchItem), actions, ...zone ? [offerOf(zone, pressHere)] : []]);
}

/** It stays hidden unless the app can do it, and has not done it already. */
function shortcutButton() {
  const element = button(word("shortcut"), () => window.opening.tell("web_app_add_to_home_screen"));
  element.hidden = true;
  askApp("web_app_check_home_screen", "home_screen_checked")
    .then((status) => element.hidden = status !== "missed" && status !== "unknown");
  return element;
}

/** @type {Mount} */
export const mountHome = (feed) => paper(feed, (/** @type {Home} */ home, pressHere) => [
  section(word("myTables"), home.tables.map(matchItem)),
  ...home.chats.map((chat) => chatSection(feed, chat)),
  offerOf(home, pressHere),
  el("div", "menu", ...switches(), shortcutButton()),
]);
