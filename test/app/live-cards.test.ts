// A card in a channel ends up showing its contest as it stands, in whatever order a win, an answer and an edit fall.

import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keepCardLive, viewCard } from '../../src/app/contests/cards.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { ADA, at, BEN, dealNumber, MODERATOR, SOUTH, viewOf } from '../support/app.ts';
import {
  cardOf,
  challenge,
  enter,
  finishWith,
  giveUp,
  keepLive,
  openContests,
  pass,
  playToday,
  scores,
} from '../support/contests.ts';
import { held } from '../support/held.ts';

/** Holds the next read or write of this kind of row. */
function holdNext(app, operation, prefix) {
  const stall = held(() => {});
  app.intercept = (made, key) => {
    if (made !== operation || !key.startsWith(prefix)) return;
    app.intercept = undefined;
    return stall.run();
  };
  return stall;
}

test('a win that comes while a new card is on its way is drawn on it', async () => {
  const app = openContests();
  const view = await viewOf(postChallenge(app, ADA, { number: 24 }));
  await enter(app, BEN, view.id);
  await finishWith(app, BEN, 1200);
  await keepLive(app, view);
  await pass(app);
  expect(scores(app.channels.posts[0].view)).toEqual([['Ben', 1200]]);
});

test("a press whose answer lands after the bot's own edit does not leave the older card showing", async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { number: 24 });
  await enter(app, BEN, id);
  const { view, events } = (await viewCard(app, ADA, id)).value;
  await finishWith(app, BEN, 1200);
  await pass(app);

  const [card] = app.channels.posts;
  card.view = view;
  expect(events).toEqual([{ kind: 'cardShown', card: view }]);
  await keepCardLive(app, view, { channel: 'cards', message: '1' });
  await pass(app);
  expect(scores(card.view)).toEqual([['Ben', 1200]]);
});

test('a card that is still true when it arrives costs no edit', async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { number: 24, opponent: BEN });
  await keepCardLive(app, await cardOf(app, id), { channel: 'cards', message: '1' });
  await pass(app);
  expect(app.channels.posts).toMatchObject([{ edits: 0 }]);
});

test('an entry that waits for the database while an earlier change is drawn has an edit of its own', async () => {
  const app = openContests();
  await dealNumber(app, at(SOUTH, BEN), 24);
  await finishWith(app, at(SOUTH, BEN), 1200);
  const id = await challenge(app, ADA, { number: 24 });
  await enter(app, ADA, id);
  await giveUp(app, ADA);

  // The read that follows his introduction is the last before the contest's lock.
  const introduction = holdNext(app, 'set', 'member:');
  const entering = viewCard(app, BEN, id);
  await introduction.begun;
  const slowRead = holdNext(app, 'get', 'member:');
  introduction.letGo();
  await slowRead.begun;

  const { edit } = app.channels;
  app.channels.edit = async (...given) => {
    slowRead.letGo();
    await entering;
    return edit(...given);
  };
  await pass(app);
  await pass(app);
  expect(scores(app.channels.posts[0].view)).toEqual([['Ben', 1200]]);
});

test("the daily post waits for a server's streak that is slow to save", async () => {
  const app = openContests();
  await viewOf(setUp(app, MODERATOR, { channel: 'daily' }));
  await playToday(app, ADA);
  const slowWrite = holdNext(app, 'set', 'server:');
  const winning = finishWith(app, ADA, 1200);
  await slowWrite.begun;
  const redrawing = pass(app);
  await setImmediate();
  slowWrite.letGo();
  await Promise.all([winning, redrawing]);
  await pass(app);
  expect(app.channels.posts[0].view.server.streak).toBe(1);
});
