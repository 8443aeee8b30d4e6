// An embedding model in this process, on Transformers.js. Nothing else in the package imports this.
import type { Progress, Tensor } from '@huggingface/transformers';
import { ReplyfitError } from './index.js';

const MAX_TOKENS = 128;
const BAR_WIDTH = 30;

interface NodeProcess {
  stderr?: { isTTY?: boolean; write(text: string): unknown };
  getBuiltinModule?(name: 'fs'): {
    existsSync(path: string): boolean;
    realpathSync(path: string): string;
  };
}

const { process } = globalThis as { process?: NodeProcess };

export interface LocalEmbedderOptions {
  /** Which of the model's ONNX files to run, by Transformers.js's names. `q8` by default. */
  dtype?: string | undefined;
}

function unavailable(what: string, cause?: unknown): ReplyfitError {
  // Fetch says only that it failed, and leaves the reason in `cause`.
  const errors = [cause, (cause as Error | undefined)?.cause].filter((e) => e instanceof Error);
  const message = [what, ...errors.map((error) => error.message)].join(': ');
  return new ReplyfitError('model_unavailable', message, { cause });
}

/** A folder's whole path, which Transformers.js cannot take for a name; or else the name. */
function locate(model: string): string {
  const fs = process?.getBuiltinModule?.('fs');
  if (!fs?.existsSync(model)) {
    if (fs && /^[./]/.test(model)) throw unavailable(`there is no folder ${model}`);
    return model;
  }
  // Transformers.js would take a missing tokenizer for an empty one, and fail on that.
  for (const name of ['config.json', 'tokenizer.json', 'tokenizer_config.json']) {
    if (!fs.existsSync(`${model}/${name}`)) throw unavailable(`the folder ${model} lacks ${name}`);
  }
  return fs.realpathSync(model);
}

/** A cached file is reported once, as whole, and so draws nothing. */
function progressBar(model: string) {
  let drawn = '';
  return {
    update({ status, file, loaded = 0, total = 0 }: Progress) {
      if (status !== 'progress' || !file?.endsWith('.onnx') || (!drawn && loaded >= total)) return;
      const bar = '#'.repeat((BAR_WIDTH * loaded) / total).padEnd(BAR_WIDTH);
      const line = `\r${model} [${bar}] ${Math.round(total / 1e6)} MB`;
      if (line !== drawn) process?.stderr?.write((drawn = line));
    },
    end: () => drawn && process?.stderr?.write('\n'),
  };
}

function meanOfRows({ data, dims }: Tensor): Float32Array {
  const mean = new Float32Array(dims.at(-1) ?? 0);
  const share = mean.length / data.length;
  for (let at = 0; at < data.length;) {
    for (let i = 0; i < mean.length; i++) (mean[i] as number) += (data[at++] as number) * share;
  }
  return mean;
}

/**
 * Loads a mean-pooled model now, so that no turn waits for it, and gives its `embed` function.
 * `model` is a name on the Hugging Face hub, or a folder.
 */
export async function localEmbedder(
  model = 'Xenova/all-MiniLM-L6-v2',
  { dtype = 'q8' }: LocalEmbedderOptions = {},
): Promise<
  (texts: readonly string[], context?: { signal: AbortSignal }) => Promise<Float32Array[]>
> {
  const library = await import('@huggingface/transformers').catch((cause: unknown) => {
    throw unavailable('it needs `npm install @huggingface/transformers`', cause);
  });
  const source = locate(model);
  const bar = progressBar(model);
  try {
    const network = await library.AutoModel.from_pretrained(source, {
      dtype,
      progress_callback: process?.stderr?.isTTY ? bar.update : undefined,
      // More threads would save about a millisecond, and spin on the host's cores between texts.
      session_options: { intraOpNumThreads: 1 },
    });
    const tokenizer = await library.AutoTokenizer.from_pretrained(source);
    const tensor = (values: bigint[]) =>
      new library.Tensor('int64', BigInt64Array.from(values), [1, values.length]);
    const vector = async (text: string) => {
      const ids = tokenizer.encode(text);
      // The library's own truncation would drop the token that ends a text.
      ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
      const inputs = {
        input_ids: tensor(ids.map(BigInt)),
        attention_mask: tensor(ids.map(() => 1n)),
      };
      return meanOfRows((await network(inputs)).last_hidden_state);
    };
    await vector('ready'); // the first run is the slowest, and shows that the model fits
    return async (texts, context) => {
      const vectors = [];
      // One by one: an 8-bit model scales a batch as a whole, so its texts would sway each other.
      for (const text of texts) {
        context?.signal.throwIfAborted();
        vectors.push(await vector(text));
      }
      return vectors;
    };
  } catch (cause) {
    throw unavailable(`${model} cannot be loaded`, cause);
  } finally {
    bar.end();
  }
}
