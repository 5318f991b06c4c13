import { expect, onTestFinished, test, vi } from 'vitest';
import { cardName } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { topCard } from '../../src/engine/position.ts';
import { rulesFor, VARIANTS } from '../../src/engine/rules.ts';
import { replaySaved } from '../../src/game/move-log.ts';
import { viewTurn } from '../../src/game/view.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { english } from '../../src/text/en/index.ts';
import { moveWords } from '../../src/text/words.ts';
import { spawnCli } from '../support/process.ts';
import { winningLine } from '../support/winning-lines.ts';
import { openDemoPage, SMALL_PHONE } from './page.ts';

const TALLEST_FROM_PICTURE = 560;
const TURNS = replaySaved(deal(617, rulesFor('freecell')), winningLine(617), true);

/** A tap takes the first free cell or empty column, whichever the line names. */
function wordsAndCorrection(t, turn) {
  const move = viewTurn(turn);
  const { toHome, toCell, toEmpty } = t.buttons;
  const onto = move.onto === undefined ? toEmpty : cardName(move.onto);
  const place = { home: toHome, cell: toCell, column: onto + (move.count > 1 ? ` ×${move.count}` : '') }[move.to.kind];
  return [moveWords(t, move).replace(/ [a-d1-8]$/, ''), `→ ${place}`];
}

async function openDemo() {
  const { output } = spawnCli(['demo', '--port', '0']);
  await vi.waitFor(() => expect(output.stdout).toContain('http://127.0.0.1'), 60_000);
  const demo = await openDemoPage(/http:\S+/.exec(output.stdout)[0], SMALL_PHONE);
  onTestFinished(() => demo.close());
  return demo;
}

test.each(LANGUAGES)(
  'in $name, deal 617 is won by clicking at 360 px, and no move changes the height or wraps a row',
  { timeout: 300_000 },
  async (t) => {
    const demo = await openDemo();
    await demo.language(t.locales[0]);

    const sizes = new Map();
    /** Measures the table as it stands, and gives its lines. */
    async function look() {
      const lines = (await demo.lastMessage.innerText()).replaceAll('\uFE0E', '').split('\n');
      const isWon = lines.some((line) => line.startsWith(t.news.won));
      expect(await demo.wrappedRows()).toEqual([]);
      if (!isWon) sizes.set(JSON.stringify(await demo.heights()), lines.join('\n'));
      return { isWon, lines };
    }

    await demo.command('/freecell deal 617');
    let shown = await look();
    for (const turn of TURNS) {
      const [words, correction] = wordsAndCorrection(t, turn);
      await demo.click(cardName(topCard(turn.before, turn.move.from)));
      shown = await look();
      if (shown.isWon || shown.lines.some((line) => line.startsWith(words))) continue;
      await demo.click(correction);
      shown = await look();
    }

    expect([shown.isWon, demo.errors]).toEqual([true, []]);
    expect(shown.lines).toContainEqual(expect.stringContaining(t.figures.moves(42)));
    expect([...sizes]).toHaveLength(1);
    expect(JSON.parse([...sizes.keys()][0]).fromPicture).toBeLessThanOrEqual(TALLEST_FROM_PICTURE);
  },
);

test('the other games are within that height too', async () => {
  const demo = await openDemo();
  for (const variant of VARIANTS.slice(1)) {
    await demo.command(`/freecell deal 1 game:${variant}`);
    expect(await demo.lastMessage.innerText()).toContain(english.games[variant]);
    expect.soft((await demo.heights()).fromPicture, variant).toBeLessThanOrEqual(TALLEST_FROM_PICTURE);
  }
});
