// Asks a host's `embed` function for the vectors that a call wants.
import { threw, within, type Embed } from './model.js';
import { core, type Pointer } from './wasm.js';

const NO_VECTORS = 'bad_answer: the embed function did not give one vector for each text';

const isVector = (row: unknown): row is ArrayLike<number> =>
  Array.isArray(row)
    ? row.every((value) => typeof value === 'number')
    : ArrayBuffer.isView(row) && typeof (row as Float32Array)[0] === 'number';

/** The vectors end to end, if there are `count` of them, all of one length. */
function asFloats(answer: unknown, count: number): Float32Array | string {
  const rows = (answer as { tolist?(): unknown } | null | undefined)?.tolist?.() ?? answer;
  if (!Array.isArray(rows) || rows.length !== count || !rows.every(isVector)) return NO_VECTORS;
  const dimensions = rows[0]?.length;
  if (!dimensions || rows.some(({ length }) => length !== dimensions)) return NO_VECTORS;
  const floats = new Float32Array(count * dimensions);
  rows.forEach((row, index) => floats.set(row, index * dimensions));
  return floats;
}

/** Leaves the vectors or an error in the call. */
export async function embedInputs(call: Pointer, embed: Embed, ms: number): Promise<void> {
  const wasm = core();
  const { c } = wasm;
  const texts: string[] = [];
  for (let text; (text = c.replyfit_call_input(call, texts.length, wasm.out));) {
    texts.push(wasm.read(text, wasm.result));
  }
  const count = texts.length;
  const floats = await within(ms, async (signal) =>
    asFloats(await embed(texts, { signal }), count),
  ).catch((error: unknown) => threw('embed', error));
  if (typeof floats !== 'object') return wasm.fail(call, floats ?? 'timeout');
  wasm.check(
    wasm.lend(new Uint8Array(floats.buffer), (values) =>
      c.replyfit_call_read_vectors(call, values, count, floats.length / count),
    ),
  );
}
