// Finds the programs that the build needs. It imports no package, since none is installed yet.
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt, fail, root, run } from './commands.mjs';

const { CC, CMAKE_GENERATOR, REPLYFIT_WASM_CC } = process.env;
export const clang = REPLYFIT_WASM_CC ?? 'clang';
const WASM = '--target=wasm32-wasi';

/** @param {string} command @param {string[]} [args] @param {string} [input] */
const works = (command, args, input) => attempt(command, args, input) !== undefined;

/** @param {string[]} command */
function compiles([compiler = '', ...flags]) {
  const folder = mkdtempSync(join(tmpdir(), 'replyfit-'));
  const program = '#include <stdlib.h>\nint main(void) { return EXIT_SUCCESS; }\n';
  try {
    return works(compiler, [...flags, '-x', 'c', '-', '-o', join(folder, 'probe')], program);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The pack compiler runs on this machine. These are the compilers that CMake would take. */
function hasNativeCompiler() {
  if (CC) return compiles(existsSync(CC) ? [CC] : CC.trim().split(/\s+/));
  const compiler = ['cc', 'gcc', 'clang'].find((name) => works(name));
  return compiler !== undefined && compiles([compiler]);
}

/** @param {string} question */
const askClang = (question) => attempt(clang, [WASM, question]);

function hasWasmLinker() {
  return works(askClang('-print-prog-name=wasm-ld') || 'wasm-ld');
}

/** Each tool, its package in Debian, and a test. @type {[string, string, () => boolean][]} */
const NEEDED = [
  ['cmake', 'cmake', () => works('cmake')],
  ['make', 'make', () => Boolean(CMAKE_GENERATOR) || works('make')],
  ['ninja', 'ninja-build', () => !CMAKE_GENERATOR?.startsWith('Ninja') || works('ninja')],
  ['a C compiler', 'build-essential', hasNativeCompiler],
  ['clang', 'clang', () => works(clang)],
  ['wasm-ld', 'lld', hasWasmLinker],
  ['wasi-libc', 'wasi-libc', () => compiles([clang, WASM, '-c'])],
  [
    "clang's wasm32 runtime",
    'libclang-rt-dev-wasm32',
    () => existsSync(askClang('-print-libgcc-file-name') ?? ''),
  ],
];

/** Ends the build with the names of all that are missing. */
export function checkTools() {
  const missing = NEEDED.filter(([, , isHere]) => !isHere());
  if (!missing.length) return;
  const lines = [
    `building the npm package needs ${missing.map(([name]) => name).join(', ')}.`,
    `On Debian or Ubuntu: apt-get install ${missing.map(([, debian]) => debian).join(' ')}`,
  ];
  if (!works('wasm-opt')) lines.push('wasm-opt (binaryen) is optional, and makes it smaller.');
  fail(lines.join('\n'));
}

/** Puts the dependencies of scripts/package.json into the root's node_modules, unless they are. */
export function installNodeTools() {
  const modules = join(root, 'node_modules');
  if (['esbuild', 'typescript'].every((name) => existsSync(join(modules, name)))) return;
  const project = join(root, 'scripts');
  // An npm that runs this script hands down its own flags, which are not meant for this install.
  const regardless = ['--include=optional', '--no-global', '--no-dry-run'];
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', 'ci', '--prefix', project, '--omit=dev', ...regardless, ...quietly);
  rmSync(modules, { recursive: true, force: true });
  renameSync(join(project, 'node_modules'), modules);
}
