import { expect, test } from 'vitest';
import { viewCard } from '../../src/app/contests/cards.ts';
import { start } from '../../src/app/play/dealing.ts';
import { look } from '../../src/app/play/moves.ts';
import { ADA, at, BEN, CAT, dealNumber, inDm, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import { cardOf, challenge, DAY, enter, finish, finishWith, openContests, pass } from '../support/contests.ts';

test('a win from elsewhere enters when its player presses the card, with its score, and its copy is then practice', async () => {
  const app = openContests();
  await dealNumber(app, inDm(CAT), 24).then(() => finishWith(app, inDm(CAT), 1000));
  const id = await challenge(app, ADA, { number: 24 });
  await enter(app, BEN, id);
  await finish(app, BEN, 5, CAT);
  expect((await cardOf(app, id)).total).toBe(1);
  await enter(app, CAT, id);
  const { rows } = await cardOf(app, id);
  expect(rows).toMatchObject([
    { player: { name: 'Cat' }, tier: 'random', wins: [{ chosen: true, score: 1000 }] },
    { player: { name: 'Ben' }, wins: [{ practice: 'copied' }] },
  ]);
});

test('after seven days the card shows its winner and number, an unfinished game no longer counts, and the button deals an ordinary game', async () => {
  const app = openContests();
  const id = await challenge(app, ADA, {});
  const closesAt = app.now() + 7000 * DAY;
  await enter(app, ADA, id);
  await finishWith(app, ADA, 700);
  expect((await enter(app, BEN, id)).game).toMatchObject({
    private: true,
    canPause: false,
    name: { kind: 'challenge' },
  });
  await pass(app, (closesAt - app.now()) / 1000 - 1);
  expect(app.channels.posts[0].view).toMatchObject({ open: true, outcome: undefined, deals: [{ kind: 'challenge' }] });

  await pass(app, 1);
  expect((await viewOf(look(app, BEN))).game.contest.counts).toBe(false);
  await finish(app, BEN);
  const closed = { open: false, total: 1, outcome: { winner: { name: 'Ada' } }, deals: [{ number: 5001 }] };
  expect([app.channels.posts[0].view, await cardOf(app, id)]).toMatchObject([closed, closed]);
  const { game } = await enter(app, CAT, id);
  expect(game).toMatchObject({ private: false, contest: undefined, practice: undefined, name: { number: 5001 } });
});

test('while a challenge is open its number is private on that server, under any rules, and enters only its own', async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { number: 24 });
  const games = [
    await dealNumber(app, ADA, 24),
    await dealNumber(app, BEN, 24, { cells: 3 }),
    await dealNumber(app, at(SOUTH, CAT), 24),
  ];
  expect(games.map(({ game }) => [game.private, !game.canPause])).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
  expect(await refusalOf(start(app, at(SOUTH, CAT), { kind: 'contest', id }))).toBe('noSuchContest');
  expect(await refusalOf(viewCard(app, at(SOUTH, CAT), id))).toBe('noSuchContest');
});
