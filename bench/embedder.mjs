// Times the npm package's warm decisions with its in-process model, in turns with the bare model.
// Reads requests, one a line; prints both times of each that is compared, in seconds.
import { readFileSync } from 'node:fs';
import { AutoModel, AutoTokenizer } from '@huggingface/transformers';
import { decide, Engine } from 'replyfit';
import { localEmbedder } from 'replyfit/embeddings';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const ROUNDS = 7;

const engine = new Engine({ embed: await localEmbedder(MODEL) });

const tokenizer = await AutoTokenizer.from_pretrained(MODEL);
const session_options = { intraOpNumThreads: 1 };
const model = await AutoModel.from_pretrained(MODEL, { dtype: 'q8', session_options });

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const cases = [];
for (const line of readFileSync(0, 'utf8').trimEnd().split('\n')) {
  const request = JSON.parse(line);
  const { compare } = decide({ ...request, config: { suggest: true } });
  if (!compare) continue;
  const { telemetry } = await engine.decideAsync(request, { timeoutMs: 60_000 });
  if (telemetry.model_error) throw new Error(telemetry.model_error);
  cases.push([() => engine.decideAsync(request), () => model(tokenizer(compare.reply))]);
}

const rounds = Array.from({ length: ROUNDS }, () => []);
for (const round of rounds) {
  for (const [decision, bare] of cases) round.push([await seconds(decision), await seconds(bare)]);
}
console.log(JSON.stringify(rounds));
