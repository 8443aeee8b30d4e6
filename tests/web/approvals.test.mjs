import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, page } from './session.mjs';
import { outcome, press, say, set, texts } from './visitor.mjs';

const standings = () =>
  page
    .locator('.calls')
    .last()
    .locator('> div')
    .evaluateAll((rows) =>
      rows.map((row) => row.querySelector('.standing')?.textContent ?? 'waits'),
    );

test('calls keep their numbers and verdicts until each has one', async () => {
  await open('#calls');
  assert.deepEqual(await texts('.verdicts small'), ['approved explicitly', 'rejected', 'nothing']);
  assert.deepEqual((await texts('.call')).slice(-3), [
    '1 Email the team',
    '2 Refund $40',
    '3 Delete prod.db · risky',
  ]);
  for (const reply of ['ok', 'show me 3', 'is there parking?', 'talk to a human']) {
    await say(reply);
    assert.deepEqual(await standings(), ['approved', 'rejected', 'waits'], reply);
  }
  await say('2 yes, not sure about 1');
  assert.deepEqual(
    [await outcome(), await standings()],
    ['Confirm Refund $40', ['waits', 'waits', 'waits']],
  );
  await say('1 yes, 2 no');
  await press('Approve Delete prod.db');
  assert.deepEqual((await texts('.event')).slice(-2), [
    'The bot runs Email the team, Delete prod.db',
    'The bot refuses Refund $40',
  ]);
});

test('a yes to a confirm covers the calls that it names, and a verdict can be replaced', async () => {
  await open('#calls');
  await press('Start over');
  await say('1 and 3');
  assert.equal(await outcome(), 'Confirm Email the team, Delete prod.db');
  await press('Yes');
  assert.deepEqual(await standings(), ['approved', 'waits', 'approved']);
  await say('reject 1');
  assert.deepEqual(await standings(), ['rejected', 'waits', 'approved']);
  await press('No');
  assert.equal(await outcome(), 'Execute Delete prod.db');
});

test('calls of one’s own can be risky, or approved for good', async () => {
  await open('#calls');
  await press('Write your own');
  await set('Calls', '! rm -rf build');
  await press('Ask this');
  await say('ok');
  assert.equal(await outcome(), 'Confirm rm -rf build');
  await set('Calls', 'ls\nls');
  await set('“Always”', true);
  await press('Ask this');
  await say('always');
  assert.equal(await outcome(), 'Execute ls, ls');
  assert.match(await page.locator('.facts').innerText(), /scope\s+always/);
});
