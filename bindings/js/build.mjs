// Builds dist/: the core as WebAssembly, inside a script that every kind of host can load, and a
// script for each language.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compressCore } from './compress-core.mjs';
import { compressPack } from './compress-pack.mjs';
import { shrinkCode } from './shrink-code.mjs';

/** @import { CompressedPack } from './src/languages.js' */
/** @typedef {Map<string, CompressedPack>} Packs */

const require = createRequire(import.meta.url);
const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '..', '..');
const work = join(root, 'build-packages');
const dist = join(here, 'dist');
const clang = process.env.REPLYFIT_WASM_CC ?? 'clang';
const { version } = /** @type {{ version: string }} */ (require('../../package.json'));

/** What `import 'replyfit'` has beside English. */
const BUILT_IN = 'de es fr he it ja nl pt ru zh zh-hant'.split(' ');

/** Where a language's script leaves its pack: a global, since it may run before the core does. */
const SHELF = `(globalThis[Symbol.for('replyfit@${version} languages')] ??= {})`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`replyfit: ${message}`);
  process.exit(1);
}

/** Shows the command's output only if it fails. @param {string} command @param {string[]} args */
function run(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8' });
  if (status !== 0) fail(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** @param {string} command @param {string[]} args */
function works(command, args = ['--version'], input = '') {
  return spawnSync(command, args, { input }).status === 0;
}

function checkTools() {
  const target = '--target=wasm32-wasi';
  const probe = [target, '-x', 'c', '-', '-o', join(work, 'probe')];
  const main = 'int main(void) { return 0; }';
  const missing = [];
  if (!works('cmake')) missing.push('cmake');
  if (!works('make') && !process.env.CMAKE_GENERATOR) missing.push('make');
  if (!works(clang)) {
    missing.push('clang', 'lld', 'wasi-libc', 'libclang-rt-dev-wasm32');
  } else if (!works(run(clang, target, '-print-prog-name=wasm-ld'))) {
    missing.push('lld');
  } else if (!works(clang, [...probe, '-c'], '#include <stdlib.h>\n')) {
    missing.push('wasi-libc');
  } else if (!works(clang, probe, main)) {
    missing.push('libclang-rt-dev-wasm32');
  }
  if (missing.length) {
    fail(
      `building the npm package needs ${missing.join(', ')}.\n` +
        `On Debian or Ubuntu: apt-get install ${missing.join(' ')}`,
    );
  }
}

/** @param {string} source @param {string} folder @param {string} target @param {string[]} options */
function cmake(source, folder, target, options) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run('cmake', '-S', source, '-B', join(work, folder), '-DCMAKE_BUILD_TYPE=Release', ...options);
  run('cmake', '--build', join(work, folder), '--target', target, '--parallel', jobs);
  return join(work, folder, target);
}

function compileCore() {
  const packc = cmake(root, 'native', 'packc', ['-DREPLYFIT_CLI=OFF', '-DREPLYFIT_LTO=OFF']);
  const module = cmake(here, 'wasm', 'replyfit.wasm', [
    `-DCMAKE_TOOLCHAIN_FILE=${join(here, 'wasm32.cmake')}`,
    `-DCMAKE_C_COMPILER=${clang}`,
    `-DREPLYFIT_PACKC=${packc}`,
  ]);
  return readFileSync(module);
}

/** Each language's compressed pack, by its tag in lower case. */
async function compressLanguages() {
  const compiled = join(work, 'wasm', 'core', 'languages');
  const paths = readdirSync(join(root, 'lang'))
    .map((tag) => ({ tag: tag.toLowerCase(), path: join(compiled, `${tag}.rfpack`) }))
    .filter(({ path }) => existsSync(path));
  const packs = await Promise.all(paths.map(({ path }) => compressPack(readFileSync(path))));
  return new Map(paths.map(({ tag }, i) => [tag, /** @type {CompressedPack} */ (packs[i])]));
}

/** @param {string} name @param {string[]} lines */
function write(name, ...lines) {
  writeFileSync(join(dist, name), `${lines.join('\n')}\n`);
}

/**
 * The core and English. Node and bundlers read it as CommonJS; a browser runs it, and it sets a
 * global. Either way there is one copy of the core, and one ReplyfitError for `instanceof`.
 * @param {Record<string, string>} constants
 */
async function bundleCore(constants) {
  const { outputFiles } = await build({
    entryPoints: [join(here, 'src', 'index.ts')],
    write: false,
    bundle: true,
    format: 'iife',
    globalName: 'replyfit',
    target: 'es2022',
    minify: true,
    keepNames: true,
    define: constants,
  });
  return [
    'var replyfit = ((SHELF, OWN_MODULE) => {',
    `${outputFiles[0]?.text}return replyfit;`,
    `})(${SHELF}, typeof module === 'object' ? module : undefined);`,
    "if (typeof module === 'object' && module.exports) module.exports = { ...replyfit };",
    'else globalThis.replyfit = replyfit;',
  ].join('\n');
}

/** @param {Packs} packs @param {string} tag */
function packOf(packs, tag) {
  return packs.get(tag) ?? fail(`lang/ has no language with the tag ${tag}`);
}

/** It has no import or export, so it runs as any kind of module or as none. */
function scriptOf(/** @type {Packs} */ packs, /** @type {string} */ tag) {
  return tag === 'en' ? '' : `${SHELF}['${tag}'] = ${JSON.stringify(packOf(packs, tag))};`;
}

/** @param {Packs} packs */
function writeLanguages(packs) {
  mkdirSync(join(dist, 'lang'));
  for (const tag of packs.keys()) write(`lang/${tag}.js`, scriptOf(packs, tag));
  write('lang.d.ts', 'export {};');
}

/**
 * For a variant with the same tables as a built-in language: that parent, and code that shelves
 * the variant once the parent is there.
 * @param {Packs} packs @param {string} tag
 */
function sharingOf(packs, tag) {
  const { columns, ...own } = packOf(packs, tag);
  const parent = BUILT_IN.find((other) => tag.startsWith(`${other}-`));
  if (!parent || packOf(packs, parent).columns.base64 !== columns.base64) return undefined;
  const pack = `{ ...${SHELF}['${parent}'], ...${JSON.stringify(own)} }`;
  return { parent, code: `${SHELF}['${tag}'] = ${pack};` };
}

/** @param {string} core @param {Packs} packs */
function writeEntries(core, packs) {
  write('en.js', core);
  // A bundler takes in what these lines require. Node reads none of it until it is needed.
  const loaders = BUILT_IN.map((tag) => {
    const { parent = tag, code = '' } = sharingOf(packs, tag) ?? {};
    return `${SHELF}['${tag}'] ??= () => { require('./lang/${parent}.js'); ${code}};`;
  });
  // Were it to export the call's result at once, Node's `import` would scan en.js for names.
  write('main.js', ...loaders, "const core = require('./en.js');", 'module.exports = core;');
  // A script tag cannot fetch more before the page's next script runs, so this one holds it all.
  const scripts = BUILT_IN.map((tag) => sharingOf(packs, tag)?.code ?? scriptOf(packs, tag));
  write('index.js', ...scripts, core);

  const names = Object.keys(require(join(dist, 'en.js'))).join(', ');
  for (const entry of ['en', 'main', 'index']) {
    write(
      `${entry}.mjs`,
      `import * as script from './${entry}.js';`,
      `export const { ${names} } = script.default ?? globalThis.replyfit;`,
    );
    write(`${entry}.d.mts`, "export * from './index.js';");
    if (entry !== 'index') write(`${entry}.d.ts`, "export * from './index.js';");
  }
}

// Each is a CommonJS file that takes the core and ReplyfitError from main.js.
async function bundleSubpaths() {
  const shared = { path: './main.js', external: true };
  await build({
    entryPoints: ['ai.ts', 'embeddings.ts', 'grammy.ts'].map((name) => join(here, 'src', name)),
    outdir: dist,
    bundle: true,
    format: 'cjs',
    platform: 'node', // so that Node's `import` finds the names
    target: 'es2022',
    minify: true,
    external: ['@huggingface/transformers'],
    plugins: [
      {
        name: 'shared',
        setup: ({ onResolve }) => onResolve({ filter: /^\.\/(index|error)\.js$/ }, () => shared),
      },
    ],
  });
}

mkdirSync(work, { recursive: true });
checkTools();
const wasm = compileCore();
const [constants, packs] = await Promise.all([
  shrinkCode(wasm).then(compressCore),
  compressLanguages(),
]);
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
writeLanguages(packs);
writeEntries(
  await bundleCore({ ...constants, ENGLISH: JSON.stringify(packOf(packs, 'en')) }),
  packs,
);
await bundleSubpaths();
run(process.execPath, require.resolve('typescript/bin/tsc'), '-p', join(here, 'tsconfig.json'));
// No public type refers to these.
const internal = `brotli call-text callers carrier compressed embed embedded entry languages saved
  turn values wasm`;
for (const name of internal.split(/\s+/)) {
  rmSync(join(dist, `${name}.d.ts`));
}
