// Runs the npm package on the requests of standard input, one a line.
//
//   node bench/package.mjs [--time] < requests.jsonl
//
// Prints each decision; with --time, the mean time of a warm one instead, as the peers do.
import { readFileSync } from 'node:fs';
import { decide } from 'replyfit';

// As long as the peers are given.
const WARM_UP_MS = 1000;
const MEASURE_MS = 2000;

/** @type {Parameters<typeof decide>[0][]} */
const requests = readFileSync(0, 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line));

/** @param {number} budget in milliseconds */
function meanMicroseconds(budget) {
  const start = performance.now();
  let decided = 0;
  for (; performance.now() - start < budget; decided += requests.length) {
    for (const request of requests) decide(request);
  }
  return ((performance.now() - start) * 1000) / decided;
}

if (process.argv.includes('--time')) {
  meanMicroseconds(WARM_UP_MS);
  console.error(`mean_us=${meanMicroseconds(MEASURE_MS)}`);
} else {
  for (const request of requests) console.log(JSON.stringify(decide(request)));
}
