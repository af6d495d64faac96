/* Who has opened which table, and requests in their name. It imports nothing, to run first. */

const query = new URLSearchParams(location.search);
export const launch = new URLSearchParams(location.hash.slice(1));

const proof = launch.get("tgWebAppData") ?? "";
const secret = launch.get("secret");
const authorization = secret ? `Bearer ${secret}` : `tma ${proof}`;

/** What each request is about: the table, and the room for its line, which at first is a guess. */
export const subject = {
  key: query.get("tgWebAppStartParam") || launch.get("tgWebAppStartParam") ||
    new URLSearchParams(proof).get("start_param") || query.get("table") || "none",
  width: innerWidth > innerHeight ? innerWidth * 0.55 : innerWidth,
  height: innerWidth > innerHeight ? innerHeight - 120 : innerHeight * 0.46,
};

/** Her leaving is said once, or a page that she has left would outvote one that she plays on. */
export const presence = { away: /** @type {"" | "1" | "still"} */ ("") };

const PATIENCE_MS = 12_000;
const POLL_PATIENCE_MS = 35_000;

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
  }

  /** Asking again will not help. */
  get isFinal() {
    return [401, 403, 404].includes(this.status) && this.message !== "";
  }
}

/** @param {number} pixels */
const bounded = (pixels) => String(Math.round(Math.min(2000, Math.max(100, pixels))));

/**
 * Gives the server's JSON, or a Refusal. It never throws.
 * @template T
 * @param {string} path Below the table's own address.
 * @param {{body?: object, params?: Record<string, string>, stop?: AbortController}} options
 * @returns {Promise<T | Refusal>}
 */
export async function request(path, { body, params, stop = new AbortController() } = {}) {
  const search = new URLSearchParams(
    { width: bounded(subject.width), height: bounded(subject.height), ...params });
  if (presence.away) {
    search.set("away", presence.away);
    presence.away = "still";
  }
  const table = `api/tables/${encodeURIComponent(subject.key)}`;
  const timer = setTimeout(() => stop.abort(), params?.after ? POLL_PATIENCE_MS : PATIENCE_MS);
  try {
    const reply = await fetch(`${table}${path}?${search}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: authorization, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: stop.signal,
    });
    const json = await reply.json();
    return reply.ok ? json
      : new Refusal(reply.status, json.say, Number(reply.headers.get("Retry-After")) || 0);
  } catch {
    return new Refusal(0);
  } finally {
    clearTimeout(timer);
  }
}

/** @type {Promise<View | Refusal>} */
export const firstView = request("");
