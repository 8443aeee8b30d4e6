// Builds dist/: the core as WebAssembly, inside one script that every kind of host can load.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { embed } from './compress.mjs';
import { shrinkCode } from './shrink-code.mjs';

const require = createRequire(import.meta.url);
const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '..', '..');
const work = join(root, 'build-packages');
const dist = join(here, 'dist');
const clang = process.env.REPLYFIT_WASM_CC ?? 'clang';

/** @param {string} message */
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
  return shrinkCode(readFileSync(module));
}

/** @param {Buffer} wasm */
async function bundle(wasm) {
  await build({
    entryPoints: [join(here, 'src', 'index.ts')],
    outfile: join(dist, 'index.js'),
    bundle: true,
    format: 'iife',
    globalName: 'replyfit',
    target: 'es2022',
    minify: true,
    keepNames: true,
    define: embed(wasm),
    footer: {
      js:
        "if (typeof module === 'object' && module.exports) module.exports = { ...replyfit };\n" +
        'else globalThis.replyfit = replyfit;',
    },
  });
}

// Each is a CommonJS file that takes the core and ReplyfitError from index.js.
async function bundleSubpaths() {
  const shared = { path: './index.js', external: true };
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

// Node and bundlers read index.js as CommonJS; a browser runs it, and it sets a global. Either way
// there is one copy of the core, and one ReplyfitError for `instanceof`.
function writeModuleEntry() {
  const names = Object.keys(require(join(dist, 'index.js'))).join(', ');
  writeFileSync(
    join(dist, 'index.mjs'),
    "import * as script from './index.js';\n" +
      `export const { ${names} } = script.default ?? globalThis.replyfit;\n`,
  );
  writeFileSync(join(dist, 'index.d.mts'), "export * from './index.js';\n");
}

mkdirSync(work, { recursive: true });
checkTools();
const wasm = compileCore();
rmSync(dist, { recursive: true, force: true });
await bundle(wasm);
await bundleSubpaths();
writeModuleEntry();
run(process.execPath, require.resolve('typescript/bin/tsc'), '-p', join(here, 'tsconfig.json'));
// No public type refers to these.
const internal = 'brotli call-text callers carrier embed embedded entry saved turn values wasm';
for (const name of internal.split(' ')) {
  rmSync(join(dist, `${name}.d.ts`));
}
