import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lastRequest, open, page, server, settled, visit } from './session.mjs';
import {
  alert,
  askOwn,
  copiedLink,
  options,
  outcome,
  paste,
  press,
  say,
  set,
  texts,
} from './visitor.mjs';

const question = () => page.getByRole('textbox', { name: /^Question/ });
const linkWith = (json) => `#own=${Buffer.from(JSON.stringify(json)).toString('base64url')}`;
const fragment = () => page.evaluate(() => location.hash);

async function reload() {
  await page.reload();
  await settled();
}

/** As when a link is pasted over the address of the open page. */
async function follow(link) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener('hashchange', resolve, { once: true });
        location.hash = hash;
      }),
    link,
  );
  await settled();
}

test('Start over asks what the editor holds', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee']);
  await set('Options', 'Red\nGreen');
  await press('Start over');
  assert.deepEqual(await options(), ['Red', 'Green']);
  await question().fill('Which colour?');
  assert.deepEqual(await texts('#editor-note'), ['Not asked yet.']);
});

test('a reload keeps the question, even in mid-word or from another tab', async () => {
  await open('#own');
  await askOwn(['Tea 🍵', 'Café & <b>'], 'Lettered');
  await question().fill('Which dri');
  await reload();
  assert.deepEqual(await texts('.bubble'), ['Which dri']);
  assert.deepEqual(await options(), ['A Tea 🍵', 'B Café & <b>']);
  await press('Time slots');
  await reload();
  assert.match(await outcome(), /^Execute Thursday/);
  await press('Your own');
  assert.equal(await question().inputValue(), 'Which dri');
});

test('the address and a copied link open the case for someone else', async () => {
  await open();
  await paste('A private message?');
  await set('Question', true);
  await askOwn(['תה', 'קפה']);
  await set('Recommended', 'קפה');
  await set('Language', 'he');
  await press('Ask this');
  await say('השני');
  const address = await fragment();
  const link = await copiedLink();
  assert.doesNotMatch(Buffer.from(link.split('=')[1], 'base64url').toString(), /private/);

  await visit(server.url + address);
  await settled();
  assert.deepEqual(await options(), ['תה', 'קפה · recommended']);
  await open(new URL(link).hash);
  assert.equal(await page.locator('.from-person').count(), 0);
  await press('השני');
  assert.deepEqual([await outcome(), lastRequest().lang], ['Execute קפה', 'he']);
});

test('a bad link says so, and changes nothing', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee']);
  await say('coffee');
  const good = await fragment();
  const bad = [
    [good.slice(0, -9), /damaged/],
    ['#own=%E0%A4%A', /damaged/],
    ['#own=', /damaged/],
    [linkWith(null), /damaged/],
    [linkWith({ draft: { kind: 'constructor' } }), /damaged/],
    [linkWith({ draft: { options: ['Tea'] } }), /damaged/],
    [linkWith({ draft: { lang: '"><img src=x>' } }), /damaged/],
    [linkWith({ draft: JSON.parse('{"__proto__": {"risky": true}}') }), /damaged/],
    [linkWith({ draft: {}, replies: [{}] }), /damaged/],
    ['#<img src=x onerror=alert(1)>', /^This link names nothing[^<]*$/],
    [linkWith({ draft: { options: 'a\n'.repeat(100_000) } }), /too long/],
  ];
  for (const [link, message] of bad) {
    await follow(link);
    assert.match(await alert(), message, link.slice(0, 80));
    assert.equal(await outcome(), 'Execute Coffee');
  }
  await follow(bad[0][0]);
  await reload();
  assert.match(await alert(), /damaged/);
  assert.equal(await fragment(), bad[0][0]);
  await press('Your own');
  assert.deepEqual([await options(), await fragment()], [['Tea', 'Coffee'], good]);
});

test('a link may hold what cannot be asked, and Back undoes it', async () => {
  await open('#own');
  await askOwn(['Tea', 'Coffee']);
  const many = Array.from({ length: 5000 }, (_, i) => `o${i}`).join('\n');
  await follow(linkWith({ draft: { options: many, lang: 'tlh' } }));
  assert.match((await texts('#editor-note'))[0], /at most 500 options/);
  assert.match((await texts('#language-note'))[0], /^No pack/);
  assert.deepEqual(await options(), []);
  await page.goBack();
  await page.getByRole('button', { name: 'Coffee' }).waitFor();
});

test('a question too long for the address is kept in the tab, with a warning', async () => {
  await open('#own');
  const long = 'Which? '.repeat(12_000);
  await question().fill(long);
  await question().blur();
  assert.match(await alert(), /too long for the address/);
  await reload();
  assert.equal(await question().inputValue(), long);
});
