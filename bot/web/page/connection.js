/* Keeps the newest of one screen's data coming, in order, through lost connections and restarts. */
import { emit, guardAgain, state } from "./state.js";

const PATIENCE_MS = 12_000;
const POLL_PATIENCE_MS = 35_000;
const RETRY_MS = [300, 700, 1500, 3000, 5000];

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server was not reached.
   * @param {string} say A sentence for the person, if the server gave one.
   * @param {number} seconds How long to wait before asking again.
   */
  constructor(status, say = "", seconds = 0) {
    super(say);
    this.status = status;
    this.seconds = seconds;
    /** Asking again will not help. */
    this.isFinal = [400, 401, 403, 404].includes(status) && say !== "";
  }
}

/** @param {Promise<Response | null>} asked Gives its JSON, or a Refusal. It never throws. */
async function read(asked) {
  try {
    const reply = /** @type {Response} */ (await asked);
    const json = await reply.json();
    return reply.ok ? json
      : new Refusal(reply.status, json.say, Number(reply.headers.get("Retry-After")) || 0);
  } catch {
    return new Refusal(0);
  }
}

/** @template {Data} T */
export class Feed {
  /**
   * @param {string} path
   * @param {Room} room For a line of tiles, as far as that is known.
   */
  constructor(path, room) {
    this.path = path;
    /** The table or the chat, which is where its buttons are sent. */
    this.subject = path === "me" ? "chats/0" : path.split("/", 2).join("/");
    this.room = room;
    /** @type {T | null} */
    this.newest = null;
    /** @type {(data: T | Refusal) => void} A Refusal is the last. */
    this.listener = () => {};
    this.interrupt = () => {};
    this.wantsWhole = false;
    this.isStopped = false;
  }

  /**
   * @param {string} path
   * @param {{body?: object, after?: string, room?: Room, stop?: AbortController}} options
   */
  async request(path, { body, after, room = this.room, stop = new AbortController() } = {}) {
    const params = { width: `${room.width}`, height: `${room.height}`, ...after && { after },
      ...state.away && { away: state.away } };
    // Her leaving is said once, or a page that she has left would outvote one that she plays on.
    state.away &&= "still";
    const timer = setTimeout(() => stop.abort(), after ? POLL_PATIENCE_MS : PATIENCE_MS);
    const reply = await read(window.opening.ask(path, params,
      { method: body ? "POST" : "GET", body: body && JSON.stringify(body), signal: stop.signal }));
    clearTimeout(timer);
    return reply;
  }

  /** Asks now, without waiting for a change. */
  refresh() {
    this.wantsWhole = true;
    this.interrupt();
  }

  stop() {
    this.isStopped = true;
    this.interrupt();
  }

  /** @param {T} data One in another language is shown only with that language's words. */
  accept(data) {
    if (this.isStopped) return;
    if (!data.words && data.language !== state.language) return this.refresh();
    this.newest = data;
    this.listener(data);
  }

  /** @returns {Promise<T | Refusal | null>} Null if the answer is no longer wanted. */
  async next() {
    const version = this.newest?.version;
    const after = this.wantsWhole ? undefined : version;
    const stop = new AbortController();
    let isWanted = true;
    this.wantsWhole = false;
    this.interrupt = () => {
      isWanted = false;
      this.wantsWhole ||= !after;
      stop.abort();
    };
    const reply = await this.request(this.path, { after, stop });
    // The answer to a tap has come meanwhile, and may be the newer of the two.
    if (this.newest?.version !== version) this.interrupt();
    return isWanted ? reply : null;
  }

  /** @param {Promise<Response | null>} [first] If it has been asked for already. */
  async follow(first) {
    let failures = 0;
    for (let reply = await (first ? read(first) : this.next()); !this.isStopped;
      reply = this.isStopped ? null : await this.next()) {
      if (reply instanceof Refusal) {
        if (reply.isFinal) return this.listener(reply);
        // One failure is usual, when a phone wakes or changes network.
        if (failures > 0) emit("online", false);
        const rest = reply.seconds * 1000 || (RETRY_MS[failures] ?? Math.max(...RETRY_MS));
        failures++;
        this.wantsWhole = true;
        await new Promise((resolve) => {
          this.interrupt = () => resolve(null);
          setTimeout(resolve, rest);
        });
      } else if (reply) {
        failures = 0;
        emit("online", true);
        this.accept(reply);
      }
    }
  }

  /**
   * Sends a move, an action or a reaction, once: whether it was made is for the next data to tell.
   * @param {string} path
   * @param {object} body
   * @returns {Promise<Answer | Refusal>}
   */
  async post(path, body) {
    const before = this.newest;
    const answer = await this.request(path, { body });
    const isOwnView = answer.view && this.path === this.subject;
    if (isOwnView && this.newest?.version === before?.version) this.accept(answer.view);
    else if (!isOwnView && answer.status !== 429) this.refresh();
    guardAgain();
    return answer;
  }

  /**
   * Keeps asking while the connection is lost. Null if there is no such thing.
   * @param {string} route Below the table's own address.
   * @param {Room} [room]
   */
  async fetch(route, room) {
    while (!this.isStopped) {
      const reply = await this.request(this.subject + route, { room });
      if (!(reply instanceof Refusal)) return reply;
      if (reply.isFinal) break;
      await new Promise((resolve) => setTimeout(resolve, (reply.seconds || 1) * 1000));
    }
    return null;
  }
}
