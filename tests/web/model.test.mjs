import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from './harness.mjs';
import { open, page, settled, visit } from './session.mjs';
import { focused, giveVerdict, outcome, press, say, set, texts } from './visitor.mjs';

const gates = async () => (await texts('.gates li')).map((gate) => gate[0]).join('');
const autoExecute = () => page.getByRole('switch', { name: 'Auto-execute' });

test('a verdict executes only with the switch on', async () => {
  await open();
  await set('Model', true);
  await say('my saved web pages');
  await giveVerdict('Links Panel E');
  assert.equal(await outcome(), 'Confirm Links Panel E');
  assert.match(await gates(), /^✓✗[^✓✗]+$/);
  await set('Auto-execute', true);
  assert.deepEqual([await outcome(), await gates()], ['Execute Links Panel E', '✓✓✓✓✓✓']);
});

test('a verdict is drawn against the gate for acting, which can be moved', async () => {
  await open();
  await set('Auto-execute', true);
  await say('my saved web pages');
  await page.getByRole('spinbutton').fill('0.8');
  await press('Give verdict');
  assert.deepEqual(await texts('.ticks code'), ['0.55', '0.85']);
  assert.deepEqual(await texts('.rung.reached'), ['confirm']);
  await page.getByRole('slider', { name: 'Model acts from' }).fill('0.7');
  await settled();
  assert.deepEqual(await texts('.ticks code, .rung.reached'), ['act', '0.55', '0.70']);
});

test('a verdict can be changed, and taken back', async () => {
  await open();
  await set('Auto-execute', true);
  await say('my saved web pages');
  await press('Give verdict');
  assert.equal(await page.locator('.stand-in').count(), 1);
  await set('Links Panel D', true);
  await set('Confidence', '0.6');
  await press('Change verdict');
  assert.equal(await outcome(), 'Confirm Links Panel D');
  assert.ok(await page.getByRole('radio', { name: 'Links Panel D' }).isChecked());
  assert.equal(await focused(), 'Change verdict');
  await press('Take it back');
  assert.equal(await outcome(), 'Clarify');
  assert.equal(await page.locator('.verdict').count(), 2);
});

test('auto-execute cannot be turned on where the server forbids it', async (t) => {
  const strict = await startServer({ REPLYFIT_AUTO_EXECUTE: 'false' });
  t.after(strict.stop);
  await visit(strict.url);
  await settled();
  assert.deepEqual(
    [await autoExecute().isChecked(), await autoExecute().isDisabled()],
    [false, true],
  );
  assert.match(await page.locator('#settings').innerText(), /This server forbids it/);
});

test('a suggestion by meaning shows the similarities in place of the ladder', async () => {
  await open();
  const similarities = { 'Links Panels': -0.1, 'Links Panel D': 0.2, 'Links Panel E': 0.62 };
  await page.route('**/v1/decide', (route) => {
    const request = { ...route.request().postDataJSON(), config: { suggest: true }, similarities };
    return route.continue({ postData: JSON.stringify(request) });
  });
  await say('my saved web pages');
  assert.equal(await outcome(), 'Confirm Links Panel E');
  assert.match(await page.locator('.outcome').innerText(), /closest in meaning/);
  const shown = await page.locator('.similarities code').allInnerTexts();
  assert.deepEqual(shown, ['-0.10', '0.20', '0.62']);
  assert.match(await page.locator('#why').innerText(), /from 0\.\d\d, if it leads by 0\.\d\d/);
  assert.equal(await page.locator('.ladder').count(), 0);
});
