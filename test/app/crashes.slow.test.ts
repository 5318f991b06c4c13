// The bot is killed at each write in turn, and the next start must put everything right.

import { describe, expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { REPEAT_SAFE_MS } from '../../src/app/core/channels.ts';
import { perform } from '../../src/app/play/moves.ts';
import { ADA, at, BEN, dealNumber, inDm, MODERATOR, SOUTH } from '../support/app.ts';
import {
  board,
  challenge,
  DAY,
  dayOf,
  enter,
  finish,
  HOUR,
  nearlyWin,
  openContests,
  pass,
  playToday,
  postsOf,
  reopen,
  rowsNaming,
  scores,
  tournament,
  winToday,
} from '../support/contests.ts';

const isWrite = (operation) => operation === 'set' || operation === 'delete';

/** Another process, on a copy of the database and of the clock, with channels of its own. */
function copyOf(app) {
  const copy = openContests({ texts: new Map(app.texts) });
  copy.clock.set(new Date(app.now()).toISOString());
  copy.channels.posts.push(...structuredClone(app.channels.posts));
  return copy;
}

/** Does `attempt` once for each of its writes, dying there, and once to the end. Gives what each next start made of it. */
async function dieAtEachWrite(app, attempt, downSeconds = 30) {
  const recovered = [];
  for (let died = true; died; ) {
    const doomed = copyOf(app);
    let writes = 0;
    doomed.intercept = (operation) => {
      if (isWrite(operation) && ++writes > recovered.length) throw new Error('killed');
    };
    await attempt(doomed).catch((error) => expect(error.message).toBe('killed'));
    doomed.errors.length = 0;
    died = writes > recovered.length;
    recovered.push(reopen(doomed));
    for (const seconds of [downSeconds, 30]) await pass(recovered.at(-1), seconds);
  }
  return recovered;
}

const CONTESTS = {
  async daily(app) {
    await setUp(app, MODERATOR, { channel: 'daily' });
    await playToday(app, ADA);
  },
  async duel(app) {
    const id = await challenge(app, ADA, { opponent: BEN });
    await enter(app, BEN, id).then(() => finish(app, BEN));
    await enter(app, ADA, id);
  },
  tournament: async (app) => enter(app, ADA, await tournament(app, { deals: 2 })),
};

test.each(Object.keys(CONTESTS))(
  'a %s win is credited wholly or not at all, whichever write is the last before a crash',
  async (kind) => {
    const app = openContests();
    await CONTESTS[kind](app);
    const winning = await nearlyWin(app, ADA);
    await pass(app);
    const recovered = await dieAtEachWrite(app, (doomed) => perform(doomed, ADA, winning));

    // A message may go out a little later for the crash.
    const untimed = (text) => text.replace(/"(startedAt|from|until|at)":\d+(?=,"(state|until|contests)"|}]}}$)/g, '');
    const stateOf = ({ texts, channels }) => [
      new Map([...texts].map(([key, text]) => [key, /^(channel|contest):/.test(key) ? untimed(text) : text])),
      channels.posts.map(({ view }) => view),
    ];
    const [before, after] = [app, recovered.at(-1)].map(stateOf);
    // The first write is the task, and the second saves the win.
    expect(recovered.map(stateOf)).toEqual([before, before, ...Array(recovered.length - 2).fill(after)]);
    expect(recovered.length).toBeGreaterThan(12);
    const [{ view }] = recovered[2].channels.posts;
    expect(scores(view.server?.today ?? view).flat()).toContain('Ada');
    expect([
      (await board(recovered[2], 'best')).flat().includes('Ada'),
      postsOf(recovered[2], 'result').length,
    ]).toEqual([true, kind === 'duel' ? 1 : 0]);
  },
);

test('forgetting leaves no trace and costs nobody else anything, after a crash at any write, or was not begun', async () => {
  const app = openContests();
  const leaver = { ...BEN, name: 'Forgettable' };
  for (const visitor of [ADA, leaver]) await winToday(app, visitor);
  await viewDaily(app, at(SOUTH, leaver));
  await challenge(app, ADA, { number: 24, opponent: leaver });
  await challenge(app, inDm(leaver), {});
  await enter(app, leaver, await tournament(app, { deals: 2 })).then(() => finish(app, leaver));
  await removeScores(app, at(SOUTH, MODERATOR), leaver.id);

  const recovered = await dieAtEachWrite(app, (doomed) => forget(doomed, leaver));
  const before = rowsNaming(app, leaver);
  // It has begun once the player's record says so, which comes after their used tries and the task.
  const begun = recovered.findIndex((next) => rowsNaming(next, leaver).length === 0);
  expect(recovered.map((next) => rowsNaming(next, leaver))).toEqual(
    recovered.map((_, index) => (index < begun ? before : [])),
  );
  expect([begun, recovered.length > 30]).toEqual([6, true]);
  for (const next of recovered.slice(begun)) {
    expect([await board(next, 'daily'), JSON.stringify(next.channels.posts).includes('Forgettable')]).toEqual([
      [['Ada', 1000]],
      false,
    ]);
  }
});

test('a deal that failed to save is no attempt', async () => {
  const recovered = await dieAtEachWrite(openContests(), (doomed) => dealNumber(doomed, ADA, 24));
  const reasons = [];
  for (const next of recovered) reasons.push((await dealNumber(next, ADA, 24)).game.practice);
  expect(reasons).toEqual([undefined, undefined, undefined]);
});

describe.each([5, REPEAT_SAFE_MS / 1000 - 1, HOUR])('a kill at any write, and a start %i s later,', (seconds) => {
  test('leave one daily post, which is kept up to date', async () => {
    const app = openContests();
    await setUp(app, MODERATOR, { channel: 'daily' });
    const recovered = await dieAtEachWrite(app, (doomed) => pass(doomed, 12 * HOUR), seconds);
    expect(recovered.length).toBeGreaterThan(4);
    for (const next of recovered) {
      await winToday(next, ADA);
      await pass(next);
      await pass(next, DAY);
      const posts = postsOf(next, 'daily').map(({ view }) => [
        view.day - dayOf('2030-03-10'),
        scores(view.server.today),
      ]);
      expect(posts).toEqual([
        [0, []],
        [1, [['Ada', 1000]]],
        [2, []],
      ]);
    }
  });

  test("leave one announcement of a duel's result", async () => {
    const app = openContests();
    await CONTESTS.duel(app);
    await finish(app, ADA);
    const recovered = await dieAtEachWrite(app, (doomed) => pass(doomed, 0), seconds);
    expect(recovered.length).toBeGreaterThan(4);
    for (const next of recovered) {
      await pass(next, 8 * DAY);
      expect(postsOf(next, 'result')).toHaveLength(1);
    }
  });

  test('leave one reminder', async () => {
    const app = openContests();
    await setUp(app, MODERATOR, { channel: 'daily' });
    await setReminder(app, ADA);
    const recovered = await dieAtEachWrite(app, (doomed) => pass(doomed, 8 * HOUR), seconds);
    expect(recovered.map((next) => postsOf(next, 'reminder').length)).toEqual(Array(5).fill(1));
  });
});
