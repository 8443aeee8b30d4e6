// Retakes the screenshot of the docs. pngquant then makes it a third of the size.
import { join } from 'node:path';
import { launchBrowser, root, settled, startServer } from './harness.mjs';

const server = await startServer();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 1000 },
  });
  await page.clock.setFixedTime('2027-01-04T09:00:00Z');
  await page.goto(`${server.url}#slots`);
  await settled(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  await page.getByRole('switch', { name: 'Keep asking' }).uncheck();
  for (const reply of ['monday', 'the afternoon one pls']) {
    await page.getByLabel('Your reply').fill(reply);
    await page.keyboard.press('Enter');
    await settled(page);
  }
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await page.screenshot({
    path: join(root, 'docs/images/playground.png'),
    fullPage: true,
    animations: 'disabled',
  });
} finally {
  await browser.close();
  await server.stop();
}
