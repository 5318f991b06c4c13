import { expect, test } from 'vitest';
import { english } from '../../src/text/en/index.ts';
import {
  altText,
  ask,
  dealTable,
  detail,
  figures,
  labels,
  lines,
  news,
  pressAll,
  pressTwice,
  typeLine,
  visible,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';
import { movesOn } from '../transport/helpers.ts';
import { winOnce } from './helpers.ts';

const said = (message) => [news(message), detail(message)];
const rowsOf = ({ rows }) => rows.map((row) => visible(row.map(({ label }) => label).join(' ')));

test('a first game teaches a tip a move, between the picture and the buttons, up to a dead end', async () => {
  const { ada } = await startWorld();
  const table = await dealTable(ada, 617);
  expect([lines(table)[0], figures(table)]).toEqual([
    '**FreeCell #617** · Ada',
    'Moves 0 · 0:00 · Score 0 · Max run 5',
  ]);
  expect(table.components.map(({ type }) => type)).toEqual([10, 12, 10, 1, 1, 1, 1, 1, 1]);
  expect(rowsOf(table)).toEqual(['a b c d', 'J♦ K♠ K♣ 4♥', 'J♣ 6♣ J♥ Q♥', 'How to play', 'Undo Hint Type More']);
  expect(table.rows[1].slice(0, 2)).toMatchObject([
    { label: 'J♦\uFE0E', style: 4 },
    { label: 'K♠\uFE0E', style: 2 },
  ]);

  const [tables, { tips }] = [[table], english];
  for (const label of ['J♥', '2♣', 'J♦', 'J♣', 'K♣']) tables.push(await pressAll(ada, tables.at(-1), label));
  expect(tables.map(said)).toEqual([
    ['Tap a button to move its card', tips.goal],
    ['J♥ to cell a', tips.cells],
    ['2♣ to cell b', tips.alternateColours],
    ['J♦ to cell c', tips.aces],
    ['J♣ to Q♥', tips.correct],
    ['**No moves left**', 'Press Undo, or More to restart.'],
  ]);
  expect(labels(tables.at(-1))).toEqual(['How to play', 'Undo', 'Hint', 'Type', 'More']);
  expect(said(await pressAll(ada, tables.at(-1), 'More'))).toEqual([
    '**No moves left**',
    'New deal keeps this one in /freecell games.',
  ]);

  const seahaven = await dealTable(ada, 1, { game: 'seahaven' });
  expect(altText(seahaven)).toMatch(/^Cells: a empty, b 2♥, c 6♥, d empty\. Home: empty\. Column 1: J♦ .* Column 0: /);
  expect(said(seahaven)).toEqual(['Tap a button to move its card', 'Your last game is kept in /freecell games.']);
});

test('arrows, Undo, Redo and the menu say what they did, and a run is named with its length', async () => {
  const { ada } = await startWorld();
  await winOnce(ada);
  const tables = [await dealTable(ada, 617)];
  expect(rowsOf(tables[0])[3]).toBe('→ Elsewhere');
  expect(tables[0].selects[0].options.map(({ label }) => visible(label))).toEqual([
    'J♣ to cell a',
    'Q♥ to K♠',
    'Q♥ to cell a',
  ]);
  for (const label of ['J♣', '→ Cell', 'Undo', 'Redo', 'Undo']) tables.push(await pressAll(ada, tables.at(-1), label));
  expect(tables.slice(1, 5).map(news)).toEqual(['J♣ to Q♥', 'J♣ to cell a', 'Undid J♣ to cell a', 'J♣ to cell a']);
  expect([labels(tables[2]).includes('→ Q♥'), altText(tables[3])]).toEqual([true, altText(tables[0])]);
  const chosen = (await ada.choose(tables.at(-1), 'Q♥ to K♠')).message;
  expect(said(chosen)).toEqual(['Q♥ to K♠', 'Next home: A♣ A♦ A♥ A♠']);
  await pressAll(ada, chosen, 'Undo');

  const line = winningLine(617);
  expect(detail((await typeLine(ada, line.slice(0, 8))).message)).toBe('10♠ fits J♥ once you can move 2 cards.');
  const { message } = await typeLine(ada, line.slice(8, 18));
  expect(labels(await pressAll(ada, message, '9♦'))).toContain('→ Empty ×2');
});

test('a correction that has no room in its row is at the top of the menu, and is as free as a button', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 617);
  const { message } = await typeLine(ada, winningLine(617).slice(0, 36));
  const tables = [];
  for (const label of labels(message).filter((card) => /^\w+[♣♦♥♠]$/.test(card))) {
    tables.push(await pressAll(ada, await ask(ada, 'freecell play'), label));
    if (tables.at(-1).selects[0].options[0].value.startsWith('correct')) break;
    await ada.command('undo');
  }
  const [{ label }] = tables.at(-1).selects[0].options;
  const { message: corrected } = await ada.choose(tables.at(-1), label);
  expect([`→ ${news(corrected).split(' · ')[0]}`, movesOn(corrected)]).toEqual([
    visible(label),
    movesOn(tables.at(-1)),
  ]);
});

