import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from './harness.mjs';
import { page, settled, visit } from './session.mjs';
import { askOwn, copiedLink, outcome, runShownCurl } from './visitor.mjs';

test('asks for the token, and keeps it out of the curl command and of links', async (t) => {
  const env = { REPLYFIT_TOKEN: 'open-sesame' };
  const guarded = await startServer(env);
  t.after(guarded.stop);
  await visit(guarded.url);
  const field = page.getByLabel('Token', { exact: true });
  await field.fill('wrong');
  await field.press('Enter');
  await page.getByText('The server refused that token.').waitFor();
  await field.fill(env.REPLYFIT_TOKEN);
  await field.press('Enter');
  await settled();
  assert.equal(await outcome(), 'Execute Links Panel D');
  assert.doesNotMatch(await page.content(), /open-sesame/);
  assert.equal((await runShownCurl(env)).choice, 'Links Panel D');
  await askOwn(['Tea', 'Coffee']);
  for (const link of [await page.evaluate(() => location.href), await copiedLink()]) {
    const [address, data] = link.split('=');
    assert.equal(address, `${guarded.url}#own`);
    assert.doesNotMatch(Buffer.from(data, 'base64url').toString(), /open-sesame/);
  }
});
