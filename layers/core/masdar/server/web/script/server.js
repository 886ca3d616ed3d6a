// Calls to the server. Answers are kept, so that going back or changing language costs nothing of the rate limit.

const KEPT_ANSWERS = 100;
const answers = new Map();

/** `kind` is "limited", "refused" (the server said why), "unreachable" or "badLink". */
export class Failure extends Error {
  constructor(kind, message = "", { wait = 0, notice } = {}) {
    super(message);
    Object.assign(this, { kind, wait, notices: notice ? [notice] : [] });
  }
}

async function request(path, message) {
  const options = message && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(message),
  };
  const reply = await fetch(path, options).catch(() => null);
  if (reply?.status === 429) throw new Failure("limited", "", { wait: Number(reply.headers.get("Retry-After")) || 0 });
  const body = await reply?.json().catch(() => null);
  if (!body) throw new Failure("unreachable");
  if (!reply.ok || body.error) throw new Failure("refused", body.error?.message ?? body.message, { notice: body.notice });
  const { isError, content, _meta } = body.result ?? {};
  if (isError) throw new Failure("refused", content[0].text, { notice: _meta?.["masdar/notice"] });
  return body;
}

async function kept(path, message) {
  const key = JSON.stringify([path, message]);
  if (!answers.has(key)) {
    if (answers.size >= KEPT_ANSWERS) answers.delete(answers.keys().next().value);
    answers.set(key, request(path, message));
    answers.get(key).catch(() => answers.delete(key));
  }
  return answers.get(key);
}

export async function callTool(name, given) {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given } };
  return (await kept("mcp", message)).result.structuredContent;
}

export function verifyText(text) {
  return kept("api/v1/verify", { text, full: true });
}

/** What the server holds, or null if it cannot say. */
export function holdings() {
  return kept("health").catch(() => null);
}

export async function heldDataSets() {
  return (await kept("credits")).dataSets;
}
