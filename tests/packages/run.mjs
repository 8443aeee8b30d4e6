// `replyfit run` on the npm package. Usage: run.mjs [async | gemini | openai]
import { createInterface } from 'node:readline';
import * as replyfit from 'replyfit';

const mode = process.argv[2];
const model = mode && mode !== 'async' ? replyfit[mode]('ready-made') : undefined;

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    const decision = mode
      ? await replyfit.decideAsync(request, { model })
      : replyfit.decide(request);
    console.log(JSON.stringify(decision));
  } catch (error) {
    if (!(error instanceof replyfit.ReplyfitError)) throw error;
    console.log(JSON.stringify({ error: { code: error.code, message: error.message } }));
  }
}
