import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, page } from './session.mjs';
import {
  answers,
  askOwn,
  options,
  outcome,
  press,
  say,
  set,
  shownDecision,
  texts,
} from './visitor.mjs';

test('a closed list is remembered when the bot does not ask again', async () => {
  await open();
  await page.getByRole('switch', { name: 'Keep asking' }).uncheck();
  assert.equal(await page.locator('.pills button:enabled').count(), 0);
  await say('not that');
  await say('the last one');
  assert.equal(await outcome(), 'Execute Links Panel E');
});

test('a risky approval needs more than ok', async () => {
  await open();
  await press('Risky yes');
  assert.match(await outcome(), /^Confirm/);
  await press('yes, delete it');
  assert.equal(await outcome(), 'Advance');
});

test('the recommended option is marked and suggested', async () => {
  await open('#own');
  await askOwn(['Monthly', 'Yearly']);
  await set('Recommended', 'Yearly');
  await askOwn(['Weekly', 'Monthly', 'Yearly']);
  assert.deepEqual(await options(), ['Weekly', 'Monthly', 'Yearly · recommended']);
  await press('you pick');
  assert.equal(await outcome(), 'Confirm Yearly');
});

test('a confirm of several options is headed with them all', async () => {
  await open('#own');
  await askOwn(['Tea', 'Milk', 'Sugar'], 'Several allowed', 'Risky');
  await say('maybe tea and sugar');
  assert.equal(await outcome(), 'Confirm Tea, Sugar');
  await say('all');
  assert.equal(await outcome(), 'Confirm Tea, Milk, Sugar');
  assert.match(await page.locator('#announcer').textContent(), /^Confirm Tea, Milk, Sugar\./);
});

test('a confirm offers Yes and No, also where "no" means yes', async () => {
  await open('#own');
  await askOwn(['Kawa', 'Sok', 'Woda'], 'Risky');
  await set('Language', 'pl');
  await press('Ask this');
  assert.deepEqual(await answers(), []);
  await say('maybe sok');
  assert.deepEqual(await answers(), ['Yes', 'No']);
  await press('No');
  assert.equal((await shownDecision()).reason, 'not_confirmed');
  await say('maybe woda');
  await press('Yes');
  assert.equal(await outcome(), 'Execute Woda');
});

test('a list that was dropped or paused is drawn again only when asked for', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee']);
  for (const reply of ['none of those', 'never mind', 'show my calendar', 'STOP']) {
    await say(reply);
    assert.deepEqual(await options(), [], reply);
    await say('is there parking?');
    assert.deepEqual(await options(), [], reply);
    await say('back to the options');
    assert.deepEqual(await options(), ['Tea', 'Coffee'], reply);
  }
  await say('neither');
  await press('Ask again');
  await say('the last one');
  assert.equal(await outcome(), 'Execute Coffee');
});

test('consent stays open beside another topic, and closes on "cancel"', async () => {
  await open('#risky');
  await say('show my calendar please');
  assert.deepEqual(await answers(), ['Yes', 'No']);
  assert.equal((await texts('.bubble')).at(-1), 'Okay — switching topics.');
  await say('cancel');
  assert.deepEqual([await outcome(), await answers()], ['Decline', []]);
});

test('asking for more or for a person leaves the question open', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee']);
  for (const reply of ['more', 'talk to a human', 'STOP']) await say(reply);
  assert.deepEqual(
    (await page.locator('.event').allInnerTexts()).map((text) => text.trim()),
    [
      'The bot would show more options',
      'The bot hands over to a person',
      'The bot sends no more messages',
    ],
  );
  assert.match(await page.locator('.curl').textContent(), /"state"/);
});
