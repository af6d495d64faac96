/* Playing a tile by dragging it to the table. */
import { nearestEnd } from "./board.js";
import { byId, on } from "./dom.js";
import { buttonOf, choose, moveAt, movesOf, play, tap } from "./hand.js";

/** A finger that moves less than this has tapped. */
const TREMOR = 12;

const hand = byId("hand");

/** @type {{slot: HTMLButtonElement, start: PointerEvent, isMoving: boolean} | null} */
let drag = null;
let hasDropped = false;

/**
 * @param {Element} element
 * @param {PointerEvent} event
 */
function isOver(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Anywhere on the felt will do: the nearer end takes the tile. @param {PointerEvent} event */
const endUnder = (event) => isOver(byId("felt"), event) ? nearestEnd(event, Infinity) : null;

/** @param {HTMLElement} slot */
function putBack(slot) {
  slot.classList.remove("dragged");
  slot.style.removeProperty("--drag");
}

hand.addEventListener("pointerdown", (event) => {
  const slot = buttonOf(event);
  hasDropped = false;
  if (!slot || drag || event.button !== 0 || !movesOf(slot.value).length) return;
  drag = { slot, start: event, isMoving: false };
  slot.setPointerCapture(event.pointerId);
});

hand.addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.start.pointerId) return;
  const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
  if (!drag.isMoving) {
    if (Math.hypot(x, y) < TREMOR || isOver(drag.slot, event)) return;
    drag.isMoving = true;
    drag.slot.classList.add("dragged");
    choose(drag.slot.value);
  }
  drag.slot.style.setProperty("--drag", `${x}px, ${y}px`);
  const target = endUnder(event);
  for (const end of byId("ends").children) end.classList.toggle("aimed", end === target);
});

hand.addEventListener("pointerup", async (event) => {
  if (event.pointerId !== drag?.start.pointerId) return;
  const { slot, isMoving } = drag;
  drag = null;
  // A browser takes an unsteady or a long press for no click, and a short drag for one.
  hasDropped = true;
  if (!isMoving) return tap(slot, false);
  const moves = movesOf(slot.value);
  if (!isOver(byId("felt"), event)) choose(null);
  else await play(moves.length > 1 ? moveAt(endUnder(event)) : moves[0]);
  putBack(slot);
});

function abandon() {
  if (drag) putBack(drag.slot);
  drag = null;
}

hand.addEventListener("pointercancel", () => {
  abandon();
  choose(null);
});
hand.addEventListener("contextmenu", (event) => event.preventDefault());
hand.addEventListener("click", (event) => {
  if (hasDropped && event.detail) event.stopPropagation();
  hasDropped = false;
}, true);

on("drawn", () => {
  if (drag && !movesOf(drag.slot.value).length) abandon();
});
