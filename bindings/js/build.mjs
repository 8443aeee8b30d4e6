// Builds dist/. It is the package's `prepare` script, so an install from git starts here.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, dist, here, root, work } from './commands.mjs';
import { compileCore, compiledPacks } from './compile.mjs';
import { checkTools, installNodeTools } from './tools.mjs';

/** @param {string} folder */
function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(folder, name));
}

/** Changes with anything that dist/ is made from, and with dist/ itself. @param {Buffer[]} built */
function fingerprint(built) {
  const manifests = ['package.json', 'scripts/package-lock.json', 'tsconfig.json'];
  const folders = [here, join(here, 'src'), dist, join(dist, 'lang'), join(dist, 'workerd')];
  const paths = [...manifests.map((name) => join(root, name)), ...folders.flatMap(filesIn)];
  const hash = createHash('sha256').update(attempt('wasm-opt') ?? '');
  for (const bytes of [...built, ...paths.map((path) => readFileSync(path))]) hash.update(bytes);
  return hash.digest('hex');
}

checkTools();
installNodeTools();
const wasm = compileCore();
const packs = compiledPacks();
const built = [wasm, ...packs.values()];
// npm runs this script twice for one install from git.
const stamp = join(work, 'npm.stamp');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== fingerprint(built)) {
  const { writePackage } = await import('./bundle.mjs');
  await writePackage(wasm, packs);
  writeFileSync(stamp, fingerprint(built));
}
