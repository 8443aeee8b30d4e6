// `replyfit run` on the npm package. Usage: run.mjs [async | gemini | openai] [embed | local]
import { createInterface } from 'node:readline';
import * as replyfit from 'replyfit';

const [mode, embedder] = process.argv.slice(2);
const model = mode && mode !== 'async' ? replyfit[mode]('ready-made') : undefined;

/** Takes anything about web pages for bookmarks, and finds nothing else like an option. */
const byWords = (texts) =>
  texts.map((text) =>
    [/web|Bookmarks/, /Calendar|Inbox/, /zebra/].map((words) => +words.test(text)),
  );
const embed =
  embedder === 'local'
    ? await (await import('replyfit/embeddings')).localEmbedder()
    : embedder && byWords;

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    const decision = mode
      ? await replyfit.decideAsync(request, { model, embed })
      : replyfit.decide(request);
    console.log(JSON.stringify(decision));
  } catch (error) {
    if (!(error instanceof replyfit.ReplyfitError)) throw error;
    console.log(JSON.stringify({ error: { code: error.code, message: error.message } }));
  }
}
