import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setUp } from '../../src/app/contests/set-up.ts';
import { runDueTasks } from '../../src/app/jobs.ts';
import { at, MODERATOR, openApp, viewOf } from '../support/app.ts';
import { DAY } from '../support/contests.ts';

test('a rush of posts makes one query at a time, which is all that a move can wait behind', async () => {
  const app = openApp();
  const servers = Array.from({ length: 30 }, (_, index) => String(900 + index));
  for (const server of servers) await viewOf(setUp(app, at(server, MODERATOR), { channel: server }));
  app.clock.advance(DAY);

  let [inHand, most] = [0, 0];
  app.intercept = async () => {
    most = Math.max(most, ++inHand);
    await setImmediate();
    inHand--;
  };
  await runDueTasks(app);

  expect(app.channels.posts).toHaveLength(2 * servers.length);
  expect(most).toBe(1);
});
