/* A table's menu: what the server offers, and the page's own switches. */
import { button, buttonsFor, el, paragraphs } from "./dom.js";
import { Menu } from "./sheet.js";
import { isSoundOn, switchSound } from "./sound.js";
import { remember, word } from "./state.js";

/** @type {(label: Word, isOn: boolean, flip: () => boolean) => HTMLElement} */
function switchOf(label, isOn, flip) {
  const element = el("button", "button switch", word(label));
  element.setAttribute("role", "switch");
  element.setAttribute("aria-checked", `${isOn}`);
  element.onclick = () => element.setAttribute("aria-checked", `${flip()}`);
  return element;
}

/** Android's Telegram keeps the phone's own size of text from the page. */
export function switches() {
  const { classList } = document.documentElement;
  return [switchOf("sound", isSoundOn(), switchSound),
    switchOf("largeText", classList.contains("large"), () => {
      remember("large", classList.toggle("large"));
      dispatchEvent(new Event("resize"));
      return classList.contains("large");
    })];
}

/** @param {import("./table.js").Table} table */
export async function openMenu(table) {
  const menu = Menu.at(table.feed, table.feed.subject);
  /** @param {Button} one On a result, the round so far is that result's. */
  const buttonFor = (one) => {
    const lines = table.scene?.result?.steps.flatMap((step) => step.lines);
    return lines && one.verb === "?round"
      ? [button(one.label, () => menu.show(one.label, lines,
        () => [el("div", "scroll", paragraphs(lines)), menu.closer()]))]
      : buttonsFor([one], table.press);
  };
  const show = (/** @type {Offer} */ offer) => menu.show(word("menu"), offer, () => [
    el("div", "scroll", paragraphs(offer.lines),
      el("div", "menu", ...offer.buttons.flatMap(buttonFor), ...switches())), menu.closer()]);
  show({ lines: [], buttons: [] });
  const offered = await table.feed.fetch("/menu");
  if (offered && menu.element.isConnected) show(offered);
}
