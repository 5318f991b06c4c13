import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { DETOUR } from '../support/detour.ts';
import {
  altText,
  ask,
  dealTable,
  detail,
  GIVE_UP,
  isWon,
  labels,
  lines,
  news,
  playByHints,
  pressAll,
  pressTwice,
  typeLine,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

const inCode = ({ text }) => /```\n(.*?)\n*```/s.exec(text)[1];
const framesIn = ({ pictures }) => new GifReader(pictures[0].bytes).numFrames();

test('a lost game is reviewed in private, and won from the move that lost it', async () => {
  const { ada, ben } = await startWorld();
  const before = await pressAll(ada, await dealTable(ada, 8, { cells: 2 }), '6♠');
  const over = await pressAll(ada, before, 'K♥', ...GIVE_UP);
  expect((await pressAll(ben, over, 'Review')).text).toContain("someone else's game");
  const summary = await pressAll(ada, over, 'Review');
  expect([summary.private, summary.pictures.length]).toEqual([true, 1]);
  expect(summary.text).toMatch(/Given up after 2 moves.*\n.*\n- \*\*Move 2, K♥ to cell b, lost the game\*\*/);

  let mistake = await pressAll(ada, summary, 'Next mistake');
  if (labels(mistake).includes('Next mistake')) mistake = await pressAll(ada, mistake, 'Next mistake');
  expect([mistake.id, altText(mistake), news(mistake)]).toEqual([summary.id, altText(before), '**✕ K♥ to cell b**']);
  expect(lines(mistake)[1]).toBe('-# Move 2 of 2 · lost the game');
  const better = await pressAll(ada, mistake, 'Show better', 'Show better');
  expect(lines(better)[1]).toMatch(/^-# Better line: move 3 of \d+$/);
  expect((await pressAll(ada, better, '‹ Back', '‹ Back')).text).toBe(mistake.text);
  const end = await pressAll(ada, mistake, 'Forward ›');
  expect([news(end), labels(end).includes('Forward ›')]).toEqual(['You gave up here', false]);

  const copy = await pressAll(ada, mistake, 'Copy board');
  expect(lines(copy)[0]).toBe('**FreeCell · 2 cells**');
  const { modal } = await ben.command('freecell position');
  const { message: verdict } = await ben.submit(modal, inCode(copy));
  expect(altText(verdict)).toBe(altText(before));

  const lostAgain = await pressAll(ada, mistake, 'Play from here', 'K♥');
  const table = await pressAll(ada, mistake, 'Play from here');
  expect([altText(table) === altText(lostAgain), news(table)]).toEqual([false, 'Your move · from #8, move 1']);
  expect([lines(table)[0], altText(table)]).toEqual([expect.stringContaining('position · 2 cells'), altText(before)]);
  expect(isWon(await playByHints(ada, table))).toBe(true);
});

test("a win's review says where its moves went, and holds its line and both replays", async () => {
  const { ada, ben, clock, publicMessages } = await startWorld();
  await dealTable(ada, DETOUR.deal, { private: true });
  const won = await (await typeLine(ada, DETOUR.words)).nextEdit();
  const summary = await pressAll(ada, won, 'Review');
  expect(summary.text).toMatch(/^- Move 5, 8♣ run to 9♦, cost about \d moves$/m);
  expect(detail(await pressAll(ada, summary, 'Next mistake'))).toMatch(/^✓ Better: /);
  expect(news(await pressAll(ada, summary, 'Step through', 'Forward ›'))).toMatch(/^You played .+ to cell b$/);

  const replays = await pressAll(ada, summary, 'Replay');
  await dealTable(ben, DETOUR.deal, { private: true });
  expect(isWon((await typeLine(ben, [inCode(replays)])).message)).toBe(true);
  const gifs = (await pressTwice(ada, replays, 'Watch my game'))
    .map(({ message }) => message)
    .filter(({ pictures }) => pictures.length > 0);
  expect(gifs.map(framesIn)).toEqual([DETOUR.words.length + 1]);
  expect(framesIn(await pressAll(ada, replays, 'Watch the solver'))).toBe(Number(/Par (\d+)/.exec(won.text)[1]) + 1);

  expect(publicMessages()).toEqual([]);
  await ada.press(gifs[0], 'Share');
  clock.advance(60);
  expect((await pressAll(ada, gifs[0], 'Share')).text).toBe('You have just shared that.');
  expect(publicMessages().map(framesIn)).toEqual([DETOUR.words.length + 1]);
});

test('Deals jumps between the pages that hold a game, to another game, and to a number', async () => {
  const { ada } = await startWorld();
  for (const [number, options] of [[5], [6_950_001], [250, { game: 'bakers' }], [1205]]) {
    await pressAll(ada, await dealTable(ada, number, options), ...GIVE_UP);
  }
  const title = (message) => lines(message).slice(0, 2).join(': ').replace('### ', '');
  const deals = await pressAll(ada, await ask(ada, 'freecell history'), 'Deals');
  const [first, last] = [await pressAll(ada, deals, '« Lower deals'), await pressAll(ada, deals, 'Higher deals »')];
  const { message: bakers } = await ada.choose(deals, "Baker's Game");
  expect([deals, first, last, bakers].map(title)).toEqual([
    'FreeCell: Deals #1201 to #1300',
    'FreeCell: Deals #1 to #100',
    'FreeCell: Deals #6950001 to #6950100',
    "Baker's Game: Deals #201 to #300",
  ]);
  expect([labels(first).includes('« Lower deals'), labels(last).includes('Higher deals »')]).toEqual([false, false]);

  const goTo = async (typed) => (await ada.submit((await ada.press(deals, 'Go to…')).modal, typed)).message;
  expect(title(await goTo('#11,982'))).toBe('FreeCell: Deals #11901 to #12000');
  for (const typed of ['0', '1.5', '8589934592', '@everyone']) {
    expect((await goTo(typed)).text).toContain('is not a deal number');
  }
});

test('a stretch is named in the summary, and at each of its steps', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 617);
  const { message } = await typeLine(ada, ['4a', 'ab', 'ba', 'ab', 'ba', '46']);
  const summary = await pressAll(ada, message, ...GIVE_UP, 'Review');
  expect(summary.text).toContain('- Moves 2 to 5 made no progress, and cost about 4 moves');
  const first = await pressAll(ada, summary, 'Next mistake');
  expect([lines(first)[1], news(first)]).toEqual(['-# Moves 2 to 5 cost about 4 moves', '**✕ 4♥ to cell b**']);
  const last = await pressAll(ada, first, 'Forward ›', 'Forward ›', 'Forward ›');
  expect(detail(last)).toBe('Moves 2 to 5 cost about 4 moves');
  expect(detail(await pressAll(ada, last, 'Forward ›'))).toBe('I found nothing much better.');
});

