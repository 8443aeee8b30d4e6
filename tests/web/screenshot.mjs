// Retakes the screenshot of the docs. pngquant then makes it a third of the size.
import { join } from 'node:path';
import { launchBrowser, root, settled, startServer } from './harness.mjs';

const server = await startServer();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({
    viewport: { width: 1240, height: 860 },
  });
  await page.goto(server.url);
  await settled(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  for (const reply of ["don't open panel e", 'can you ope panel d pls']) {
    await page.getByLabel('Your reply').fill(reply);
    await page.keyboard.press('Enter');
    await settled(page);
  }
  await page.getByRole('switch', { name: 'Keep asking' }).uncheck();
  await page.screenshot({
    path: join(root, 'docs/images/playground.png'),
    fullPage: true,
    animations: 'disabled',
  });
} finally {
  await browser.close();
  await server.stop();
}
