// Starts the server and Chromium, for the tests and the screenshot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../../', import.meta.url));

// The address bar's hidden pages cost as much as the tests. This list replaces Playwright's own.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,RenderDocument',
  'SpareRendererForSitePerProcess,PaintHolding,Translate,MediaRouter,OptimizationHints',
  'LensOverlay,NetworkTimeServiceQuerying',
].join();

export function launchBrowser() {
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error('Put chromium on PATH, or its path in CHROMIUM.');
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES}`];
  return chromium.launch({ executablePath, args });
}

/** The server gets `env` alone, so no model of the developer's is ever called. */
export async function startServer(env = {}) {
  const binary = process.env.REPLYFIT_BIN ?? join(root, 'build/replyfit');
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(binary, ['serve', '--port', '0', '--quiet'], { env, stdio });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof line !== 'string') throw new Error(`${binary} did not start.`);
  return { url: `${line.split(' ').at(-1)}/`, stop: () => (child.kill(), exited) };
}

/** Waits until the page has nothing more to ask of the server. */
export function settled(page) {
  return page.evaluate(async () => {
    const main = document.querySelector('main');
    while (main.ariaBusy !== 'false')
      await new Promise((resolve, reject) => {
        setTimeout(reject, 30_000, new Error('The page stayed busy.'));
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(main, { attributeFilter: ['aria-busy'] });
      });
  });
}
