/* What the screens that are read have in common: a bar, a page that scrolls, and its parts. */
import { el, fill, icon, iconButton, paragraphs, rowOf, sentence } from "./dom.js";
import { press } from "./sheet.js";
import { back, go, here, word } from "./state.js";

const styles = Object.assign(el("link", ""),
  { rel: "stylesheet", href: new URL("paper.css", import.meta.url).href });
styles.onload = () => document.documentElement.classList.add("has-paper");
document.head.append(styles);

/**
 * @template {Data & {title?: string, heading?: string}} T
 * @param {AnyFeed} feed
 * @param {(data: T, press: Press) => (HTMLElement | null)[]} render
 * @returns {Showing}
 */
export function paper(feed, render) {
  const bar = el("header", "bar");
  const page = el("div", "page");
  return {
    element: el("div", "paper", bar, el("div", "scroller", page)),
    show(/** @type {T} */ data) {
      const { title = word("home"), heading = "" } = data;
      fill(bar, [title, heading], () => {
        const name = el("h1", "", el("bdi", "", title), el("bdi", "", heading));
        return here() === "me" ? [name] : [iconButton("back", word("back"), back), name,
          iconButton("home", word("home"), () => go("me"))];
      });
      fill(page, { ...data, version: 0, waiting: 0, words: 0 }, () =>
        render(data, (one) => press(feed, one)).flatMap((part) => part ?? []));
    },
  };
}

/** @type {(title: string, parts: HTMLElement[]) => HTMLElement | null} None if it is empty. */
export const section = (title, parts) =>
  parts.length ? el("section", "", el("h2", "", el("bdi", "", title)), ...parts) : null;

/** @type {(offer: Offer, pressHere: Press) => HTMLElement} */
export const offerOf = ({ lines, buttons }, pressHere) =>
  el("div", "offer", paragraphs(lines), rowOf(buttons, pressHere));

/** @type {(address: string | undefined, ...parts: HTMLElement[]) => HTMLElement} */
export function item(address, ...parts) {
  const content = el("div", "content", ...parts);
  return !address ? el("div", "item", content)
    : Object.assign(el("button", "item", content, icon("next")), { onclick: () => go(address) });
}

/** @type {(name: string, figure: string, classes?: string) => HTMLElement} */
export const entry = (name, figure, classes = "") =>
  el("div", `entry ${classes}`, el("bdi", "", name), el("b", "", figure));

/** @type {(match: {sides: Side[], winner?: number | null}) => HTMLElement[]} */
export const sidesOf = ({ sides, winner }) => sides.map(({ name, score }, side) =>
  entry(name, `${side === winner ? "🏆 " : ""}${score ?? ""}`, `sided side-${side}`));

/** @param {Listed} match A table, a pad, or a match of the past or of a schedule. */
export function matchItem(match) {
  const { title, heading, status, your_turn: isHerTurn } = match;
  const element = item(match.go,
    el("div", "titles", el("bdi", "strong", title), el("span", "quiet", heading)),
    ...sidesOf(match),
    ...status ? [el("p", isHerTurn ? "turn" : "quiet", ...sentence(status))] : []);
  element.classList.toggle("waits", Boolean(isHerTurn));
  return element;
}
