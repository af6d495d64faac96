/* Tells what has happened in the order that it happened, one turn at a time, however many turns
 * and rounds a view brings at once. */
import { keyOf, spoken } from "./dom.js";
import { emit, recall, remember, state } from "./state.js";

/** How long a turn has the table to itself. A long backlog goes faster. */
const BEAT_MS = { play: 650, pass: 900, draw: 350 };
const BACKLOG = 6;
const LAST_TILE_MS = 1100;
const TABLES_REMEMBERED = 20;

/** What a moment on the way to a view does not offer. */
const IN_PASSING = { moves: [], status: "", notes: [], buttons: [] };

/**
 * The table as it was after so many of the view's turns.
 * @type {(now: View, count: number, shown: Scene | null) => Scene}
 */
export function earlier(now, count, shown) {
  const later = now.turns.slice(count);
  const plays = later.filter(({ kind }) => kind === "play");
  const draws = later.filter(({ kind }) => kind === "draw");
  const unplayed = plays.map(({ tile }) => keyOf(tile ?? ""));
  const by = (/** @type {Turn[]} */ turns, /** @type {number | null} */ seat) =>
    turns.filter((turn) => turn.seat === seat);
  const held = [...now.hand, ...by(plays, now.you).map(({ tile }) => keyOf(tile ?? ""))];
  const undrawn = now.drawn.slice(0, by(draws, now.you).length);
  const order = shown?.hand ?? [];
  return {
    ...now,
    turns: now.turns.slice(0, count),
    line: now.line.filter(({ tile }) => !unplayed.includes(keyOf(tile))),
    ends: plays.length ? [] : now.ends,
    total: plays.length ? shown?.total ?? null : now.total,
    stock: now.stock === null ? null : now.stock + draws.length,
    hand: (held.every((tile) => order.includes(tile)) ? order : held)
      .filter((tile) => held.includes(tile) && !undrawn.includes(tile)),
    seats: now.seats.map((seat, number) => ({
      ...seat,
      tiles: seat.tiles + by(plays, number).length - by(draws, number).length,
      awaited: number === later[0]?.seat,
    })),
    sides: now.sides.map((side, number) => ({
      ...side,
      score: side.score === null ? null : later.reduce((score, { seat, points }) =>
        score - (now.seats[seat]?.side === number ? points : 0), side.score),
    })),
  };
}

/** @type {(round: FinishedRound, index: number) => Sight} One step of a finished round. */
export function sightOfStep(round, index) {
  const { steps, title, heading, sides, players, you } = round;
  // A round whose record was damaged has words, and no steps.
  const { hands = [], turn = null, table = { width: 1, height: 1, side: 1 }, line = [], ends = [],
    total = null } = steps[index] ?? {};
  const newest = keyOf(line.find((tile) => tile.newest)?.tile ?? "");
  const mover = steps.flatMap((step) => step.hands).findIndex((hand) => hand.includes(newest));
  return {
    title, heading, sides, you, table, line, ends, total,
    seats: players.map((player, seat) =>
      ({ ...player, tiles: hands[seat]?.length ?? 0, awaited: seat === turn })),
    mover: mover < 0 ? undefined : mover % hands.length,
  };
}

/** @type {(view: View, round: FinishedRound, index: number) => Scene} The same, at her table. */
export function sceneOfStep(view, round, index) {
  const step = round.steps[index];
  return { ...view, ...sightOfStep(round, index), ...IN_PASSING,
    stage: "playing", stock: null, turns: [], drawn: [], ending: undefined,
    hand: step?.hands[round.you ?? -1] ?? [],
    caption: step?.lines.filter(({ text }) => spoken(text)).pop()?.text ?? "" };
}

export class Story {
  /**
   * @param {string} table Its address.
   * @param {Stage} stage
   */
  constructor(table, stage) {
    this.table = table;
    this.stage = stage;
    /** @type {View | null} The newest, and the latest that has been told to its end. */
    this.view = this.told = /** @type {View | null} */ (null);
    this.resultsSeen = 0;
    this.isTelling = false;
    this.isHurried = false;
    this.nextBeat = 0;
    this.wake = () => {};
  }

  /** Waits for the last turn to be seen, and for her to be looking. */
  async beat() {
    while (state.isHidden || (!this.isHurried && performance.now() < this.nextBeat)) {
      await new Promise((resolve) => {
        this.wake = () => resolve(null);
        if (!state.isHidden) setTimeout(resolve, this.nextBeat - performance.now());
      });
    }
  }

