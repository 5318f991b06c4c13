// The live table: how it feels in a browser on a slow line, and what it costs the server.
import { inScratchFolder } from './figures.ts';
import { DELAY_MS, pageFigures } from './live-page.ts';
import { serverFigures } from './live-server.ts';

export async function benchLive(): Promise<void> {
  console.log(`Live table: the page in Chromium, with ${DELAY_MS} ms of delay on the line`);
  console.table(await inScratchFolder(pageFigures));
  console.log('Live table: the server');
  console.table(await inScratchFolder(serverFigures));
}
