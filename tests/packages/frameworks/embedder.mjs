// Loads the in-process model, and prints the vectors of the texts together and then each alone; or
// else the error. Usage: embedder.mjs MODEL TEXT...
import { env } from '@huggingface/transformers';
import { localEmbedder } from 'replyfit/embeddings';

const [model, ...texts] = process.argv.slice(2);
env.remoteHost = process.env.HF_ENDPOINT;
env.cacheDir = `${process.env.HF_HOME}/transformers`;
try {
  const embed = await localEmbedder(model);
  const vectors = await embed(texts);
  for (const text of texts) vectors.push(...(await embed([text])));
  console.log(JSON.stringify(vectors.map((vector) => [...vector])));
} catch ({ code, message }) {
  console.log(JSON.stringify(`${code}: ${message}`));
}
