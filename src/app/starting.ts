import { type RulesChoice, sameRules } from '../engine/rules.ts';
import { dayOf } from '../game/calendar.ts';
import { type Challenge, contestOf } from '../game/challenge.ts';
import { DAILY_RULES, isDayOpen } from '../game/contest.ts';
import { isFinished } from '../game/game.ts';
import type { Difficulty } from '../solver/difficulty.ts';
import { challengeSlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';
import { type Crowded, type DealOptions, seat, type Terms, termsOf, wonAlready } from './dealing.ts';
import { liveChallenge } from './live-challenge.ts';
import { dailyNumber, pickNumber } from './picking.ts';
import { readPlayer } from './players.ts';
import { look } from './playing.ts';
import type { Refusal } from './refusal.ts';
import { chooseRules } from './settings.ts';
import { gameAt, type Table } from './table.ts';

/** The ways of asking for a deal. */
export type Wish = Partial<RulesChoice> &
  (
    | { kind: 'random'; difficulty?: Difficulty }
    | { kind: 'number'; number: number }
    /** Without a day, today's. */
    | { kind: 'daily'; day?: number }
    | { kind: 'challenge'; id: string }
    /** The deal of one of the player's own games. */
    | { kind: 'again'; id: string }
  );

export type Started = Table | Crowded | Refusal;

export async function start(app: App, visitor: Visitor, wish: Wish, options: DealOptions = {}): Promise<Started> {
  const terms = await termsFor(app, visitor, wish);
  if ('kind' in terms) return terms;
  // A contest's button is pressed again to see its standings far more often than to play a repeat.
  const won =
    (wish.kind === 'daily' || wish.kind === 'challenge') && wonAlready(await readPlayer(app, visitor.id), terms);
  return won ? look(app, visitor, { game: won.id }) : seat(app, visitor, terms, options);
}

/** Makes a game current and shows it. With none named, that is the current game, or a new one. */
export async function resume(app: App, visitor: Visitor, id?: string, options: DealOptions = {}): Promise<Started> {
  const game = gameAt(await readPlayer(app, visitor.id), id ? { game: id } : undefined);
  if ('kind' in game) return id ? game : start(app, visitor, { kind: 'random' }, options);
  return isFinished(game) ? look(app, visitor, { game: game.id }) : seat(app, visitor, termsOf(game), options);
}

async function termsFor(app: App, visitor: Visitor, wish: Wish): Promise<Terms | Refusal> {
  switch (wish.kind) {
    case 'random':
    case 'number': {
      const rules = await chooseRules(app, visitor, wish);
      if ('kind' in rules) return rules;
      if (wish.kind === 'number') return numberTerms(app, visitor, wish.number, rules);
      const deal = await pickNumber(app, visitor, { rules, difficulty: wish.difficulty }, 'shown');
      return typeof deal === 'number' ? { deal, rules, chosen: false } : deal;
    }
    case 'daily':
      return dailyTerms(app, visitor, wish.day);
    case 'challenge': {
      const challenge = await app.store.read(challengeSlot(wish.id));
      return challenge?.venue === visitor.venue ? challengeTerms(challenge) : { kind: 'noSuchChallenge' };
    }
    case 'again': {
      const game = gameAt(await readPlayer(app, visitor.id), { game: wish.id });
      return 'kind' in game ? game : termsOf(game);
    }
  }
}

function challengeTerms(challenge: Challenge): Terms {
  return { deal: challenge.deal, rules: challenge.rules, chosen: !challenge.secret, contest: contestOf(challenge) };
}

/** A live challenge's number enters that challenge, or the win would rank on its card with an easier clock. */
async function numberTerms(app: App, visitor: Visitor, deal: number, rules: RulesChoice): Promise<Terms> {
  const id = await liveChallenge(app, visitor, deal);
  const challenge = id && (await app.store.read(challengeSlot(id)));
  return {
    deal,
    rules,
    chosen: true,
    contest: challenge && sameRules(challenge.rules, rules) ? contestOf(challenge) : undefined,
  };
}

async function dailyTerms(app: App, visitor: Visitor, asked: number | undefined): Promise<Terms | Refusal> {
  const today = dayOf(app.now());
  const day = asked ?? today;
  // Yesterday's deal is too late to enter, and still too early to reveal.
  if (day !== today && isDayOpen(day, app.now())) return { kind: 'dailyOver' };
  const deal = await dailyNumber(app, visitor, day);
  if (typeof deal !== 'number') return deal;
  return {
    deal,
    rules: DAILY_RULES,
    chosen: day !== today,
    contest: day === today ? { kind: 'daily', day } : undefined,
  };
}
