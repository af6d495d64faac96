/* A table before its match and after it: the lobby, and the ending. */
import { animate, announce, domino, el, fill, paragraphs, rowOf, sentence } from "./dom.js";
import { placeOf } from "./room.js";
import { emit, guard, word } from "./state.js";

const EMBLEM = ["5-3", "6-6", "4-1"];
const CONFETTI = 28;

/** @type {(seat: LobbySeat, place: string, press: Press) => HTMLElement} */
function chairOf({ name, side, holder, action }, place, press) {
  const isFree = holder === "nobody" && action;
  const chair = el(action ? "button" : "div", `chair ${place} side-${side} held-by-${holder}`,
    el("bdi", "", isFree ? word("sitHere") : name));
  if (action) chair.onclick = () => press({ action });
  return chair;
}

/** @type {(lobby: Lobby, press: Press) => HTMLElement} The seats stay put when she moves. */
const tableOf = ({ seats }, press) => el("div", "chairs",
  el("div", "emblem", ...EMBLEM.map((tile) => domino(tile))),
  ...seats.map((seat, number) => chairOf(seat, placeOf(number, seats.length, 0), press)));

/** @type {(top: HTMLElement[], offer: Offer, press: Press) => HTMLElement} */
function cardOf(top, { lines, buttons }, press) {
  const chief = buttons.filter(({ primary }) => primary).slice(0, 1);
  return el("div", "card", el("div", "scroll", ...top, paragraphs(lines)),
    rowOf(buttons.filter((one) => !chief.includes(one)), press), rowOf(chief, press));
}

/** @param {HTMLElement} holder */
function throwConfetti(holder) {
  for (let index = 0; index < CONFETTI; index++) {
    const scrap = holder.appendChild(el("i", `confetti side-${index % 4}`));
    const [x, turn] = [(Math.random() - 0.5) * innerWidth, Math.random() * 900];
    animate(scrap, [{ transform: "none", opacity: 1 },
      { transform: `translate(${x * 0.7}px, ${-60 - Math.random() * 90}px)`, offset: 0.25 },
      { transform: `translate(${x}px, 260px) rotate(${turn}deg)`, opacity: 0 }], 2600, index * 25)
      .onfinish = () => scrap.remove();
  }
}

/** @type {(table: import("./table.js").Table, scene: Scene) => void} */
export function drawCard({ parts: { centre, holder }, press }, { lobby, ending, seats, you }) {
  if (lobby) {
    fill(centre, lobby.seats, () => [tableOf(lobby, press)]);
    fill(holder, lobby, () => [cardOf([el("h2", "", lobby.summary)], lobby, press)]);
  } else if (ending) {
    const hasWon = ending.winner !== null && seats[you ?? -1]?.side === ending.winner;
    const isNew = !centre.querySelector(".trophy");
    fill(holder, ending,
      () => [cardOf([el("h2", "", ...sentence(ending.headline))], ending, press)]);
    fill(centre, [ending.winner, hasWon], () => [el("div", "trophy",
      ending.winner === null || (you !== null && !hasWon)
        ? el("div", "emblem", ...EMBLEM.map((tile) => domino(tile)))
        : el("span", "cup", "🏆"), ...hasWon ? [el("b", "", word("youWon"))] : [])]);
    if (!isNew) return;
    guard(null);
    announce(ending.headline);
    emit("cue", hasWon ? "win" : "end");
    if (hasWon) throwConfetti(centre);
  }
}
