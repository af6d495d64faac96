/* The viewer's own tiles, and choosing a move by tap or by key. */
import { animate, announce, domino, el, fill, keyOf, labelled, sentence, spoken, toast }
  from "./dom.js";
import { emit, word } from "./state.js";

/** In widths of a tile: the least room that each takes across, and down. */
const PITCH = 1.16;
const ROW = 2.36;
const WIDEST_TILE = 56;
const NARROWEST_SLOT = 38.5;
const FEWEST_COLUMNS = 7;
const FINGER = 44;

/**
 * As few rows as leave each tile wide enough for a finger.
 * @type {(count: number, room: Room) => {columns: number, side: number, pitch: number}}
 */
export function rackFor(count, { width, height }) {
  const rows = Math.ceil(count / Math.max(FEWEST_COLUMNS, Math.floor(width / NARROWEST_SLOT))) || 1;
  const columns = Math.ceil(count / rows) || 1;
  const across = width / Math.max(columns, FEWEST_COLUMNS);
  const side = Math.floor(Math.min(across / PITCH, height / rows / ROW, WIDEST_TILE));
  const pitch = Math.floor(Math.min(width / columns, Math.max(side * 1.3, FINGER)));
  return { columns, side, pitch };
}

/** @param {Event} event */
export const buttonOf = (event) => /** @type {Element} */ (event.target).closest("button");

