import type { RulesChoice } from '../engine/rules.ts';
import { type Challenge, type Duel, isDecided } from '../game/challenge.ts';
import { dealBoard } from '../game/standings.ts';
import type { Person, Win } from '../game/win.ts';
import { addToIndex } from '../store/player-index.ts';
import { boardSlot, challengedSlot, challengeSlot } from '../store/slots.ts';
import type { Store } from '../store/store.ts';
import { type App, randomId, type Visitor } from './app.ts';
import { pickNumber } from './picking.ts';
import { withPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';
import { search } from './searches.ts';
import { chooseRules } from './settings.ts';

export interface ChallengeCard {
  readonly kind: 'challenge';
  readonly challenge: Challenge;
  readonly wins: readonly Win[];
}

export type ChallengeWish = Partial<RulesChoice> & { number?: number; opponent?: Person };

export async function viewChallenge(app: App, id: string): Promise<ChallengeCard | Refusal> {
  const challenge = await app.store.read(challengeSlot(id));
  if (!challenge) return { kind: 'noSuchChallenge' };
  const { wins } = await app.store.read(boardSlot(challenge.venue, dealBoard(challenge)));
  return { kind: 'challenge', challenge, wins };
}

export async function postChallenge(app: App, visitor: Visitor, wish: ChallengeWish): Promise<ChallengeCard | Refusal> {
  const { number, opponent } = wish;
  if (opponent?.id === visitor.id) return { kind: 'ownOpponent' };
  const rules = await chooseRules(app, visitor, wish);
  if ('kind' in rules) return rules;
  const deal =
    number === undefined
      ? await pickNumber(app, visitor, { rules }, 'secret')
      : (app.limits.take('search', visitor.id) ?? number);
  if (typeof deal !== 'number') return deal;

  const secret = number === undefined;
  const lost = !secret && (await search(app, visitor, 'isLost', { rules, number }));
  const duel: Duel | undefined = opponent && {
    players: [
      { id: visitor.id, name: visitor.name },
      { id: opponent.id, name: opponent.name },
    ],
    announced: false,
  };
  const challenge = { id: randomId(), venue: visitor.venue, rules, deal, secret, lost, duel };
  const named = duel?.players.map(({ id }) => id).sort() ?? [];
  await saveChallenge(app, app.store, challenge, named);
  return viewChallenge(app, challenge.id);
}

/** Holds each named player's lock until the write, so that neither can be forgotten in between. */
async function saveChallenge(app: App, store: Store, challenge: Challenge, [id, ...others]: string[]): Promise<void> {
  const slot = challengeSlot(challenge.id);
  if (id) {
    return withPlayer(
      app,
      id,
      async (held) => {
        await addToIndex(held.store, id, [slot]);
        await saveChallenge(app, held.store, challenge, others);
      },
      store,
    );
  }
  await store.update(challengedSlot(challenge.venue, challenge.deal), () => ({ id: challenge.id, at: app.now() }));
  await store.update(slot, () => challenge);
}

/** The duel's challenge, to the first visitor who asks, at its venue, once both players have finished. */
export async function claimDuelResult(app: App, visitor: Visitor, id: string): Promise<Challenge | undefined> {
  const { before, after } = await app.store.update(challengeSlot(id), (challenge) => {
    const duel = challenge?.duel;
    const isNews = duel && isDecided(duel) && !duel.announced && challenge.venue === visitor.venue;
    return isNews ? { ...challenge, duel: { ...duel, announced: true } } : challenge;
  });
  return after === before ? undefined : after;
}

export function rematch(app: App, visitor: Visitor, id: string): Promise<ChallengeCard | Refusal> {
  // Both players may press at once. A duel's presses all come from one server, and so to one process.
  return app.inTurn(`rematch:${id}`, async () => {
    const challenge = await app.store.read(challengeSlot(id));
    if (!challenge?.duel) return { kind: 'noSuchChallenge' };
    const { players, rematched } = challenge.duel;
    if (!players.some((player) => player.id === visitor.id)) return { kind: 'notYourDuel' };
    if (rematched) return { kind: 'rematchPosted' };

    const opponent = players.find((player) => player.id !== visitor.id);
    const card = await postChallenge(app, visitor, { ...challenge.rules, opponent });
    if (card.kind === 'challenge') {
      await app.store.update(challengeSlot(id), (old) =>
        old?.duel ? { ...old, duel: { ...old.duel, rematched: true } } : old,
      );
    }
    return card;
  });
}
