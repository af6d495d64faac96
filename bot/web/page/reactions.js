/* A laugh or a slammed tile, seen by those who are on the page and by nobody else. */
import { subject } from "./api.js";
import { post } from "./connection.js";
import { animate, byId, el, emit, fill, icon, labelled, on, word } from "./dom.js";
import { plateOf } from "./seats.js";
import { announce, liveScene } from "./table.js";

/** @type {Record<Reaction, string>} */
const FACES = { slam: "💥", laugh: "😂", clap: "👏", wow: "😮" };
const REACTIONS = /** @type {Reaction[]} */ (Object.keys(FACES));
const SMILE = "M12 3a9 9 0 100 18 9 9 0 000-18M8.5 14.5q3.5 3.5 7 0M9 9.5v.5M15 9.5v.5";
const SHOWN_MS = 2200;
const REST_MS = 2000;

const bar = byId("reactions");

/** @type {Set<string> | null} Those of the view before. */
let known = null;

/** @param {boolean} isOpen On a small screen the reactions wait behind one button. */
function unfold(isOpen) {
  bar.classList.toggle("unfolded", isOpen);
  bar.querySelector(".opener")?.setAttribute("aria-expanded", `${isOpen}`);
}

/** @param {Reaction} reaction */
function send(reaction) {
  unfold(false);
  if (bar.classList.contains("resting")) return;
  bar.classList.add("resting");
  setTimeout(() => bar.classList.remove("resting"), REST_MS);
  post("/reactions", { reaction });
}

/** @param {Scene} scene */
function drawBar({ you }) {
  fill(bar, you, () => {
    if (you === null) return [];
    const faces = REACTIONS.map((reaction) => Object.assign(
      labelled(el("button", "round", FACES[reaction]), word(reaction)),
      { onclick: () => send(reaction) }));
    const opener = labelled(el("button", "round opener", icon(SMILE)), word("reactions"));
    opener.setAttribute("aria-expanded", "false");
    opener.onclick = () => unfold(!bar.classList.contains("unfolded"));
    return [opener, el("div", "faces", ...faces)];
  });
}

function rattleTiles() {
  for (const tile of byId("line").children) {
    const height = tile.matches(".newest") ? 22 : 3 + 6 * Math.random();
    animate(tile, [0, -height, 0, -height / 4, 0].map((y) => ({ translate: `0 ${y}px` })), 600);
  }
}

/**
 * @param {Seat} player
 * @param {Element | undefined} plate
 * @param {Reaction} reaction
 */
function perform(player, plate, reaction) {
  const box = plate?.getBoundingClientRect();
  const face = el("span", "face", FACES[reaction]);
  const from = box?.width ? box : byId("rim").getBoundingClientRect();
  face.setAttribute("aria-hidden", "true");
  face.style.left = `${from.x + from.width / 2}px`;
  face.style.top = `${box?.width ? from.bottom + 16 : from.top - 16}px`;
  document.body.append(face);
  animate(face, [{ scale: 0.2 }, { scale: 1.25 }, { scale: 1 }], 500);
  setTimeout(() => face.remove(), SHOWN_MS);
  if (reaction === "slam") rattleTiles();
  announce(`${player.name}: ${word(reaction)}`);
  emit("cue", reaction);
}

/** @param {View} view */
function performNew({ reactions, seats }) {
  const names = reactions.map(({ id }) => `${subject.key} ${id}`);
  reactions.forEach(({ seat, reaction }, index) => {
    const player = seats[seat];
    if (player && known?.has(names[index] ?? "") === false)
      perform(player, plateOf(seat), reaction);
  });
  known = new Set(names);
}

on("view", performNew);
on("drawn", drawBar);
document.addEventListener("pointerdown", ({ target }) => {
  if (!bar.contains(/** @type {Node} */ (target))) unfold(false);
});

// The first view comes before this module.
const scene = liveScene();
if (scene) {
  performNew(scene);
  drawBar(scene);
}
