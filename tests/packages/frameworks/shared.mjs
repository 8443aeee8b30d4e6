// What the adapters' tests share.
import { readFileSync, writeFileSync } from 'node:fs';

export const CALLS = [
  { name: 'send_email', args: { to: 'team@example.com' } },
  { name: 'delete_file', args: { path: 'old.log' } },
];

/** Runs the example of docs/agents.md that imports `module`, with `given` as globals. */
export async function runExample(module, given, exported = '') {
  const page = readFileSync(process.env.AGENTS_PAGE, 'utf8');
  const examples = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), (match) => match[1]);
  const file = new URL(`example-${crypto.randomUUID()}.mjs`, import.meta.url);
  writeFileSync(file, `${examples.find((code) => code.includes(module))}export { ${exported} };`);
  Object.assign(globalThis, given);
  return import(file);
}
