// Where the build works, and how it runs programs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = fileURLToPath(new URL('.', import.meta.url));
export const root = join(here, '..', '..');
export const work = join(root, 'build-packages');
export const dist = join(here, 'dist');

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`replyfit: ${message}`);
  process.exit(1);
}

/** Shows the command's output only if it fails. @param {string} command @param {string[]} args */
export function run(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8' });
  if (status !== 0) fail(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Its output, or undefined if it fails. @param {string} command @param {string[]} args */
export function attempt(command, args = ['--version'], input = '') {
  const { status, stdout } = spawnSync(command, args, { input, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
