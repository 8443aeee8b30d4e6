// Reads the process's variables, in a runtime that has them and allows it.
import { core } from './wasm.js';

export type Variables = Readonly<Record<string, string | undefined>>;

interface Runtime {
  process?: { env?: Variables };
  Deno?: { permissions?: { querySync?(of: { name: 'env'; variable: string }): { state: string } } };
}

const runtime = globalThis as Runtime;

/** Reading a variable that Deno has not granted would prompt or throw. Asking does neither. */
function mayRead(variable: string): boolean {
  const permission = runtime.Deno?.permissions?.querySync?.({ name: 'env', variable });
  return !permission || permission.state === 'granted';
}

/** @internal Only those that the core knows. */
export function processVariables(): Variables {
  const names = core().readList(core().c.replyfit_variable_name).filter(mayRead);
  return Object.fromEntries(names.map((name) => [name, runtime.process?.env?.[name]]));
}
