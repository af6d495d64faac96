/* The page's logic, without a browser. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { keptApart } from "../../bot/web/page/board.js";
import { cornersOf, ticksFor } from "../../bot/web/page/charts.js";
import { Feed, Refusal } from "../../bot/web/page/connection.js";
import { spoken } from "../../bot/web/page/dom.js";
import { rackFor } from "../../bot/web/page/hand.js";
import { signOfPlay } from "../../bot/web/page/result.js";
import { latestTurns, placeOf } from "../../bot/web/page/room.js";
import { back, go, guard, here, isSlip, setLayer, state, word } from "../../bot/web/page/state.js";
import { earlier, Story } from "../../bot/web/page/story.js";

beforeEach(() => Object.assign(state, { trail: ["me"], layers: [], language: "en", guard: null }));

/** Seeded whole numbers below a limit. */
function dice(seed) {
  return (limit) => (seed = seed * 48271 % 2147483647) % limit;
}

const turn = (seat, kind, tile, points = 0) => ({ seat, kind, tile, points });

const VIEW = {
  stage: "playing", round: 1, finished: 0, you: 0, since: 1, stock: 13, total: 10, moves: [],
  hand: ["2-1", "4-3"], drawn: [], ends: [{ id: 1 }],
  line: [{ tile: "5-5" }, { tile: "5-0" }],
  turns: [turn(0, "play", "5-5", 10), turn(1, "draw"), turn(1, "play", "5-0", 10)],
  seats: [{ side: 0, tiles: 2 }, { side: 1, tiles: 7 }],
  sides: [{ score: 10 }, { score: 30 }],
};

test("Back closes what lies on top, retraces her steps, and ends at home", () => {
  state.trail = ["tables/1"];
  go("chats/1/book");
  const layer = { close: () => setLayer(layer, false) };
  setLayer(layer, true);
  const seen = [1, 2, 3, 4].map(() => back() ?? here());
  assert.deepEqual(seen, ["chats/1/book", "tables/1", "me", "me"]);
});

test("Back goes neither in a circle nor to the table before", () => {
  for (const path of ["tables/1", "chats/1/book", "chats/1/people/2", "chats/1/book?month=2026"])
    go(path);
  assert.deepEqual(state.trail, ["me", "tables/1", "chats/1/book?month=2026"]);
  go("tables/2");
  assert.deepEqual(state.trail, ["me", "tables/2"]);
});

test("a second tap is a slip on the same button or at the same place, except on a keypad", () => {
  const tap = (button, x, repeats = false) => ({ button, x, y: 0, repeats });
  assert.equal(isSlip(tap("deal", 0)), false);
  guard(tap("deal", 0));
  assert.deepEqual([tap("deal", 90), tap("tile", 9), tap("key", 9, true), tap("tile", 90)]
    .map(isSlip), [true, true, true, false]);
  guard(tap("key", 0, true));
  assert.deepEqual([tap("key", 0, true), tap("add", 9)].map(isSlip), [false, true]);
  guard(null);
  assert.equal(isSlip(tap("tile", 200)), true);
});

test("a name in a sentence stays as it is", () => {
  state.words.waits = "Your turn at %s";
  assert.equal(word("waits", "$& %s"), "Your turn at $& %s");
  assert.equal(spoken(["[6|6] played ", { tile: "6-5", end: 2 }]), "[6|6] played 6 5 B");
});

test("golden squares stay in their room, and apart", () => {
  const roll = dice(1);
  for (let trial = 0; trial < 500; trial++) {
    const room = { width: 260 + roll(200), height: 60 + roll(300) };
    const squares = keptApart(Array.from({ length: 1 + roll(4) },
      () => ({ x: roll(room.width), y: roll(room.height) })), 44, room);
    squares.forEach(({ x, y }, index) => {
      assert.ok(Math.min(x, y, room.width - x, room.height - y) >= 22);
      for (const other of squares.slice(index + 1))
        assert.ok(Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) >= 43.5);
    });
  }
});

test("any hand fits its rack, with room for a finger", () => {
  for (const width of [280, 310, 380, 670]) {
    for (let count = 1; count <= 21; count++) {
      const { columns, side, pitch } = rackFor(count, { width, height: 153 });
      assert.ok(columns * pitch <= width && pitch >= 36 && side < pitch);
      assert.ok(Math.ceil(count / columns) * 2 * side <= 153);
    }
  }
});

test("play goes round anticlockwise from her own seat", () => {
  assert.deepEqual([0, 1, 2, 3].map((seat) => placeOf(seat, 4, 1)),
    ["left", "near", "right", "far"]);
  assert.deepEqual(latestTurns(VIEW, 1), VIEW.turns.slice(1));
  assert.deepEqual(latestTurns(VIEW, 0), []);
});

test("an earlier moment has the tiles and the points back where they were", () => {
  const { line, hand, stock, seats, sides, ends } = earlier(VIEW, 0, null);
  assert.deepEqual([line, hand, stock, ends], [[], ["2-1", "4-3", "5-5"], 14, []]);
  assert.deepEqual(seats.map(({ tiles, awaited }) => [tiles, awaited]), [[3, true], [7, false]]);
  assert.deepEqual(sides, [{ score: 0 }, { score: 20 }]);
});

test("each result that a view brings is shown once, before the round in play", async () => {
  const told = [];
  const stage = { scene: null, isClosed: false,
    draw: (scene) => told.push(`round ${(stage.scene = scene).round}`),
    fetchRound: async (number) => ({ number, steps: [] }),
    showResult: async ({ number }) => told.push(`result ${number}`) };
  const story = new Story("tables/1", stage);
  for (const finished of [0, 2, 2])
    await story.tell({ ...VIEW, turns: [], since: 0, round: finished + 1, finished });
  assert.deepEqual(told, ["round 1", "result 1", "result 2", "round 3", "round 3"]);
});

test("a result tells what has happened behind it", () => {
  Object.assign(state.words, { yourTurn: "yours", playGoesOn: "on" });
  const signs = [{ turns: [] }, {}, { moves: [{}] }]
    .map((change) => signOfPlay({ ...VIEW, finished: 1, ...change }, { number: 1 }));
  assert.deepEqual(signs, ["", "on", "yours"]);
});

test("a feed asks anew after a failure, and stops at a refusal", async () => {
  const replies = [[200, { version: "a", language: "en" }], [503, {}],
    [200, { version: "b", language: "en" }], [403, { say: "No." }]];
  const [asked, heard] = [[], []];
  globalThis.window = { opening: { async ask(_, { after }) {
    asked.push(after);
    const [status, json] = replies.shift();
    return new Response(JSON.stringify(json), { status });
  } } };
  const feed = new Feed("tables/1", { width: 1, height: 1 });
  feed.listener = (data) => heard.push(data instanceof Refusal ? data.message : data.version);
  await feed.follow();
  assert.deepEqual([asked, heard], [[undefined, "a", undefined, "b"], ["a", "b", "No."]]);
});

test("a chart's scale is round, short, and spans its values", () => {
  assert.deepEqual(ticksFor([0, 23, 104]), [0, 20, 40, 60, 80, 100, 120]);
  assert.deepEqual(ticksFor([50, 50]), [50, 51]);
  const roll = dice(2);
  for (let trial = 0; trial < 500; trial++) {
    const values = [roll(100), roll(1000), null];
    const ticks = ticksFor(values.slice(0, 2));
    const corners = cornersOf(values, ticks);
    assert.ok(ticks.length <= 7 && corners.length === 2);
    assert.ok(corners.every(({ y }) => y >= 10 && y <= 160));
  }
});
