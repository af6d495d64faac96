/* A finished round again, move by move, with every hand turned up. */
import { finishedRound } from "./connection.js";
import { el, icon, labelled, on, word } from "./dom.js";
import { button, paragraphs } from "./sheet.js";
import { announce, liveScene, sceneOfStep, showInstead } from "./table.js";
import { setLayer } from "./telegram.js";

const STEP_MS = 1300;
const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
};

/**
 * @param {string} outline
 * @param {Word} label
 * @param {() => void} onclick
 */
const control = (outline, label, onclick) =>
  Object.assign(labelled(el("button", "button", icon(outline)), word(label)), { onclick });

class Replay {
  /**
   * @param {Scene} view
   * @param {FinishedRound} round
   */
  constructor(view, round) {
    this.view = view;
    this.round = round;
    this.index = 0;
    this.timer = 0;
    this.opener = /** @type {HTMLElement | null} */ (document.activeElement);
    this.words = el("div", "scroll");
    this.slider = Object.assign(labelled(el("input", ""), word("watchAgain")),
      { type: "range", max: `${round.steps.length - 1}` });
    this.slider.oninput = () => this.go(Number(this.slider.value), false);
    this.toggle = control(ICONS.play, "goOn", () => this.playOrPause());
    const controls = el("div", "row",
      control(ICONS.previous, "previousMove", () => this.go(this.index - 1, false)),
      this.toggle,
      control(ICONS.next, "nextMove", () => this.go(this.index + 1, false)),
      button(word("back"), close, true));
    this.card = el("div", "card replay", this.words, this.slider, controls);
  }

  playOrPause() {
    if (this.timer) this.go(this.index, false);
    else this.go((this.index + 1) % this.round.steps.length, true);
  }

  /**
   * @param {number} index
   * @param {boolean} goesOn Whether the next step follows by itself.
   */
  go(index, goesOn) {
    const { steps } = this.round;
    const step = steps[index];
    if (!step) return;
    const isLast = index === steps.length - 1;
    clearTimeout(this.timer);
    this.timer = goesOn && !isLast ? setTimeout(() => this.go(index + 1, true), STEP_MS) : 0;
    this.index = index;
    this.slider.value = `${index}`;
    this.slider.setAttribute("aria-valuetext", step.label);
    labelled(this.toggle, word(this.timer ? "pause" : "goOn"))
      .replaceChildren(icon(this.timer ? ICONS.pause : ICONS.play));
    this.words.replaceChildren(paragraphs(step.lines));
    announce(step.lines.map(({ text }) => text).join("\n"));
    showInstead({
      ...sceneOfStep(this.view, this.round, index),
      heading: step.label, caption: "", open: step.hands, card: this.card,
      result: isLast ? this.round : undefined,
    });
  }
}

/** @type {Replay | null} */
let current = null;

function close() {
  if (!current) return;
  clearTimeout(current.timer);
  showInstead(null);
  current.opener?.focus();
  current = null;
  setLayer("replay", null);
}

on("replay", async ({ round: number, move }) => {
  const [round, view] = [await finishedRound(number), liveScene()];
  if (!round?.steps.length || !view) return;
  close();
  current = new Replay(view, round);
  current.go(Math.min(move, round.steps.length - 1), move === 0);
  current.toggle.focus({ preventScroll: true });
  setLayer("replay", close);
});

on("reshaped", async () => {
  const replay = current;
  const round = replay && await finishedRound(replay.round.number);
  if (!round || replay !== current) return;
  replay.round = round;
  replay.go(replay.index, replay.timer !== 0);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) close();
});
