import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, page, settled } from './session.mjs';
import { alert, askOwn, options, press, say, send, texts } from './visitor.mjs';

/** Holds back the server's decisions until the function that it returns is called. */
async function holdDecisions(then = (route) => route.continue()) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/v1/decide', (route) => released.then(() => then(route)));
  return () => (release(), settled());
}

test('a double click plays once', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee', 'Milk']);
  const turns = () => page.locator('.from-person').count();
  for (const name of ['Coffee', 'the last one']) {
    const before = await turns();
    const target = page.getByRole('button', { name, exact: true, disabled: false });
    await target.click();
    await settled();
    // Whatever has been drawn under the pointer by then gets the second click.
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled();
    assert.equal(await turns(), before + 1, name);
  }
});

test('while the server is slow, replies stay in view and the page says that it waits', async () => {
  await open();
  const release = await holdDecisions();
  for (const reply of ['not panel d', 'panel e']) await send(reply);
  assert.deepEqual((await texts('.from-person .bubble')).slice(-2), ['not panel d', 'panel e']);
  assert.match((await texts('#transcript > :last-child'))[0], /^Waiting/);
  assert.match(await page.locator('#announcer').textContent(), /^Waiting/);
  assert.deepEqual(await options(), []);
  await release();
  assert.deepEqual((await texts('.verdict')).slice(1), ['repair → clarify', 'select → execute']);
  assert.equal(await page.locator('.waiting, .undecided').count(), 0);
});

test('replies that got no answer go back to the box', async () => {
  await open();
  const release = await holdDecisions((route) => route.abort());
  for (const reply of ['panel d', 'no, e']) await send(reply);
  await page.getByLabel('Your reply').fill('hello?');
  await release();
  assert.match(await alert(), /did not answer/);
  assert.equal(await page.getByLabel('Your reply').inputValue(), 'panel d\nno, e\nhello?');
});

test('Start over does not wait for a server that hangs', async () => {
  await open();
  const release = await holdDecisions();
  await send('panel e');
  await press('Start over');
  await release();
  assert.deepEqual(await texts('.bubble'), ['Which panel do you want?']);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a refused reply shows the cause and is not lost', async () => {
  await open();
  const long = 'a '.repeat(9000);
  await say(long);
  assert.match(await alert(), /reply/);
  assert.equal(await page.getByLabel('Your reply').inputValue(), long);
});
