// One clock, one score, and ranked or practice.

import { expect, test } from 'vitest';
import { viewStats } from '../../src/app/account/stats.ts';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { replay } from '../../src/app/study/replays.ts';
import { ADA, BEN, dealNumber, NO_PICTURES, openApp, viewOf, win } from '../support/app.ts';
import {
  board,
  cardOf,
  challenge,
  enter,
  finishWith,
  giveUp,
  HOUR,
  openContests,
  playToday,
  scores,
} from '../support/contests.ts';
import { winningLine } from '../support/winning-lines.ts';

const types = (app, visitor, moves) => perform(app, visitor, { kind: 'line', text: moves.join(' ') });
const statsOf = (app) => viewOf(viewStats(app, ADA, ADA));

test('a win made with a Pause enters a later duel with the score that it was shown', async () => {
  const app = openContests();
  await dealNumber(app, ADA, 617);
  await perform(app, ADA, { kind: 'pause' });
  app.clock.advance(HOUR);
  await perform(app, ADA, { kind: 'resume' });
  const { game } = await viewOf(win(app, ADA, { seconds: 10 }));
  const id = await challenge(app, ADA, { number: 617, opponent: BEN });
  await enter(app, BEN, id);
  await finishWith(app, BEN, 1000);
  const card = await cardOf(app, id);
  expect([game.score, scores(card), card.outcome.winner.name]).toEqual([
    1431,
    [
      ['Ada', 1431],
      ['Ben', 1000],
    ],
    'Ada',
  ]);
});

test('a daily game left open for 40 minutes is charged two, on its table and in the standings', async () => {
  const app = openApp();
  await playToday(app, ADA);
  const { game } = await viewOf(win(app, ADA, { seconds: 2400 }));
  expect([game.seconds, game.score]).toEqual([120, 1520 - 2 * game.moveCount - 60]);
  for (const name of ['daily', 'week', 'best']) expect(await board(app, name)).toEqual([['Ada', game.score]]);
});

test('bringing a game back, however often, adds nothing to the two minutes of a break', async () => {
  const app = openApp();
  await dealNumber(app, ADA, 617);
  for (const see of [resume, look, resume, (_, visitor) => dealNumber(app, visitor, 617)]) {
    app.clock.advance(HOUR);
    await see(app, ADA);
  }
  expect((await viewOf(win(app, ADA))).game.seconds).toBe(120);
});

test.each([
  { practice: 'pasted', play: (app) => types(app, ADA, winningLine(28527)) },
  { practice: 'helped', play: (app) => hint(app, ADA).then(() => win(app, ADA, { seconds: 0 })) },
  {
    practice: 'seen',
    play: (app) =>
      giveUp(app, ADA)
        .then(() => dealNumber(app, ADA, 28527))
        .then(() => win(app, ADA, { seconds: 0 })),
  },
])('a $practice win sets no record and has no rank', async ({ practice, play }) => {
  const app = openApp();
  await dealNumber(app, ADA, 617);
  await win(app, ADA, { seconds: 100 });
  await dealNumber(app, ADA, 28527);
  expect(await viewOf(play(app))).toMatchObject({ game: { status: 'won', score: 1478, practice }, placing: undefined });
  expect(await statsOf(app)).toMatchObject({
    records: { score: 1386, moves: 42, seconds: 100 },
    totals: { won: 2, practice: 1 },
  });
  expect(await board(app, 'best')).toEqual([['Ada', 1386]]);
});

test("the solver's win, watched and then typed in two halves, is practice, and keeps its first reason", async () => {
  const app = openApp({ searches: NO_PICTURES });
  await dealNumber(app, ADA, 617);
  await viewOf(replay(app, ADA, (await viewOf(giveUp(app, ADA))).game.id, 'solver'));
  expect((await dealNumber(app, ADA, 617)).game.practice).toBe('seen');
  await hint(app, ADA);
  await types(app, ADA, winningLine(617).slice(0, 21));
  expect((await viewOf(types(app, ADA, winningLine(617).slice(21)))).game).toMatchObject({
    status: 'won',
    practice: 'seen',
  });
  expect(await statsOf(app)).toMatchObject({ records: undefined, totals: { won: 1, practice: 1 } });
});

test('a repeat in a duel is called practice at once, is given no score to beat, and loses for that reason', async () => {
  const app = openContests();
  await dealNumber(app, BEN, 24).then(() => giveUp(app, BEN));
  const id = await challenge(app, ADA, { number: 24, opponent: BEN });
  await enter(app, ADA, id).then(() => finishWith(app, ADA, 1000));
  expect(await enter(app, BEN, id)).toMatchObject({ game: { practice: 'seen' }, note: { toBeat: undefined } });
  await finishWith(app, BEN, 1030);
  expect((await cardOf(app, id)).outcome).toMatchObject({ winner: { name: 'Ada' }, reason: 'practice' });
});

test('a long line in a contest waits for its player to agree, and is dropped if they move instead', async () => {
  const app = openApp();
  await viewOf(start(app, ADA, { kind: 'contest', id: await challenge(app, BEN, { number: 617 }) }));
  const paste = async () => (await types(app, ADA, winningLine(617))).refusal;
  const agree = () => viewOf(perform(app, ADA, { kind: 'playProposed' }));
  expect(await paste()).toMatchObject({ kind: 'needsConfirmation', asked: 'paste', cost: { contest: true } });
  await types(app, ADA, ['1a']);
  expect(await agree()).toMatchObject({ note: { why: 'stale' }, game: { moveCount: 1, practice: undefined } });

  await perform(app, ADA, { kind: 'undo', count: 1 });
  await paste();
  expect((await agree()).game).toMatchObject({ status: 'won', practice: 'pasted' });
});
