import { find, onSubmit } from './dom.js';

const TOKEN_KEY = 'replyfit-token';
const dialog = find('#token-dialog', HTMLDialogElement);
const tokenField = find('#token', HTMLInputElement);
onSubmit(find('#token-form', HTMLFormElement), () => dialog.close(tokenField.value.trim()));

/** Resolves once a new token is stored, and rejects if the dialog is dismissed. */
async function askForToken() {
  find('#token-refused', HTMLElement).hidden = !sessionStorage.getItem(TOKEN_KEY);
  tokenField.value = dialog.returnValue = '';
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  if (!dialog.returnValue) throw new Error('This server needs its token. Start over to enter it.');
  sessionStorage.setItem(TOKEN_KEY, dialog.returnValue);
}

/**
 * @param {string} path relative, so that the page also works under a proxy's prefix
 * @param {RequestInit} [init]
 */
async function call(path, init) {
  for (;;) {
    const token = sessionStorage.getItem(TOKEN_KEY);
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    const response = await fetch(path, { ...init, headers }).catch(() => {
      throw new Error('The server did not answer. Is replyfit serve still running?');
    });
    if (response.ok) return response.json();
    if (response.status !== 401) {
      const body = await response.json().catch(() => null);
      throw new Error(body?.error?.message ?? `The server answered ${response.status}.`);
    }
    await askForToken();
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<ServerInfo>}
 */
export async function describeServer(signal) {
  const described = await call('v1/config', { signal });
  const { languages, settings, auto_execute_forbidden: forbidsAutoExecute } = described;
  return {
    languages,
    forbidsAutoExecute,
    config: {
      confirm_confidence: settings.confirm_confidence.value,
      execute_confidence: settings.execute_confidence.value,
      auto_execute_confidence: settings.auto_execute_confidence.value,
      classifier: settings.classifier.value,
      auto_execute: settings.auto_execute.value && !forbidsAutoExecute,
    },
  };
}

/**
 * @param {DecideRequest} request
 * @param {AbortSignal} signal
 * @returns {Promise<Decision>}
 */
export function decide(request, signal) {
  return call('v1/decide', { method: 'POST', body: JSON.stringify(request), signal });
}

/** @param {string} text */
function quoteForShell(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * The same request as a command. It names the token's variable, never the token.
 * @param {DecideRequest} request
 */
export function asCurl(request) {
  const lines = [`curl ${quoteForShell(new URL('v1/decide', location.href).href)}`];
  if (sessionStorage.getItem(TOKEN_KEY)) lines.push('-H "Authorization: Bearer $REPLYFIT_TOKEN"');
  lines.push(`-d ${quoteForShell(JSON.stringify(request))}`);
  return lines.join(' \\\n  ');
}