test('a press on cards that have moved changes nothing, and redraws its message as the game stands', async () => {
  const { ada, rows } = await startWorld();
  const old = await pressAll(ada, await dealTable(ada, 617), '4♥');
  const more = await pressAll(ada, old, 'More');
  const [restart, giveUp] = [await pressAll(ada, more, 'Restart'), await pressAll(ada, more, 'Give up')];
  const { message: now } = await typeLine(ada, ['46', '2b']);
  const before = await rows();
  const presses = [
    ...['J♦', 'Undo', 'Hint', 'Type', 'More'].map((label) => [old, label]),
    ...['Pause', 'Bring to bottom'].map((label) => [more, label]),
    [restart, 'Yes, restart'],
    [giveUp, 'Yes, give up'],
  ];
  for (const [message, label] of presses) {
    const redrawn = await pressAll(ada, message, label);
    expect([news(redrawn), altText(redrawn), redrawn.id]).toEqual([
      'That button was out of date',
      altText(now),
      old.id,
    ]);
  }
  expect(await rows()).toEqual(before);

  await (await typeLine(ada, winningLine(617).slice(3))).nextEdit();
  for (const [message, label] of presses) {
    expect(detail(await pressAll(ada, message, label))).toBe('This game is over · Nothing was changed.');
  }
});

test('a double press acts once, and leaves the first answer showing', async () => {
  const { ada, discord } = await startWorld();
  const table = await dealTable(ada, 617);
  async function twice(message, label) {
    await pressTwice(ada, message, label);
    return discord.latest(table);
  }
  const tapped = await twice(table, '4♥');
  expect([figures(tapped).slice(0, 7), news(tapped)]).toEqual(['Moves 1', '4♥ to cell a']);
  const hinted = await twice(tapped, 'Hint');
  expect(detail(hinted)).toBe('Practice game: you have had help.');

  const restarted = await twice(await pressAll(ada, hinted, 'More', 'Restart'), 'Yes, restart');
  expect([altText(restarted), news(restarted)]).toEqual([altText(table), 'You gave this deal up before']);
  const dealt = await twice(await pressAll(ada, restarted, 'More'), 'New deal');
  expect(detail(dealt)).toBe('Your last game is kept in /freecell games.');
  expect((await ada.command('freecell stats')).message.text).toMatch(/Played \*\*1\*\*.*2 games in progress/s);
});

test("another person's press is answered in private with the same deal", async () => {
  const { ada, ben, rows, discord } = await startWorld();
  const table = await dealTable(ada, 617, { cells: 3 });
  const before = await rows();
  const message = await pressAll(ben, table, '4♥');
  expect([message.private, await rows(), discord.latest(table).version]).toEqual([true, before, table.version]);
  expect(lines(await pressAll(ben, message, 'Play this deal'))[0]).toBe('**FreeCell #617 · 3 cells** · Ben');
});

test('a paused table stops the clock and shows no card anywhere, and a table can move to the bottom', async () => {
  const { ada, clock } = await startWorld();
  const moved = await pressAll(ada, await dealTable(ada, 617), '4♥');
  clock.advance(7);
  const paused = await pressAll(ada, moved, 'More', 'Pause');
  clock.advance(100);
  const views = [paused, await pressAll(ada, moved, 'J♦'), await pressAll(ada, paused, 'More')];
  for (const command of ['freecell play', 'undo', 'hint']) views.push((await ada.command(command)).message);
  for (const view of views) {
    expect([news(view), JSON.stringify(view.components)]).toEqual([
      'Paused',
      expect.not.stringMatching(/[♣♦♥♠]|1:tap/),
    ]);
  }
  const resumed = await pressAll(ada, paused, 'Resume');
  expect(figures(resumed)).toMatch(/^Moves 1 · 0:07 /);

  const answer = await ada.press(await pressAll(ada, resumed, 'More'), 'Bring to bottom');
  const below = await answer.nextFollowUp();
  expect([lines(answer.message).length, answer.message.buttons, below.private]).toEqual([1, [], false]);
  expect(news(await pressAll(ada, below, 'J♦'))).toBe('J♦ to cell b');
});

test('More says what a restart would cost in a duel, and offers none in a tournament', async () => {
  const { ada, ben } = await startWorld();
  const duel = (await ada.command('freecell challenge', { opponent: ben, number: 617 })).message;
  const table = await (await ben.press(duel, 'Play this deal')).nextFollowUp();
  expect(detail(await pressAll(ben, table, '4♥', 'More', 'Restart'))).toBe('It also counts as a loss in the contest.');

  const card = (await ada.command('freecell-admin tournament', { deals: 2 })).message;
  const round = await (await ben.press(card, 'Play next')).nextFollowUp();
  expect(labels(round)).not.toContain('Hint');
  await typeLine(ben, ['1a']);
  expect(labels(await pressAll(ben, await ask(ben, 'freecell play'), 'More')).slice(0, 2)).toEqual([
    'New deal',
    'Give up',
  ]);
});
