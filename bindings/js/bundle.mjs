// Writes dist/: the core inside a script that every kind of host can load, and a script for each
// language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { dist, fail, here, run } from './commands.mjs';
import { compressCore } from './compress-core.mjs';
import { compressPack } from './compress-pack.mjs';
import { shrinkCode } from './shrink-code.mjs';

/** @import { CompressedPack } from './src/languages.js' */
/** @import { BuildOptions, OnResolveResult, Plugin } from 'esbuild' */
/** @typedef {Map<string, CompressedPack>} Packs */

const require = createRequire(import.meta.url);
const { version } = /** @type {{ version: string }} */ (require('../../package.json'));

/** What `import 'replyfit'` has beside English. */
const BUILT_IN = 'de es fr he it ja nl pt ru zh zh-hant'.split(' ');

/** Where a language's script leaves its pack: a global, since it may run before the core does. */
const SHELF = `(globalThis[Symbol.for('replyfit@${version} languages')] ??= {})`;

const OPTIONS = { bundle: true, target: 'es2022', minify: true };
const CORE_OPTIONS = { ...OPTIONS, entryPoints: [join(here, 'src', 'index.ts')], keepNames: true };

/** @param {Map<string, Buffer>} compiled @returns {Promise<Packs>} */
async function compressLanguages(compiled) {
  const entries = [...compiled].map(
    async ([tag, pack]) => /** @type {const} */ ([tag, await compressPack(pack)]),
  );
  return new Map(await Promise.all(entries));
}

/** @param {string} name @param {string[]} lines */
function write(name, ...lines) {
  writeFileSync(join(dist, name), `${lines.join('\n')}\n`);
}

/** @param {RegExp} filter @param {OnResolveResult} to @returns {Plugin} */
function redirect(filter, to) {
  return { name: 'redirect', setup: ({ onResolve }) => onResolve({ filter }, () => to) };
}

/**
 * The core and English. Node and bundlers read it as CommonJS; a browser runs it, and it sets a
 * global. Either way there is one copy of the core, and one ReplyfitError for `instanceof`.
 * @param {Record<string, string>} constants
 */
async function bundleCore(constants) {
  const { outputFiles } = await build({
    ...CORE_OPTIONS,
    write: false,
    format: 'iife',
    globalName: 'replyfit',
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

/**
 * Each takes the core and ReplyfitError from the main entry beside it.
 * @param {string} main @param {BuildOptions} options
 */
async function bundleSubpaths(main, options) {
  await build({
    ...OPTIONS,
    ...options,
    entryPoints: ['ai.ts', 'embeddings.ts', 'grammy.ts'].map((name) => join(here, 'src', name)),
    external: ['@huggingface/transformers'],
    plugins: [redirect(/^\.\/(index|error)\.js$/, { path: main, external: true })],
  });
}

/**
 * The same entries for workerd, as modules that import the core from a .wasm file.
 * @param {Buffer} wasm @param {Packs} packs
 */
async function writeWorkerdEntries(wasm, packs) {
  const outdir = join(dist, 'workerd');
  await build({
    ...CORE_OPTIONS,
    outfile: join(outdir, 'en.mjs'),
    format: 'esm',
    banner: { js: `const SHELF = ${SHELF};` },
    define: { ENGLISH: JSON.stringify(packOf(packs, 'en')), OWN_MODULE: 'undefined' },
    external: ['*.wasm'],
    plugins: [redirect(/^\.\/embedded\.js$/, { path: join(here, 'src', 'imported.ts') })],
  });
  writeFileSync(join(outdir, 'replyfit.wasm'), wasm);
  const languages = BUILT_IN.map(
    (tag) => sharingOf(packs, tag)?.code ?? `import '../lang/${tag}.js';`,
  );
  write('workerd/main.mjs', ...languages, "export * from './en.mjs';");
  await bundleSubpaths('./main.mjs', { outdir, format: 'esm', outExtension: { '.js': '.mjs' } });
}

function writeTypes() {
  run(process.execPath, require.resolve('typescript/bin/tsc'), '-p', join(here, 'tsconfig.json'));
  // No public type refers to these.
  const internal = `brotli call-text callers carrier compressed embed embedded entry imported
    languages saved turn values wasm`;
  for (const name of internal.split(/\s+/)) {
    rmSync(join(dist, `${name}.d.ts`));
  }
}

/** @param {Buffer} wasm @param {Map<string, Buffer>} compiledPacks */
export async function writePackage(wasm, compiledPacks) {
  const shrinking = shrinkCode(wasm);
  const [constants, packs] = await Promise.all([
    shrinking.then(compressCore),
    compressLanguages(compiledPacks),
  ]);
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  writeLanguages(packs);
  writeEntries(
    await bundleCore({ ...constants, ENGLISH: JSON.stringify(packOf(packs, 'en')) }),
    packs,
  );
  // With this platform, Node's `import` finds the names.
  await bundleSubpaths('./main.js', { outdir: dist, format: 'cjs', platform: 'node' });
  await writeWorkerdEntries(await shrinking, packs);
  writeTypes();
}
