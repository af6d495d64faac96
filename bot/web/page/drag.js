/* Playing a tile by dragging it to the table. */
import { buttonOf } from "./hand.js";

/** A finger that moves less than this has tapped. */
const TREMOR = 12;

/** @type {(element: Element, finger: PointerEvent) => boolean} */
function isOver(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @param {HTMLElement} slot */
function putBack(slot) {
  slot.classList.remove("dragged");
  slot.style.removeProperty("--drag");
}

export class Dragging {
  /**
   * @param {import("./hand.js").Hand} hand
   * @param {HTMLElement} felt Anywhere on it will do: the nearer end takes the tile.
   */
  constructor(hand, felt) {
    this.hand = hand;
    this.felt = felt;
    /** @type {{slot: HTMLButtonElement, start: PointerEvent, isMoving: boolean} | null} */
    this.drag = null;
    this.hasDropped = false;
    const { element } = hand;
    element.addEventListener("pointerdown", (event) => this.lift(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.drop(event));
    element.addEventListener("pointercancel", () => {
      if (this.drag) putBack(this.drag.slot);
      this.drag = null;
      hand.choose(null);
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      if (this.hasDropped && event.detail) event.stopPropagation();
      this.hasDropped = false;
    }, true);
  }

  /** @param {PointerEvent} event */
  endUnder(event) {
    return isOver(this.felt, event) ? this.hand.board.nearestEnd(event, Infinity) : null;
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const slot = buttonOf(event);
    this.hasDropped = false;
    if (!slot || this.drag?.slot.isConnected || event.button !== 0) return;
    if (!this.hand.movesOf(slot.value).length) return;
    this.drag = { slot, start: event, isMoving: false };
    slot.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { drag, hand } = this;
    if (event.pointerId !== drag?.start.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!drag.isMoving) {
      if (Math.hypot(x, y) < TREMOR || isOver(drag.slot, event)) return;
      drag.isMoving = true;
      drag.slot.classList.add("dragged");
      hand.choose(drag.slot.value);
    }
    drag.slot.style.setProperty("--drag", `${x}px, ${y}px`);
    const target = this.endUnder(event);
    for (const end of hand.board.ends.children) end.classList.toggle("aimed", end === target);
  }

  /** @param {PointerEvent} event */
  async drop(event) {
    if (event.pointerId !== this.drag?.start.pointerId) return;
    const { hand, drag: { slot, isMoving } } = this;
    this.drag = null;
    // A browser takes an unsteady or a long press for no click, and a short drag for one.
    this.hasDropped = true;
    if (!isMoving) return hand.tap(slot, false);
    const moves = hand.movesOf(slot.value);
    if (!isOver(this.felt, event)) hand.choose(null);
    else await hand.play(moves.length > 1 ? hand.moveAt(this.endUnder(event)) : moves[0]);
    putBack(slot);
  }
}
