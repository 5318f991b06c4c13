import { expect, test } from 'vitest';
import { viewStats } from '../../src/app/account/stats.ts';
import { hint } from '../../src/app/play/advice.ts';
import { start } from '../../src/app/play/dealing.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { judgePosition } from '../../src/app/study/positions.ts';
import { viewReview, viewStep } from '../../src/app/study/reviews.ts';
import { deal } from '../../src/engine/deal.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { positionOf, setupAt } from '../../src/game/move-log.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import { ADA, agreeing, BEN, dealNumber, openApp, refusalOf, viewOf, win } from '../support/app.ts';
import { unmarkedPieces } from '../support/playing.ts';
import { NO_MOVES } from '../support/positions.ts';
import { freshGame, played } from '../support/random-games.ts';
import { winningLine } from '../support/winning-lines.ts';

const LINE = winningLine(617);
const along617 = (moves) => positionOf(played(freshGame(), LINE.slice(0, moves).join(' ')));
const judge = (app, position, visitor = ADA) => judgePosition(app, visitor, { text: formatBoard(position) });
const playFrom = (app, position, visitor = ADA) => start(app, visitor, { kind: 'position', setup: setupAt(position) });
const does = (app, action) => viewOf(perform(app, ADA, action));
const review = () => ({ ok: true, value: { projected: [null, null], mistakes: [] } });
const HARD = { outlook: () => ({ kind: 'unknown' }) };
const UNDECIDED = { ...HARD, longOutlook: HARD.outlook };

test('a verdict is a win with the length that hints then take, a loss, or that it cannot be told', async () => {
  const app = openApp();
  const { verdict, marked } = await viewOf(judge(app, along617(10)));
  await playFrom(app, along617(10));
  const { movesToWin } = (await viewOf(hint(app, ADA))).game.choices.advice;
  expect([verdict, marked]).toEqual([{ kind: 'winnable', moves: movesToWin }, false]);
  expect((await viewOf(judge(app, NO_MOVES))).verdict).toEqual({ kind: 'lost' });
  expect((await viewOf(judge(openApp({ searches: HARD }), NO_MOVES))).verdict).toEqual({ kind: 'lost' });
  expect((await viewOf(judge(openApp({ searches: UNDECIDED }), NO_MOVES))).verdict).toEqual({ kind: 'unknown' });
  expect(await refusalOf(judge(app, along617(42)))).toBe('alreadyWon');
});

test('a game from a position has undo, a history and a review, and touches no board or total', async () => {
  const app = openApp();
  await playFrom(app, along617(30));
  await does(app, { kind: 'line', text: LINE[30] });
  expect((await does(app, { kind: 'undo', count: 5 })).game.position).toEqual(along617(30));
  const { game, placing, next } = await viewOf(win(app, ADA, { line: LINE.slice(30) }));
  expect([game.name, game.moveCount, placing, next]).toEqual([{ kind: 'position' }, 14, undefined, undefined]);
  expect((await viewOf(viewReview(app, ADA, game.id))).length).toBe(12);

  expect((await viewOf(start(app, ADA, { kind: 'again', id: game.id }))).game.position).toEqual(along617(30));
  await does(app, { kind: 'giveUp' });
  expect((await viewOf(viewHistory(app, ADA))).games.map(({ status }) => status)).toEqual(['givenUp', 'won']);
  expect((await viewOf(viewStats(app, ADA, ADA))).totals.played).toBe(0);
  expect([...app.texts.keys()].filter((key) => !/^(player|game|history|review):/.test(key))).toEqual([]);
});

test.each([
  { which: 'its present position', made: 5, position: along617(5), practice: 'helped' },
  { which: 'an earlier position', made: 5, position: along617(2), practice: 'helped' },
  { which: 'a position of its deal that it has not reached', made: 5, position: along617(15), practice: 'helped' },
  { which: 'a late position', made: 25, position: along617(28), practice: 'helped' },
  { which: 'a late position that Redo leads to', made: 35, position: along617(38), practice: 'helped' },
  {
    which: 'a late position of another deal',
    made: 35,
    position: positionOf(played(freshGame({ deal: 1 }), winningLine(1).slice(0, -4).join(' '))),
  },
  { which: 'the next deal', made: 5, position: deal(618, rulesFor('freecell')) },
])('asking about, or playing from, $which leaves a game practice: $practice', async ({ made, position, practice }) => {
  for (const consult of [judge, playFrom]) {
    const app = openApp({ searches: UNDECIDED });
    const { game } = await dealNumber(app, ADA, 617);
    for (const text of unmarkedPieces(LINE.slice(0, made + 3))) await does(app, { kind: 'line', text });
    await does(app, { kind: 'undo', count: 3 });
    const practiceNow = async () => (await viewOf(look(app, ADA, { game: game.id }))).game.practice;
    await viewOf(consult(app, position, BEN));
    expect([await refusalOf(consult(app, position)), await practiceNow()]).toEqual([
      practice && 'needsConfirmation',
      undefined,
    ]);
    await viewOf(consult(app, position, agreeing(ADA)));
    expect(await practiceNow()).toBe(practice);
  }
});

test('a second Play from here starts from the position shown, and each game says where it came from', async () => {
  const app = openApp({ searches: { review } });
  await dealNumber(app, ADA, 617);
  const { game: won } = await viewOf(win(app, ADA));
  const { setup, source } = await viewOf(viewStep(app, ADA, won.id, 30));
  const playFromHere = async () => (await viewOf(start(app, ADA, { kind: 'position', setup, source }))).game;
  const first = await playFromHere();
  await does(app, { kind: 'line', text: LINE[30] });
  const second = await playFromHere();
  expect([second.position, second.moveCount, second.id === first.id]).toEqual([along617(30), 0, false]);
  expect(second.source).toEqual({ deal: { kind: 'number', number: 617 }, made: 30 });
});

test.each(ALL_RULES)(
  'a board copied from a review of $variant with $cells cells reads back under those rules',
  async ({ variant, cells }) => {
    const app = openApp({ searches: { ...UNDECIDED, review } });
    await dealNumber(app, ADA, 24, { variant, cells });
    await does(app, { kind: 'tap', pile: '1' });
    const { game } = await does(app, { kind: 'giveUp' });
    const { board } = await viewOf(viewStep(app, ADA, game.id, 1));
    expect((await viewOf(judgePosition(app, ADA, { text: board }))).position).toEqual(game.position);
  },
);
