import { expect, test, vi } from 'vitest';
import { look } from '../../src/app/play/moves.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { viewReview } from '../../src/app/study/reviews.ts';
import { WorkersBusy } from '../../src/workers/pool.ts';
import { ADA, BEN, CAT, dealNumber, inDm, openApp, viewOf, win } from '../support/app.ts';
import { winningLine } from '../support/winning-lines.ts';

const solverTakes = (par) => ({ par: () => ({ par, moves: [] }) });

async function win617(app, visitor, wasted = 0) {
  await dealNumber(app, visitor, 617);
  const line = [
    winningLine(617)[0],
    ...Array(wasted / 2)
      .fill(['ab', 'ba'])
      .flat(),
    ...winningLine(617).slice(1),
  ];
  const { view, events } = (await win(app, visitor, { line })).value;
  return { shown: view.game, later: (await events.find(({ kind }) => kind === 'tableMayChange').table)?.game };
}

test('par is sought after the win is shown, and saved whether or not a front end waits for it', async () => {
  const app = openApp({ searches: solverTakes(39) });
  const { shown, later } = await win617(app, ADA);
  expect([shown.par, later.par, (await viewOf(viewHistory(app, ADA))).games[0].par]).toEqual([undefined, 39, 39]);
  expect((await look(app, ADA)).value.events).toEqual([]);
});

test("par is never above the player's own win, their earlier one, or one on the server's board", async () => {
  const app = openApp({ searches: solverTakes(50) });
  const wins = [
    await win617(app, ADA),
    await win617(app, inDm(ADA), 4),
    await win617(app, BEN, 4),
    await win617(app, inDm(CAT), 10),
  ];
  expect(wins.map(({ later }) => [later.moveCount, later.par])).toEqual([
    [42, 42],
    [46, 42],
    [46, 42],
    [52, 50],
  ]);
});

test('a review that finds a shorter win lowers par', async () => {
  const review = () => ({ ok: true, value: { projected: [39, ...Array(46).fill(46)], mistakes: [] } });
  const app = openApp({ searches: { ...solverTakes(42), review } });
  const { later } = await win617(app, ADA, 4);
  const reviewed = await viewOf(viewReview(app, ADA, later.id));
  expect([later.par, reviewed.game.par, (await viewOf(look(app, ADA))).game.par]).toEqual([42, 39, 39]);
});

test('a solver that was too busy is asked again when the win is next shown', async () => {
  const par = vi.fn(solverTakes(39).par).mockRejectedValueOnce(new WorkersBusy());
  const app = openApp({ searches: { par } });
  expect((await win617(app, ADA)).later).toBeUndefined();
  await look(app, ADA).then(() => app.idle());
  expect((await viewOf(look(app, ADA))).game.par).toBe(39);
});