test('history pages through finished games, to review or try again, and Deals draws their numbers', async () => {
  const { ada, clock } = await startWorld();
  expect((await ada.command('freecell history')).message.text).toBe('You have not finished a game yet.');
  await dealTable(ada, 1);
  await typeLine(ada, winningLine(1));
  await dealTable(ada, 2);
  await typeLine(ada, [winningLine(2).join(' ')]);
  let table = await dealTable(ada, 3);
  for (let next = 4; next <= 12; next++) {
    clock.advance(1);
    table = await pressAll(ada, table, ...GIVE_UP, `Next: #${next}`);
  }

  const { message: newest } = await ada.command('freecell history');
  expect([newest.private, newest.selects[0].options.length, lines(newest)[1]]).toEqual([
    true,
    10,
    '**FreeCell #11** · given up',
  ]);
  const oldest = await pressAll(ada, newest, 'Older');
  expect([lines(oldest).slice(1), labels(oldest)]).toEqual([
    ['**FreeCell #1** · won · 1438', '-# 10 Mar · 41 moves · 0:00'],
    ['Newer', 'Deals'],
  ]);
  const chosen = ({ customId, options }) =>
    ada.send(oldest, customId, [options[0].value]).then((answer) => answer.nextFollowUp());
  expect(lines(await chosen(oldest.selects[0]))[0]).toBe('### Review: FreeCell #1');
  expect(news(await chosen(oldest.selects[1]))).toBe('You won this before in 41 moves');

  const deals = await pressAll(ada, oldest, 'Deals');
  expect(altText(deals)).toBe('won: 1. practice: 2. given up: 3 4 5 6 7 8 9 10 11. unfinished: 12.');
  expect(lines(await pressAll(ada, deals, 'Next', 'Play #101'))[0]).toBe('**FreeCell #101** · Ada');
  expect((await ada.command('freecell stats')).message.text).toContain('Ranked wins **1** · Practice wins **1**');
});

test.each([
  { number: 1, rules: { cells: 2 }, assumed: 'FreeCell with 2', verdict: "This can't be won" },
  { number: 10, rules: { game: 'bakers' }, assumed: "Baker's Game with 4", verdict: "This can't be won" },
])('a board copied from $assumed cells keeps its rules', async ({ number, rules, assumed, verdict }) => {
  const { ada } = await startWorld();
  await dealTable(ada, number, rules);
  const summary = await pressAll(ada, (await typeLine(ada, ['1a'])).message, ...GIVE_UP, 'Review');
  expect(summary.text).toContain('could not be won from the start');
  const copy = await pressAll(ada, summary, 'Step through', 'Copy board');
  const { message } = await ada.submit((await ada.command('freecell position')).modal, inCode(copy));
  expect(lines(message).slice(1, 3)).toEqual([`**${verdict}**`, `-# I read it as ${assumed} free cells.`]);
});
