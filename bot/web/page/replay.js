/* A finished round again, move by move, with every hand turned up. */
import { announce, button, buttonsFor, el, fill, icon, iconButton, labelled, paragraphs }
  from "./dom.js";
import { TableRoom } from "./room.js";
import { press } from "./sheet.js";
import { back, go, word } from "./state.js";
import { sightOfStep } from "./story.js";

const STEP_MS = 1300;

class Replay {
  /** @param {import("./connection.js").Feed<FinishedRound>} feed */
  constructor(feed) {
    this.feed = feed;
    this.room = new TableRoom(feed);
    this.element = this.room.element;
    this.element.dataset.shows = "round";
    this.index = Number(new URLSearchParams(feed.path.split("?")[1]).get("move"));
    this.isPlaying = this.index === 0;
    this.timer = 0;
    this.words = el("div", "scroll");
    this.ways = el("div", "row");
    this.slider = Object.assign(labelled(el("input", "repeats"), word("watchAgain")),
      { type: "range", oninput: () => this.step(Number(this.slider.value), false) });
    this.toggle = Object.assign(el("button", "button"), { onclick: () => this.playOrPause() });
    /** @type {(name: "back" | "next", label: Word, by: number) => HTMLElement} */
    const stepper = (name, label, by) =>
      Object.assign(labelled(el("button", "button repeats", icon(name)), word(label)),
        { onclick: () => this.step(this.index + by, false) });
    this.room.header.append(el("div", "ways", iconButton("home", word("home"), () => go("me"))));
    this.room.tray.append(el("div", "holder", el("div", "card replay", this.words, this.slider,
      el("div", "row", stepper("back", "previousMove", -1), this.toggle,
        stepper("next", "nextMove", 1)), this.ways)));
  }

  playOrPause() {
    const count = this.feed.newest?.steps.length ?? 1;
    this.step(this.isPlaying ? this.index : (this.index + 1) % count, !this.isPlaying);
  }

  /** @type {(index: number, goesOn: boolean) => void} */
  step(index, goesOn) {
    const round = this.feed.newest;
    const step = round?.steps[index];
    if (!round || !step) return;
    const isLast = index === round.steps.length - 1;
    this.index = index;
    this.isPlaying = goesOn && !isLast;
    clearTimeout(this.timer);
    if (this.isPlaying) this.timer = setTimeout(() => this.step(index + 1, true), STEP_MS);
    Object.assign(this.slider, { max: `${round.steps.length - 1}`, value: `${index}` });
    this.slider.setAttribute("aria-valuetext", step.label);
    labelled(this.toggle, word(this.isPlaying ? "pause" : "goOn"))
      .replaceChildren(icon(this.isPlaying ? "pause" : "play"));
    if (fill(this.words, step.lines, () => [paragraphs(step.lines)]))
      for (const { text } of step.lines) announce(text);
    const sight = { ...sightOfStep(round, index), heading: step.label, open: step.hands,
      result: isLast ? round : undefined };
    this.room.draw(sight, () => this.room.plateOf(sight.mover ?? -1)?.getBoundingClientRect());
  }

  /** @param {FinishedRound} round */
  show({ buttons, steps }) {
    const others = buttons.filter(({ verb }) => verb !== "?replay");
    fill(this.ways, others, () =>
      [...buttonsFor(others, (one) => press(this.feed, one)), button(word("back"), back, true)]);
    this.step(Math.min(this.index, steps.length - 1), this.isPlaying);
  }

  close() {
    clearTimeout(this.timer);
  }
}

/** @type {Mount} */
export const mountReplay = (feed) => new Replay(feed);
