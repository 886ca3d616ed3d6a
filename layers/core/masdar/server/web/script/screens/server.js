// Calls to the server. Answers are kept a while, so that going back or changing language costs nothing of the rate limit.

const KEPT_ANSWERS = 100;
const [KEPT_MS, PATIENCE_MS, STARTING_POLL_MS, LOADING_POLL_MS, IDLE_POLL_MS] = [300_000, 35_000, 1000, 5000, 60_000];
const answers = new Map();
const started = Promise.withResolvers();

/** `kind` is "limited", "refused" (the server said why), "busy", "slow", "unreachable", "badLink" or "keptLink". */
export class Failure extends Error {
  constructor(kind, message = "", { wait = 0, notice, final = false } = {}) {
    super(message);
    Object.assign(this, { kind, wait, final, notices: notice ? [notice] : [] });
  }
}

/** The status and the JSON of a reply. A long text or a file is given longer. */
async function exchange(path, options = {}) {
  const stop = new AbortController();
  const size = options.body?.size ?? options.body?.length ?? 0;
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS + Math.min(size, 300_000));
  const reply = await fetch(path, { ...options, signal: stop.signal }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  clearTimeout(timer);
  if (stop.signal.aborted) throw new Failure("slow");
  if (!reply) throw new Failure("unreachable");
  return { reply, body };
}

async function request(path, options) {
  await started.promise; // A starting server makes calls wait, which is no reason to give up.
  const { reply, body } = await exchange(path, options);
  if (reply.ok && body) return body;
  // A gateway's firewall refuses with 403, and says when to come back.
  const wait = Number(reply.headers.get("Retry-After")) || 0;
  if (reply.status === 429 || (reply.status === 403 && wait)) throw new Failure("limited", "", { wait });
  if (!body?.notice && (reply.status >= 500 || !body?.message)) throw new Failure("busy");
  throw new Failure("refused", body.message, { notice: body.notice, final: reply.status === 400 });
}

function kept(path, options) {
  const key = JSON.stringify([path, options]);
  if (!(answers.get(key)?.until > Date.now())) {
    if (answers.size >= KEPT_ANSWERS) answers.delete(answers.keys().next().value);
    const answer = request(path, options);
    answers.set(key, { answer, until: Date.now() + KEPT_MS });
    answer.catch(() => answers.delete(key));
  }
  return answers.get(key).answer;
}

/** One of the page's own answers, or a tool's. Arguments that are empty are left out. */
export function ask(name, given) {
  const body = JSON.stringify(given, (_, value) => (typeof value === "string" ? value.toWellFormed() || undefined : value));
  return kept(`api/v1/page/${name}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

export function textOfFile(file) {
  const headers = { "Content-Type": "application/octet-stream", "X-File-Name": encodeURIComponent(file.name.toWellFormed()) };
  return request("api/v1/page/file", { method: "POST", headers, body: file });
}

export function holdings() {
  return kept("page/holdings");
}

/** Calls `report(health, hasChanged)` for as long as the page is open. An idle server is asked only on a return to the tab. */
export function watchHealth(report) {
  let last, timer, lastAsked;
  async function poll() {
    clearTimeout(timer);
    lastAsked = Date.now();
    const health = (await exchange("health", { cache: "no-store" }).catch(() => null))?.body;
    if (health?.status !== "starting") started.resolve();
    if (health?.loading) {
      const state = JSON.stringify({ ...health, progress: null });
      const hasChanged = Boolean(last) && state !== last;
      if (hasChanged) answers.clear();
      last = health.status === "ok" ? state : null;
      report(health, hasChanged);
    }
    const isLoading = health?.status === "ok" && health.loading.length > 0;
    const pause = health?.status === "starting" ? STARTING_POLL_MS : isLoading ? LOADING_POLL_MS : IDLE_POLL_MS;
    if (pause < IDLE_POLL_MS || health?.status !== "ok" || health.semantic === "building") timer = setTimeout(poll, pause);
  }
  addEventListener("focus", () => Date.now() - lastAsked > IDLE_POLL_MS && poll());
  poll();
}
