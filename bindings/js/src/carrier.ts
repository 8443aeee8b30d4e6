// Carries the provider calls that the core builds, over fetch.
import { within } from './model.js';
import { core, MAX_MODEL_BODY_BYTES, type Pointer } from './wasm.js';

interface Answer {
  status: number;
  headers: Headers;
  body: Uint8Array;
}

/** Stops one byte past the limit, which is enough for the core to refuse it. */
async function readBody(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let room = MAX_MODEL_BODY_BYTES + 1; reader && room > 0;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value.subarray(0, room));
    room -= value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Fetch's messages can quote a header, so only the error's code is kept. */
function causeOf(error: unknown): string {
  const code = (error as { cause?: { code?: unknown } } | undefined)?.cause?.code;
  if (typeof code !== 'string') return 'connection_failed';
  return `${/CERT|TLS|SSL|VERIFY/.test(code) ? 'tls_failed' : 'connection_failed'}: ${code}`;
}

/** The provider's answer, or why there is none. */
async function post(call: Pointer): Promise<Answer | string> {
  const wasm = core();
  const { c } = wasm;
  const url = wasm.read(c.replyfit_call_url(call));
  const body = wasm.read(c.replyfit_call_body(call, wasm.out), wasm.result);
  const headers = wasm
    .readList((index) => c.replyfit_call_header(call, index))
    .map((line): [string, string] => {
      const colon = line.indexOf(':');
      return [line.slice(0, colon), line.slice(colon + 1)];
    });
  try {
    const answer = await within(c.replyfit_call_timeout_ms(call), async (signal) => {
      const response = await fetch(url, {
        method: 'POST',
        headers,
        body,
        redirect: 'manual',
        signal,
      });
      return { status: response.status, headers: response.headers, body: await readBody(response) };
    });
    return answer ?? 'timeout';
  } catch (error) {
    return causeOf(error);
  }
}

function deliver(call: Pointer, answer: Answer | string): void {
  const wasm = core();
  const { c } = wasm;
  if (typeof answer === 'string') {
    wasm.check(wasm.lend(answer, (cause) => c.replyfit_call_fail(call, cause)));
    return;
  }
  for (const [name, value] of answer.headers) {
    wasm.check(
      wasm.lend(name, (n) => wasm.lend(value, (v) => c.replyfit_call_read_header(call, n, v))),
    );
  }
  wasm.check(
    wasm.lend(answer.body, (body, size) => c.replyfit_call_read(call, answer.status, body, size)),
  );
}

interface Health {
  /** In a row. */
  failures: number;
  restingUntil: number;
  /** While the first call after a rest is out. */
  probingUntil: number;
  cause: string;
}

function record(health: Health, call: Pointer, isUp: boolean): void {
  const wasm = core();
  const now = performance.now();
  health.probingUntil = 0;
  if (now < health.restingUntil) return; // this call was already out when the rest began
  health.failures = isUp ? 0 : health.failures + 1;
  const unixSeconds = BigInt(Math.floor(Date.now() / 1000));
  const restMs = isUp ? 0 : wasm.c.replyfit_call_rest_ms(call, health.failures, unixSeconds);
  health.restingUntil = restMs && now + restMs;
  if (restMs) health.cause = wasm.read(wasm.c.replyfit_call_error(call)).replace(/:.*/s, '');
}

/** Remembers how each of an engine's models has been doing, and rests one that fails. */
export class Carrier {
  readonly #jobs: Health[] = [];

  /** Leaves the model's text or an error in the call. */
  async carry(call: Pointer): Promise<void> {
    const { c } = core();
    if (c.replyfit_call_error(call)) return;
    const fresh = { failures: 0, restingUntil: 0, probingUntil: 0, cause: '' };
    const health = (this.#jobs[c.replyfit_call_job(call)] ??= fresh);
    const now = performance.now();
    if (now < Math.max(health.restingUntil, health.probingUntil)) {
      return deliver(call, `resting: after ${health.cause}`);
    }
    if (health.restingUntil) health.probingUntil = now + c.replyfit_call_timeout_ms(call);
    const answer = await post(call);
    deliver(call, answer);
    // A refusal or a cut-off answer comes of one reply, and must not cost others the model.
    record(health, call, typeof answer !== 'string' && answer.status >= 200 && answer.status < 300);
  }
}
