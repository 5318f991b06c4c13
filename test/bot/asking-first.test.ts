import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import {
  altText,
  ask,
  currentGame,
  dealTable,
  detail,
  enter,
  GIVE_UP,
  labels,
  lines,
  news,
  pressAll,
  solution,
  typeLine,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';
import { winInARow, winOnce } from './helpers.ts';

const said = (message) => [news(message), detail(message)];
const runOf = async (person) => Number(/Wins in a row \*\*(\d+)/.exec((await ask(person, 'freecell stats')).text)[1]);
const practiceOf = async (world) => (await currentGame(world, world.ada)).practice;

/** Ada has won three in a row, and has dealt a fourth. */
async function onARun() {
  const world = await startWorld();
  const won = await winInARow(world, world.ada, 3);
  return { world, ada: world.ada, table: await enter(world.ada, won, 'New deal') };
}

async function inAChallenge() {
  const world = await startWorld();
  await winOnce(world.ada);
  const table = await enter(world.ada, await ask(world.ada, 'freecell challenge', { number: 617 }));
  return { world, ada: world.ada, table };
}

test('in a contest a hint asks first, by button or by command', async () => {
  const { world, ada, table } = await inAChallenge();
  const questions = [await pressAll(ada, table, 'Hint'), await ask(ada, 'hint')];
  expect(questions.map(said)).toEqual(
    Array(2).fill(['A hint makes this a practice game', 'Practice wins rank last in the contest.']),
  );
  const kept = await pressAll(ada, questions[0], 'No thanks');
  expect([labels(kept), await practiceOf(world)]).toEqual([labels(table), undefined]);
  const hinted = await pressAll(ada, questions[1], 'Show hint');
  expect([detail(hinted), labels(hinted).includes('Play hint')]).toEqual(['Practice game: you have had help.', true]);
  expect(labels(await pressAll(ada, hinted, 'Play hint', 'Undo', 'Hint'))).toContain('Play hint');
});

test('in a contest a pasted line asks first, and is then played without being typed again', async () => {
  const { world, ada, table } = await inAChallenge();
  const paste = async (message) =>
    (await ada.submit((await ada.press(message, 'Type')).modal, winningLine(617).join(' '))).message;
  const question = await paste(table);
  expect([question.id, altText(question), news(question)]).toEqual([
    table.id,
    altText(table),
    'Pasting makes this a practice game',
  ]);
  const kept = await pressAll(ada, question, 'No thanks');
  expect(await practiceOf(world)).toBeUndefined();
  expect(said(await pressAll(ada, await paste(kept), 'Play them'))).toEqual([
    '**You won!**',
    'Practice game: the moves were pasted.',
  ]);
});

test('whatever would end three wins in a row says so first, and changes nothing if declined', async () => {
  const { world, ada, table } = await onARun();
  const moved = await pressAll(ada, table, labels(table)[0]);
  const line = solution((await currentGame(world, ada)).start.number);
  const ends = 'This ends your 3 wins in a row.';
  for (const path of [['Hint'], ['More', 'Restart'], ['More', 'Give up']]) {
    expect(detail(await pressAll(ada, moved, ...path))).toBe(ends);
  }
  expect(detail(await pressAll(ada, moved, 'More'))).toBe('New deal ends your 3 wins in a row.');
  await ada.command('undo');
  expect(detail(await ask(ada, 'freecell move', { moves: line.join(' ') }))).toBe(ends);

  const list = await ask(ada, 'freecell games');
  const listed = await ada.send(list, list.selects[1].customId, [list.selects[1].options[0].value]);
  const questions = [
    await ask(ada, 'freecell new'),
    await pressAll(ada, await ask(ada, 'freecell settings'), 'Coach: off'),
  ];
  for (const { text } of [listed.message, ...questions]) expect(text).toContain('This ends your **3 wins in a row**.');
  for (const question of questions) expect((await pressAll(ada, question, 'Cancel')).text).toBe('Nothing was changed.');
  expect(await runOf(ada)).toBe(3);
  expect(news((await typeLine(ada, line)).message)).toBe('4 wins in a row');
});

test('a new deal that ends a run is dealt once it is confirmed, and only once', async () => {
  const { ada, table } = await onARun();
  const asked = await ada.press(await pressAll(ada, table, 'More'), 'New deal');
  const question = await asked.nextFollowUp();
  expect([labels(asked.message), question.private, await runOf(ada)]).toEqual([labels(table), true, 3]);
  const dealt = await enter(ada, question, 'Go ahead');
  expect([dealt.private, altText(dealt) === altText(table), await runOf(ada)]).toEqual([false, false, 0]);
  expect((await pressAll(ada, question, 'Go ahead')).text).toContain('That question has been answered');
});

test('the coach is switched on once its cost is confirmed', async () => {
  const { ada } = await onARun();
  const question = await pressAll(ada, await ask(ada, 'freecell settings'), 'Coach: off');
  const settings = await pressAll(ada, question, 'Go ahead');
  expect([settings.id, labels(settings).includes('Coach: on')]).toEqual([question.id, true]);
});

test('a pasted position asks before it makes another game practice', async () => {
  const world = await startWorld();
  const { ada } = world;
  await dealTable(ada, 28527);
  const board = formatBoard(deal(28527, rulesFor('freecell')));
  const { message: aboutPosition } = await ada.submit((await ada.command('freecell position')).modal, board);
  expect([aboutPosition.text, await practiceOf(world)]).toEqual([
    'You are still playing these cards in **FreeCell #28527**. If I help you with them, a win there counts only as practice.',
    undefined,
  ]);
  const verdict = await pressAll(ada, aboutPosition, 'Go ahead');
  expect([verdict.id, detail(verdict), await practiceOf(world)]).toEqual([
    aboutPosition.id,
    'Your own game of these cards is now a practice game.',
    'helped',
  ]);
});

/** Ada has given up a position, and has since dealt the game that it comes from. */
async function withTwinGames() {
  const world = await startWorld();
  const { ada } = world;
  const board = formatBoard(deal(28527, rulesFor('freecell')));
  const { message: verdict } = await ada.submit((await ada.command('freecell position')).modal, board);
  const over = await pressAll(ada, verdict, 'Play from here', ...GIVE_UP);
  await dealTable(ada, 28527);
  return { world, ada, verdict, over };
}

test('a review asks before it makes another game practice, from a button or a menu', async () => {
  const { world, ada, over } = await withTwinGames();
  const history = await ask(ada, 'freecell history');
  const fromMenu = await (await ada.choose(history, history.selects[0].options[0].value)).nextFollowUp();
  const fromButton = await pressAll(ada, over, 'Review');
  expect([labels(fromMenu), labels(fromButton), await practiceOf(world)]).toEqual([
    ['Go ahead', 'Cancel'],
    ['Go ahead', 'Cancel'],
    undefined,
  ]);

  expect(lines(await enter(ada, fromMenu, 'Go ahead'))[0]).toBe('### Review: FreeCell position');
  const review = await pressAll(ada, fromButton, 'Go ahead');
  expect([review.id, lines(review)[0]]).toEqual([fromButton.id, '### Review: FreeCell position']);
  expect(detail(await ask(ada, 'freecell play'))).toBe('Practice game: you have had help.');
});

test('a question whose answer is a public table keeps no buttons', async () => {
  const { ada, verdict } = await withTwinGames();
  const answer = await ada.press(await pressAll(ada, verdict, 'Play from here'), 'Go ahead');
  expect([answer.message.buttons, (await answer.nextFollowUp()).private]).toEqual([[], false]);
});
