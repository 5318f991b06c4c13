import { expect, onTestFinished, test } from 'vitest';
import { partsOf } from '../../src/demo/components.ts';
import { PLACES } from '../../src/demo/page-contract.ts';
import { ComponentType } from '../../src/demo/protocol.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { button, row, startTinyBot, text, V2 } from '../demo/tiny-bot.ts';
import { drawnIn, everyScreen } from '../text/every-screen.ts';
import { openDemoPage, SMALL_PHONE } from './page.ts';

/** With five buttons each, as many rows as a message may hold. */
const PARTS_A_MESSAGE = 6;

const distinct = (items) => [...new Set(items.map((item) => JSON.stringify(item)))].map((item) => JSON.parse(item));

/** The labels of every row of buttons, and every line of words that a table or a step of a review has around its picture. */
function piecesOf(screens) {
  const rows = screens
    .flatMap(({ components }) => partsOf(components, ComponentType.actionRow))
    .map(({ components }) => partsOf(components, ComponentType.button).map(({ label }) => label));
  const lines = screens
    .filter(({ name, isTable, isPlain }) => (isTable || name === 'step') && !isPlain)
    .flatMap(({ components }) => partsOf(components, ComponentType.textDisplay))
    .flatMap(({ content }) => content.split('\n'))
    // A wide name may wrap the title, but does so for the whole game.
    .map((line) => line.replace(/(?<=\*\*) · \u2068.*/, ''));
  return { rows: distinct(rows.filter((labels) => labels.length > 0)), lines: distinct(lines) };
}

test("at 360 px, in every language, no row of buttons wraps, no label is cut, and a table's lines stay single", {
  timeout: 300_000,
}, async () => {
  const { messages } = await everyScreen(LANGUAGES);
  const { rows, lines } = piecesOf(LANGUAGES.flatMap((t) => drawnIn(t, messages)));
  const { discord, client } = await startTinyBot();
  const demo = await openDemoPage(discord.url, SMALL_PHONE);
  onTestFinished(() => demo.close());

  const parts = [
    ...rows.map((labels, at) => row(...labels.map((label, slot) => button(label, { custom_id: `${at}.${slot}` })))),
    ...lines.map((line) => text(line)),
  ];
  for (let at = 0; at < parts.length; at += PARTS_A_MESSAGE) {
    const body = { flags: V2, components: parts.slice(at, at + PARTS_A_MESSAGE) };
    await client.rest.post(`/channels/${PLACES[0].id}/messages`, { body });
  }
  const drawn = demo.messages.locator('.row, .text');
  await expect.poll(() => drawn.count(), { timeout: 60_000 }).toBe(parts.length);

  expect({
    rows: await demo.wrappedRows(demo.messages),
    labels: await demo.cutLabels(demo.messages),
    lines: await demo.wrappedLines(demo.messages),
  }).toEqual({ rows: [], labels: [], lines: [] });
});
