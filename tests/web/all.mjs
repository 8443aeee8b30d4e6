// Runs every test file in one process, so that they share a browser.
import { readdirSync } from 'node:fs';

const names = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  name.endsWith('.test.mjs'),
);
await Promise.all(names.map((name) => import(`./${name}`)));
