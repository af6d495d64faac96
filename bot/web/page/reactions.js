/* A laugh or a slammed tile, seen by those who are on the page and by nobody else. */
import { animate, announce, el, fill, iconButton, labelled } from "./dom.js";
import { emit, word } from "./state.js";

/** @type {Record<Reaction, string>} */
const FACES = { slam: "💥", laugh: "😂", clap: "👏", wow: "😮" };
const REACTIONS = /** @type {Reaction[]} */ (Object.keys(FACES));
const SHOWN_MS = 2200;
const REST_MS = 2000;

export class Reactions {
  /** @param {import("./table.js").Table} table */
  constructor(table) {
    const view = /** @type {View} */ (table.story.view);
    this.table = table;
    this.bar = table.parts.reactions;
    this.known = view.reactions.map(({ id }) => id);
    table.followers.add((newest) => this.follow(newest));
    table.element.addEventListener("pointerdown", ({ target }) => {
      if (!this.bar.contains(/** @type {Node} */ (target))) this.unfold(false);
    });
    this.follow(view);
  }

  /** @param {boolean} isOpen On a small screen the reactions wait behind one button. */
  unfold(isOpen) {
    this.bar.classList.toggle("unfolded", isOpen);
    this.bar.querySelector(".smile-button")?.setAttribute("aria-expanded", `${isOpen}`);
  }

  /** @param {Reaction} reaction */
  send(reaction) {
    const { bar: { classList }, table: { feed } } = this;
    this.unfold(false);
    if (classList.contains("resting")) return;
    classList.add("resting");
    setTimeout(() => classList.remove("resting"), REST_MS);
    feed.request(`${feed.path}/reactions`, { body: { reaction } });
  }

  /** @param {View} view */
  follow({ you, reactions, seats }) {
    labelled(this.bar, word("reactions"), "group");
    if (fill(this.bar, you, () => you === null ? [] : [
      iconButton("smile", word("reactions"), () => this.unfold(!this.bar.matches(".unfolded"))),
      el("div", "faces", ...REACTIONS.map((reaction) => Object.assign(
        labelled(el("button", "round", FACES[reaction]), word(reaction)),
        { onclick: () => this.send(reaction) })))])) this.unfold(false);
    for (const { id, seat, reaction } of reactions)
      if (!this.known.includes(id)) this.perform(seats[seat]?.name ?? "", seat, reaction);
    this.known = reactions.map(({ id }) => id);
  }

  rattleTiles() {
    for (const tile of this.table.room.board.line.children) {
      const height = tile.matches(".newest") ? 22 : 3 + 6 * Math.random();
      animate(tile, [0, -height, 0, -height / 4, 0].map((y) => ({ translate: `0 ${y}px` })), 600);
    }
  }

  /** @type {(name: string, seat: number, reaction: Reaction) => void} */
  perform(name, seat, reaction) {
    const plate = this.table.room.plateOf(seat)?.getBoundingClientRect();
    const from = plate?.width ? plate : this.table.room.felt.getBoundingClientRect();
    const face = el("span", "face", FACES[reaction]);
    face.setAttribute("aria-hidden", "true");
    face.style.left = `${from.x + from.width / 2}px`;
    face.style.top = `${from.bottom + (plate?.width ? 16 : -70)}px`;
    this.table.element.append(face);
    animate(face, [0.2, 1.25, 1].map((size) => ({ transform: `scale(${size})` })), 500);
    setTimeout(() => face.remove(), SHOWN_MS);
    if (reaction === "slam") this.rattleTiles();
    announce(`${name}: ${word(reaction)}`);
    emit("cue", reaction);
  }
}
