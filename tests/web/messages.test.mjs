import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, page } from './session.mjs';
import { answers, options, outcome, paste, press, runShownCurl, say, texts } from './visitor.mjs';

test('a message’s question is found, drawn and answered by its labels', async () => {
  await open('#message');
  assert.equal(await outcome(), 'A choice');
  assert.match(await page.locator('.facts').innerText(), /list_then_question/);
  assert.deepEqual(await options(), [
    '1 Add an index',
    '2 Rewrite the query · recommended',
    '3 Cache the result',
  ]);
  await say('add the index');
  assert.equal(await outcome(), 'Execute Add an index');
  await press('3 Cache the result');
  assert.equal(await outcome(), 'Execute Cache the result');
  assert.equal((await runShownCurl()).choice, '3');
  await press('said → a choice');
  assert.deepEqual(await texts('.found li > bdi'), [
    'Add an index',
    'Rewrite the query',
    'Cache the result',
  ]);
});

test('a pasted message may ask for consent, or nothing', async () => {
  await open('#message');
  await press('Paste your own');
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(
    'My plan:\n1. Back up <img src=x>\n2. Migrate\n\nShall I go ahead?',
  );
  await press('Ask this');
  assert.deepEqual([await outcome(), await options()], ['A yes or no question', []]);
  assert.match((await texts('.bubble'))[0], /<img src=x>/);
  await press('Yes');
  assert.equal(await outcome(), 'Advance');

  await paste('How many people are coming?');
  assert.equal(await outcome(), 'No question');
  await say('2');
  assert.deepEqual([await outcome(), await answers()], ['Pass', []]);

  await paste(' ');
  assert.deepEqual(await texts('#editor-note'), ['Paste the bot’s message first.']);
});
