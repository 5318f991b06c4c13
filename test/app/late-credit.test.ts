// A result that is on its way while its card is redrawn, or its contest closes.

import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setUp } from '../../src/app/contests/set-up.ts';
import { ADA, BEN, MODERATOR } from '../support/app.ts';
import {
  challenge,
  DAY,
  enter,
  finish,
  openContests,
  pass,
  postsOf,
  reopen,
  scores,
  winToday,
} from '../support/contests.ts';

const isContestWrite = (operation, key) => operation === 'set' && key.startsWith('contest:');

test('a win that a crash left uncredited is entered before a duel that closed meanwhile is announced', async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { opponent: BEN });
  await enter(app, BEN, id).then(() => finish(app, BEN, 600));
  await enter(app, ADA, id);
  app.intercept = (operation, key) => isContestWrite(operation, key) && Promise.reject(new Error('killed'));
  await finish(app, ADA, 60);
  app.errors.length = 0;

  const next = reopen(app);
  // Her record is the slower to arrive.
  next.intercept = (_, key) => key.startsWith('player:') && turn();
  await pass(next, 8 * DAY);
  await pass(next);
  expect(postsOf(next, 'result').map(({ view }) => view.outcome.winner.name)).toEqual(['Ada']);
});

const WINS = {
  async card(app) {
    await enter(app, ADA, await challenge(app, BEN, {}));
    return () => finish(app, ADA);
  },
  async daily(app) {
    await setUp(app, MODERATOR, { channel: 'daily' });
    return () => winToday(app, ADA);
  },
};

test.each(Object.keys(WINS))(
  'a %s that falls due for redrawing while a win is being saved shows that win',
  async (kind) => {
    const app = openContests();
    const win = await WINS[kind](app);
    const redraws = [];
    app.intercept = async (operation, key) => {
      if (!isContestWrite(operation, key)) return;
      redraws.push(pass(app));
      await turn();
    };
    await win();
    await Promise.all(redraws);
    await pass(app);
    const [{ view }] = postsOf(app, kind);
    expect(scores(view.server?.today ?? view).flat()).toContain('Ada');
  },
);