export class Hand {
  /**
   * @param {import("./board.js").Board} board
   * @param {(position: number, move: Move) => Promise<boolean>} send Gives whether it was taken.
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.element = el("div", "hand");
    this.status = el("p", "status");
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Tile | null} The tile that waits for its end, or to be confirmed. */
    this.chosen = null;
    this.isSending = false;
    this.element.addEventListener("click", (event) => {
      const slot = buttonOf(event);
      if (slot) this.tap(slot, event.detail === 0);
    });
  }

  slots() {
    return [...this.element.querySelectorAll("button")];
  }

  /** @param {Tile} tile */
  slotOf(tile) {
    return this.slots().find((slot) => slot.value === tile);
  }

  /** @param {Tile | null} tile */
  movesOf(tile) {
    return this.scene?.moves.filter((move) => keyOf(move.tile) === tile) ?? [];
  }

  /** The line comes first for room, so a short screen gives the hand less. */
  fit() {
    const { clientWidth, style } = this.element;
    const share = innerWidth > innerHeight ? 0.42 : innerHeight < 640 ? 0.27 : 0.34;
    const { columns, side, pitch } =
      rackFor(this.slots().length, { width: clientWidth - 10, height: innerHeight * share });
    style.setProperty("--side", `${side}px`);
    style.setProperty("--pitch", `${pitch}px`);
    style.setProperty("--margin", `${(clientWidth - columns * pitch) / 2 - 1}px`);
  }

  /** @param {Tile[]} tiles Adds and removes tiles, and slides the others along. */
  arrange(tiles) {
    const hand = this.element;
    const before = new Map(this.slots().map((slot) => [slot.value, slot.getBoundingClientRect()]));
    const hadFocus = hand.contains(document.activeElement);
    for (const slot of this.slots()) if (!tiles.includes(slot.value)) slot.remove();
    tiles.forEach((tile, index) => {
      const slot = this.slotOf(tile) ?? Object.assign(
        el("button", "slot", domino(tile), el("span", "points")), { value: tile });
      if (hand.children[index] !== slot) hand.insertBefore(slot, hand.children[index] ?? null);
    });
    this.fit();
    let arrivals = 0;
    for (const slot of this.slots()) {
      const [old, now] = [before.get(slot.value), slot.getBoundingClientRect()];
      if (!old)
        animate(slot, [{ opacity: 0, translate: "0 -1em", offset: 0 }], 250, 30 * arrivals++);
      else if (old.x !== now.x || old.y !== now.y)
        animate(slot, [{ translate: `${old.x - now.x}px ${old.y - now.y}px`, offset: 0 }], 320);
    }
    if (hadFocus && !hand.contains(document.activeElement)) this.slots()[0]?.focus();
  }

  /** @type {(slot: HTMLButtonElement, scene: Scene) => void} */
  mark(slot, { hint, drawn }) {
    const moves = this.movesOf(slot.value);
    const marks = { playable: moves.length > 0, hinted: moves.some(({ id }) => id === hint),
      drawn: drawn.includes(slot.value), chosen: slot.value === this.chosen };
    const points = Math.max(0, ...moves.map((move) => move.points));
    for (const [name, isOn] of Object.entries(marks)) slot.classList.toggle(name, isOn);
    slot.setAttribute("aria-disabled", `${!marks.playable}`);
    slot.lastElementChild?.replaceChildren(points ? `+${points}` : "");
    const name = moves.map(({ label }) => spoken(label)).join(", ") || slot.value.replace("-", " ");
    labelled(slot, [marks.hinted && word("suggested"), marks.drawn && word("justDrawn"), name]
      .filter(Boolean).join(" "));
  }

  /** Shows what is playable, chosen and hinted, and says what to do. */
  markAll() {
    const { scene, chosen } = this;
    if (!scene) return;
    const choices = this.movesOf(chosen);
    for (const slot of this.slots()) this.mark(slot, scene);
    this.board.lightEnds(chosen ? choices : scene.moves.filter(({ id }) => id === scene.hint),
      chosen !== null);
    const status = choices.length > 1 ? word("whichEnd")
      : chosen && scene.confirms ? word("confirm") : scene.status;
    for (const part of [this.element, this.status])
      part.classList.toggle("on-turn", scene.moves.length > 0);
    fill(this.status, status, () => status ? [el("span", "", ...sentence(status))] : []);
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (scene.position !== this.scene?.position || !scene.moves.length) {
      this.chosen = null;
      this.element.querySelector(".sent")?.classList.remove("sent");
    }
    this.scene = scene;
    labelled(this.element, word("hand"), "group").hidden =
      scene.you === null || scene.stage !== "playing" || Boolean(scene.open || scene.result);
    this.arrange(this.element.hidden ? [] : scene.hand);
    this.markAll();
  }

  /** @param {Tile | null} tile Lifts it and lights its ends, or with null puts it back. */
  choose(tile) {
    if (tile && tile !== this.chosen) emit("cue", "lift");
    this.chosen = tile;
    this.markAll();
  }

  /** @param {Move | undefined} move */
  async play(move) {
    if (!move || !this.scene || this.isSending) return;
    const slot = this.slotOf(keyOf(move.tile));
    if (this.board.ends.contains(document.activeElement)) slot?.focus();
    this.isSending = true;
    slot?.classList.add("sent");
    const wasTaken = await this.send(this.scene.position, move);
    this.isSending = false;
    if (wasTaken) return;
    slot?.classList.remove("sent");
    this.choose(null);
  }

  /** @param {HTMLElement | null} end One of the lit ends. */
  moveAt(end) {
    return this.scene?.moves.find(({ id }) => `${id}` === end?.dataset.move);
  }

  /** @type {(slot: HTMLButtonElement, byKey: boolean) => void} */
  tap(slot, byKey) {
    if (!this.scene || this.isSending) return;
    const moves = this.movesOf(slot.value);
    if (!moves.length) {
      animate(slot, [0, -3, 3, -2, 0].map((degrees) => ({ rotate: `${degrees}deg` })), 350);
      emit("cue", "refusal");
      toast(this.scene.moves.length ? word("cannotPlay") : this.scene.status);
    } else if (moves.length === 1 && (!this.scene.confirms || this.chosen === slot.value)) {
      this.play(moves[0]);
    } else {
      this.choose(this.chosen === slot.value ? null : slot.value);
      if (byKey && moves.length > 1) this.board.ends.querySelector("button")?.focus();
      else announce(this.status.textContent ?? "");
    }
  }

  /** @param {MouseEvent} event A tap near a lit end counts, since on a long line they are small. */
  tapBoard(event) {
    const end = event.detail ? this.board.nearestEnd(event, 1.5 * FINGER) : buttonOf(event);
    if (end) this.play(this.moveAt(end));
    else if (!this.isSending) this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const button = buttonOf(event);
    if (event.key === "Escape" && this.chosen) {
      this.slotOf(this.chosen)?.focus();
      this.choose(null);
    }
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step || (button ? !button.matches(".slot, .end") : event.target !== document.body)) return;
    const row = button?.matches(".end") ? [...this.board.ends.querySelectorAll("button")]
      : this.slots();
    const index = button ? row.indexOf(button) + (document.dir === "rtl" ? -step : step) : 0;
    row[(index + row.length) % row.length]?.focus();
  }
}
