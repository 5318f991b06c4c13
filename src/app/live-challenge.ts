import { DAY_MS } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { challengedSlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';

/** A challenge's card works for ever, but a well-known deal should not be kept from a server's channels that long. */
const LIVE_MS = 7 * DAY_MS;

/** The id of a challenge lately posted here on this deal. */
export async function liveChallenge(app: App, { venue }: Visitor, deal: number): Promise<string | undefined> {
  const latest = await app.store.read(challengedSlot(venue, deal));
  return latest && app.now() - latest.at < LIVE_MS ? latest.id : undefined;
}

/** Any game of a live challenge's cards turns private, however it began. */
export async function veiled(app: App, visitor: Visitor, game: Game): Promise<Game> {
  return game.private || !(await liveChallenge(app, visitor, game.deal)) ? game : { ...game, private: true };
}
