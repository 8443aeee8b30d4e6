import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ReplyfitError } from 'replyfit';
import { Approvals } from 'replyfit/ai';
import { makeAgent } from './ai-host.mjs';
import { CALLS, runExample } from './shared.mjs';

const coded = (code) => (error) => error instanceof ReplyfitError && error.code === code;

function waitingOn(input) {
  const call = { type: 'tool-call', toolCallId: 'c', toolName: 'pay', input };
  const request = { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'a' };
  return { call, messages: [{ role: 'assistant', content: [call, request] }] };
}

test("the docs' host works", async () => {
  const { agent, ran } = await makeAgent('ai');
  const { onMessage } = await runExample('replyfit/ai', { agent }, 'onMessage');
  const messages = [];
  assert.match(await onMessage(messages, JSON.stringify(CALLS)), /^Approve these calls\?/);
  assert.match(await onMessage(messages, '1 yes, 2 no'), /^heard: /);
  assert.deepEqual(ran, ['send_email team@example.com']);
});

test('arguments that change after they were shown are asked about anew', () => {
  const { call, messages } = waitingOn({ amount: 5 });
  const approvals = new Approvals();
  const { buttons } = approvals.ask(messages);
  call.input.amount = 5000;
  const turn = approvals.reply(messages, 'yes');
  assert.deepEqual([turn.run, turn.say], [false, 'Approve this call?\n1. pay(amount: 5000)']);
  assert.equal(approvals.pick(messages, buttons[0][0].data).run, false);
  assert.equal(approvals.reply(messages, 'yes').run, true);
});

test('a yes to calls that were never shown only shows them', () => {
  const turn = new Approvals().reply(waitingOn({}).messages, 'yes');
  assert.deepEqual([turn.run, turn.say], [false, 'Approve this call?\n1. pay()']);
});

test('what JSON would lose is shown', () => {
  const { messages } = waitingOn({ ids: new Set([1]), cents: 10n, limit: Infinity });
  const { say } = new Approvals({ heading: 'Pay?' }).ask(messages);
  assert.equal(say, 'Pay?\n1. pay(cents: "10", ids: [1], limit: "Infinity")');
});

test("the adapter's record does not reach the model", async () => {
  const { agent } = await makeAgent('ai');
  const { onMessage } = await runExample('replyfit/ai', { agent }, 'onMessage');
  const messages = [];
  for (const text of [JSON.stringify(CALLS), 'no']) await onMessage(messages, text);
  assert.match(JSON.stringify(messages), /"replyfit"/);
  const prompts = agent.settings.model.doGenerateCalls.map((call) => call.prompt);
  assert.equal(prompts.length, 2);
  assert.doesNotMatch(JSON.stringify(prompts), /replyfit/);
});

test('the released record opens', () => {
  const { messages } = waitingOn({ amount: 5 });
  const record = readFileSync(new URL('record-v1.json', import.meta.url));
  messages[0].content[1].replyfit = JSON.parse(record);
  assert.equal(new Approvals().reply(messages, 'yes').run, true);
  assert.equal(messages[1].content[0].approved, true);
});

test('bad input is named', () => {
  const { call, messages } = waitingOn({});
  assert.throws(() => new Approvals({ risky: 'pay' }), coded('invalid_config'));
  assert.throws(() => new Approvals({ expiresInMs: -1 }), coded('invalid_config'));
  assert.throws(() => new Approvals().ask('messages'), coded('invalid_request'));
  assert.throws(() => new Approvals().pick(messages, 'other'), coded('invalid_request'));
  call.input.self = call.input;
  assert.throws(() => new Approvals().ask(messages), /arguments of pay/);
  messages[0].content[1].replyfit = { version: 2 };
  assert.throws(() => new Approvals().reply(messages, 'yes'), coded('invalid_state'));
});
