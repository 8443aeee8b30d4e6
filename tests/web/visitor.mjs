// What a visitor does on the page, and sees there. Most of it is done from inside the page, since
// a real click or key takes several frames. Tests of the mouse and the keyboard use real ones.
import { execFileSync } from 'node:child_process';
import { page, settled } from './session.mjs';

/** Clicks the one button of this name that is shown and enabled. */
export async function press(name) {
  await page.evaluate((sought) => {
    const found = [...document.querySelectorAll('button:enabled')].filter(
      (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === sought,
    );
    if (found.length !== 1) throw new Error(`${found.length} buttons are named "${sought}".`);
    found[0].focus({ preventScroll: true });
    found[0].click();
  }, name);
  await settled();
}

/** Gives a value to the one field that is shown with a label that starts so, and leaves it. */
export async function set(label, value) {
  await page.evaluate(
    ([sought, given]) => {
      const found = [...document.querySelectorAll('input, select, textarea')].filter(
        (each) =>
          each.checkVisibility() &&
          ['checkbox', 'radio'].includes(each.type) === (typeof given === 'boolean') &&
          each.labels[0]?.textContent.trim().startsWith(sought),
      );
      if (found.length !== 1) throw new Error(`${found.length} fields are named "${sought}".`);
      found[0][typeof given === 'boolean' ? 'checked' : 'value'] = given;
      for (const type of ['input', 'change'])
        found[0].dispatchEvent(new Event(type, { bubbles: true }));
    },
    [label, value],
  );
  await settled();
}

/** Does not wait for the decision. */
export async function send(reply) {
  await page.evaluate((text) => {
    const field = document.querySelector('#reply');
    field.value = text;
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  }, reply);
}

export async function say(reply) {
  await send(reply);
  await settled();
}

async function openEditor() {
  if (await page.evaluate(() => document.querySelector('#editor').hidden)) await press('Your own');
}

export async function askOwn(labels, ...switches) {
  await openEditor();
  await set('Options', labels.join('\n'));
  for (const name of switches) await set(name, true);
  await press('Ask this');
}

export async function paste(message) {
  await openEditor();
  await set('Message', true);
  await set('The bot’s message', message);
  await press('Ask this');
}

export async function giveVerdict(label) {
  await set(label, true);
  await press('Give verdict');
}

export async function copiedLink() {
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByText('Link copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const texts = (selector) =>
  page.evaluate(
    (css) => [...document.querySelectorAll(css)].map((each) => each.innerText.trim()),
    selector,
  );

export const outcome = async () => (await texts('.outcome h2'))[0];
export const options = () => texts('.pills:not(.answers) > button:enabled');
export const answers = () => texts('.answers button:enabled');
export const alert = () => texts('[role=alert]:not([hidden])').then(String);
export const focused = () => page.evaluate(() => document.activeElement.textContent);
export const shownDecision = () =>
  page.evaluate(() => JSON.parse(document.querySelector('.request details pre').textContent));

export async function runShownCurl(env = {}) {
  const command = await page.locator('.curl').textContent();
  const settings = { env: { PATH: process.env.PATH, ...env }, stdio: 'pipe' };
  return JSON.parse(execFileSync('sh', ['-c', command], settings));
}