  /** Skips to the present. */
  hurry() {
    this.isHurried = this.isTelling;
    this.wake();
  }

  /** @type {(scene: Scene, ms: number) => void} */
  hold(scene, ms) {
    this.stage.draw(scene);
    this.nextBeat = performance.now() + ms;
  }

  /** @type {(now: View, count: number) => Scene} Someone who has just come may play at once. */
  moment(now, count) {
    return { ...earlier(now, count, this.stage.scene), ...this.told ? IN_PASSING : {} };
  }

  /** @type {(now: View, seen: number) => Promise<void>} */
  async tellTurns(now, seen) {
    for (let count = seen + 1; count <= now.turns.length; count++) {
      const { kind, seat } = /** @type {Turn} */ (now.turns[count - 1]);
      if (kind !== "play" || seat !== now.you || !this.stage.scene?.moves.length) await this.beat();
      const isBehind = (this.view ?? now).turns.length - count > BACKLOG;
      this.hold(count < now.turns.length ? this.moment(now, count) : now,
        BEAT_MS[kind] / (isBehind ? 2 : 1));
    }
    this.stage.draw(now);
  }

  /** @param {View} now */
  async tellRound(now) {
    const { told } = this;
    if (now.stage !== "playing") return this.stage.draw(now);
    if (told?.round === now.round && told.stage === "playing" && !this.stage.scene?.result) {
      const parting = now.turns.findIndex((turn, index) =>
        turn.seat !== told.turns[index]?.seat || turn.tile !== told.turns[index]?.tile);
      return this.tellTurns(now, parting < 0 ? now.turns.length : parting);
    }
    // Someone who arrives sees what she missed, unless she is watching or has had to draw.
    const seen = told ? 0 : now.you === null || now.drawn.length ? now.turns.length : now.since;
    if (told) emit("cue", "deal");
    if (seen < now.turns.length) this.hold(this.moment(now, seen), BEAT_MS.play);
    return this.tellTurns(now, seen);
  }

  /** @param {View} now Plays out the round's last turns, and waits while she reads its result. */
  async tellResult(now) {
    // Someone who only watches is spared all but the latest.
    const number = now.you === null ? now.finished : this.resultsSeen + 1;
    const round = await this.stage.fetchRound(number);
    const before = this.told?.round === number ? this.told : null;
    if (round && before) {
      const unseen = round.steps.findIndex(({ line }) => line.length > before.line.length);
      for (let index = unseen; index >= 0 && index < round.steps.length; index++) {
        if (!this.stage.scene?.moves.length) await this.beat();
        this.hold({ ...sceneOfStep(before, round, index), sides: before.sides },
          index + 1 < round.steps.length ? BEAT_MS.play : LAST_TILE_MS);
      }
    }
    await this.beat();
    if (round) await this.stage.showResult(round);
    this.isHurried = false;
    this.told ??= { ...now, round: 0 };
    this.noteResults(number);
  }

  /** @param {number} count How many she has seen is remembered for her latest tables. */
  noteResults(count) {
    this.resultsSeen = count;
    if (this.stage.isClosed) return;
    const others = /** @type {[string, number][]} */ (recall("results") ?? [])
      .filter(([table]) => table !== this.table);
    remember("results", [[this.table, count], ...others.slice(0, TABLES_REMEMBERED)]);
  }

  /** @param {View} now On arrival she is owed the last result, unless she has seen it or moved. */
  arrive(now) {
    const seen = new Map(recall("results") ?? []).get(this.table) ?? 0;
    const isOwed = now.you !== null && !(now.stage === "playing" && now.since > 0) &&
      seen < now.finished;
    this.noteResults(now.finished - (isOwed ? 1 : 0));
  }

  /** @param {View} view */
  async tell(view) {
    if (!this.view) this.arrive(view);
    this.view = view;
    if (this.isTelling) return;
    this.isTelling = true;
    while (this.told !== this.view && !this.stage.isClosed) {
      const now = /** @type {View} */ (this.view);
      // A match that is brought back can have fewer rounds behind it.
      if (now.finished < this.resultsSeen) this.noteResults(now.finished);
      if (now.finished > this.resultsSeen) {
        await this.tellResult(now);
      } else {
        await this.tellRound(now);
        this.told = now;
      }
    }
    this.isHurried = this.isTelling = false;
  }
}
