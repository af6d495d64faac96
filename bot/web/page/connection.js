/* Keeps the newest view coming, in order, through lost connections and restarts. */
import { firstView, presence, Refusal, request, subject } from "./api.js";
import { adoptLanguage, emit, on } from "./dom.js";
import { isHidden } from "./telegram.js";

const IDLE_MS = 10 * 60_000;
const RESTART_MS = 1500;
const RETRY_MS = [300, 700, 1500, 3000, 5000];

/** @type {View | null} */
let newest = null;
let poll = new AbortController();
let interrupt = () => {};
let wantsWholeView = false;
let idleTimer = 0;

/** @param {View} view */
function accept(view) {
  if (view.words) adoptLanguage(view);
  else if (view.language !== document.documentElement.lang) refresh();
  newest = view;
  emit("view", view);
}

/** Asks for a view now, without waiting for a change. */
export function refresh() {
  wantsWholeView = true;
  interrupt();
}

/** @param {string} key */
export function goToTable(key) {
  subject.key = key;
  newest = null;
  refresh();
}

/** @returns {Promise<View | Refusal | null>} Null if the answer is no longer wanted. */
async function nextView() {
  const version = newest?.version;
  /** @type {Record<string, string>} */
  const params = {};
  if (version && !wantsWholeView) params.after = version;
  let isWanted = true;
  wantsWholeView = false;
  poll = new AbortController();
  interrupt = () => {
    isWanted = false;
    wantsWholeView ||= !params.after;
    poll.abort();
  };
  /** @type {View | Refusal} */
  const reply = await request("", { params, stop: poll });
  // The answer to a tap has come meanwhile, and may be the newer of the two.
  if (newest?.version !== version) interrupt();
  return isWanted ? reply : null;
}

/** @param {number} ms */
const rest = (ms) => new Promise((resolve) => {
  interrupt = () => resolve(null);
  setTimeout(resolve, ms);
});

async function keepPolling() {
  let failures = 0;
  for (let reply = /** @type {View | Refusal | null} */ (await firstView); ;
    reply = await nextView()) {
    if (reply instanceof Refusal) {
      if (reply.isFinal) return emit("shut", reply.message);
      // One failure is usual, when a phone wakes or changes network.
      if (failures > 0) emit("online", false);
      wantsWholeView = true;
      await rest(reply.seconds * 1000 || (RETRY_MS[failures] ?? Math.max(...RETRY_MS)));
      failures++;
    } else if (reply) {
      failures = 0;
      emit("online", true);
      accept(reply);
    }
  }
}

/**
 * Sends a move, an action or a reaction, once: whether it was made is for the next view to tell.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Answer | Refusal>}
 */
export async function post(path, body) {
  const before = newest;
  /** @type {Answer | Refusal} */
  const answer = await request(path, { body });
  if (answer instanceof Refusal) {
    if (answer.status !== 429) refresh();
  } else if (answer.view && newest && newest.version === before?.version) {
    accept(answer.view);
  }
  return answer;
}

/**
 * Keeps asking while the connection is lost. Null if the round has nothing to show.
 * @param {number} number
 * @returns {Promise<FinishedRound | null>}
 */
export async function finishedRound(number) {
  for (;;) {
    /** @type {FinishedRound | Refusal} */
    const round = await request(`/rounds/${number}`);
    if (!(round instanceof Refusal)) return round;
    if (round.isFinal) return null;
    await new Promise((resolve) => setTimeout(resolve, (round.seconds || 1) * 1000));
  }
}

/**
 * Loads the page anew once the server answers, and passes the error on. Nothing less will do for
 * a module that did not come: a browser does not ask for it twice.
 * @param {unknown} error
 * @returns {never}
 */
export function startAgain(error) {
  setTimeout(() => {
    on("view", () => location.reload());
    refresh();
  }, RESTART_MS);
  throw error;
}

/** @param {boolean} away Someone who is away gets the chat's notices again. */
function setAway(away) {
  if (away === Boolean(presence.away)) return;
  presence.away = away ? "1" : "";
  // A poll that has slept with the phone may be dead without knowing it.
  if (away) interrupt();
  else refresh();
}

function noteAttention() {
  setAway(isHidden());
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => setAway(true), IDLE_MS);
}

export function connect() {
  for (const event of ["visibilitychange", "pointerdown", "keydown"])
    document.addEventListener(event, noteAttention);
  addEventListener("online", refresh);
  addEventListener("offline", refresh);
  on("reshaped", refresh);
  noteAttention();
  keepPolling();
}
