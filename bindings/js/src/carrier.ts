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
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Fetch's messages can quote a header, so only the error's code is kept. */
function causeOf(error: unknown): string {
  const code = (error as { cause?: { code?: unknown } } | undefined)?.cause?.code;
  if (typeof code !== 'string') return 'connection_failed';
  return `${/CERT|TLS|SSL|VERIFY/.test(code) ? 'tls_failed' : 'connection_failed'}: ${code}`;
}

/** The provider's answer, or why there is none. */
async function post(call: Pointer, ms: number): Promise<Answer | string> {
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
    const answer = await within(ms, async (signal) => {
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
  if (typeof answer === 'string') return wasm.fail(call, answer);
  for (const [name, value] of answer.headers) {
    wasm.check(
      wasm.lend(name, (n) => wasm.lend(value, (v) => c.replyfit_call_read_header(call, n, v))),
    );
  }
  wasm.check(
    wasm.lend(answer.body, (body, size) => c.replyfit_call_read(call, answer.status, body, size)),
  );
}

const nowMs = () => BigInt(Math.floor(performance.now()));

export function record(caller: Pointer, call: Pointer): void {
  core().c.replyfit_caller_record(caller, call, nowMs(), BigInt(Math.floor(Date.now() / 1000)));
}

/** Leaves the model's answer or an error in the call. It has its own time unless given one. */
export async function carry(caller: Pointer, call: Pointer, ms?: number): Promise<void> {
  const { c } = core();
  ms ??= c.replyfit_call_timeout_ms(call);
  if (ms <= 0) deliver(call, 'timeout');
  else if (c.replyfit_caller_admit(caller, call, nowMs())) deliver(call, await post(call, ms));
  record(caller, call);
}
