import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** If the module at `url` is the program, answers each line of its input with `handle`. */
export async function serveIfMain(url, handle) {
  if (realpathSync(process.argv[1]) !== fileURLToPath(url)) return;
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify((await handle(JSON.parse(line))) ?? null));
  }
  process.exit();
}
