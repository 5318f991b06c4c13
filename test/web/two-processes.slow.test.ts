import { expect, onTestFinished, test } from 'vitest';
import { dealTable } from '../support/playing.ts';
import { POSTGRES_BIN, startPostgres } from '../support/postgres.ts';
import { linkFrom, openTable, sessionFor, startLiveWorld } from './live-world.ts';

test.runIf(POSTGRES_BIN)('behind a balancer, any process serves a link, a socket or a resent move', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const url = await postgres.newDatabase();
  const [one, two] = [await startLiveWorld({ url }), await startLiveWorld({ url })];
  const session = await sessionFor(two.port, await linkFrom(one.ada, await dealTable(one.ada, 2)));
  const [onOne, onTwo] = [await openTable(one.port, session), await openTable(two.port, session)];

  const move = onOne.request({ kind: 'move', word: '1a' });
  await Promise.all([onOne.submit(move), onTwo.submit(move)]);
  await onTwo.act({ kind: 'undo', count: 1 });
  await onOne.until(({ game }) => game.moveCount === 2);
  expect(await onTwo.submit(move)).toMatchObject({ table: { game: { moveCount: 2, history: { moves: [] } } } });

  await one.ada.command('freecell move', { moves: '2a' });
  expect((await onTwo.until(({ game }) => game.moveCount === 3)).game.history.moves).toEqual(['2a']);
});
