/* The menu: what the server offers, and the switch for sound. */
import { byId, el, word } from "./dom.js";
import { buttonsFor, openDialog } from "./sheet.js";
import { isSoundOn, switchSound } from "./sound.js";
import { liveScene } from "./table.js";

function soundSwitch() {
  const element = el("button", "button switch", word("sound"));
  element.setAttribute("role", "switch");
  element.setAttribute("aria-checked", `${isSoundOn()}`);
  element.onclick = () => element.setAttribute("aria-checked", `${switchSound()}`);
  return element;
}

byId("menu").onclick = () => {
  const menu = liveScene()?.menu ?? [];
  openDialog(word("menu"), menu, () => [el("div", "menu", ...buttonsFor(menu), soundSwitch())]);
};
