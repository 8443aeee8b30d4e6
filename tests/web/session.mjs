// One browser, page and server for all the tests: a new page costs more than most tests do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, afterEach } from 'node:test';
import { launchBrowser, settled as pageSettled, startServer } from './harness.mjs';

/** It is behind UTC by no whole hour, and has no summer time. */
export const TIME_ZONE = 'Pacific/Marquesas';
const LAPTOP = { width: 1280, height: 800 };

const browser = await launchBrowser();
export const server = await startServer().catch(async (error) => {
  await browser.close();
  throw error;
});
export const page = await browser.newPage({
  viewport: LAPTOP,
  timezoneId: TIME_ZONE,
  permissions: ['clipboard-read', 'clipboard-write'],
});
// Otherwise even a headless Chromium paints its window, in software.
const devtools = await page.context().newCDPSession(page);
const { windowId } = await devtools.send('Browser.getWindowForTarget');
const minimize = () =>
  devtools.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'minimized' } });
after(() => Promise.all([browser.close(), server.stop()]));

// A test fails on a script error, a CSP violation or a request elsewhere.
const problems = [];
const origins = new Set();
let origin, lastPosted;
page.on('pageerror', (error) => problems.push(error.message));
page.on('console', (message) => {
  const text = message.text();
  // The browser may fetch a server's icon only after the page has gone on to the next server.
  const isLateIcon = text.includes('/icon.svg') && !text.includes(origin);
  if (/Content Security|Trusted/.test(text) && !isLateIcon) problems.push(text);
});
page.on('request', (sent) => {
  if (!origins.has(new URL('/', sent.url()).href)) problems.push(sent.url());
  lastPosted = sent.postData() ?? lastPosted;
});
afterEach(() => assert.deepEqual(problems.splice(0), []));

export const settled = () => pageSettled(page);
export const lastRequest = () => JSON.parse(lastPosted);

/** Loads the page as a new visitor would. */
export async function visit(url) {
  // From another path, since a change of fragment alone loads nothing.
  if (origin)
    await page.evaluate(() => (sessionStorage.clear(), history.replaceState(null, '', 'left')));
  origin = new URL('/', url).href;
  origins.add(origin);
  await page.goto(url);
}

function readControls() {
  const controls = document.querySelectorAll('#editor [name], #settings input, #reply');
  return [...controls].map(({ value, checked }) => ({ value, checked }));
}

function restart([values, fragment]) {
  const controls = document.querySelectorAll('#editor [name], #settings input, #reply');
  controls.forEach((control, i) => Object.assign(control, values[i]));
  for (const form of ['#editor', '#settings', '#reply'])
    document.querySelector(form).dispatchEvent(new Event('input'));
  document.body.hidden = false;
  document.activeElement.blur();
  sessionStorage.clear();
  history.replaceState(null, '', location.pathname + fragment);
  dispatchEvent(new Event('hashchange'));
  scrollTo(0, 0);
  // Nobody looks, and painting in software would take half the time.
  document.body.style.opacity = '0';
}

let controlsAtFirst;

/** Puts the page back as it was when it loaded, which costs a tenth of loading it again. */
export async function open(fragment = '', viewport = LAPTOP) {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
  await minimize();
  if (origin !== server.url) {
    await visit(server.url);
    await settled();
    controlsAtFirst ??= await page.evaluate(readControls);
  }
  await page.evaluate(restart, [controlsAtFirst, fragment]);
  await settled();
}

/** Asks the server directly. `fetch` takes ten times as long. */
export async function call(path, body) {
  const sent = request(server.url + path, { method: body ? 'POST' : 'GET' });
  const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
  return json(response);
}
