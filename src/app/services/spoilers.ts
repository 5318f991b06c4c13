import { DAILY_RULES, type ListedContest } from '../../contests/contest.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { asPractice, type Game, liveContests } from '../../game/game.ts';
import { type GameSetup, numbered, sameCards, startOf } from '../../game/move-log.ts';
import { dealMatcher } from '../../game/same-deal.ts';
import { summarise } from '../../game/view.ts';
import { dayAtStake, runAtStake } from '../../ranking/career.ts';
import { recentDailies, secretUntil } from '../../store/daily-secrecy.ts';
import { attemptKey } from '../../store/keys.ts';
import { askFirst, type Refusal } from '../core/answer.ts';
import type { Visitor } from '../core/app.ts';
import { openContestsAt, withCancellation } from './contest-records.ts';
import { type LockedPlayer, withContestVenue, withGames } from './player-lock.ts';

// The one check on every path to the solver. It keeps a contest's cards secret, and makes helped games practice.

/** How many out-of-sequence pairs identify a late position. The bar is lower for the few games that are one's own. */
const LEAST_PAIRS = { contest: 4, own: 3 };

/** A hint is one move of an unfinished game. To study is to see a whole win, and to share is to show it to a channel. */
export type SolverUse = 'hint' | 'study' | 'share';

/** What follows from help with some cards. */
export interface Help {
  /** The player's unfinished ranked games of those cards. */
  readonly games: readonly Game[];
  /** Open challenges on them that the player has yet to deal. */
  readonly later: readonly { readonly venue: string; readonly deal: number; readonly closesAt: number }[];
  /** Others are competing on them, so the help must be private. */
  readonly isSecret: boolean;
}

/** The open challenges and tournaments where the visitor is, and wherever they have joined one. */
export async function contestsKnownTo({ app, player }: LockedPlayer, visitor: Visitor) {
  const joined = player.contestVenues.filter(({ until }) => app.now() < until).map(({ venue }) => venue);
  const contests: (ListedContest & { venue: string })[] = [];
  for (const venue of new Set([visitor.venue, ...joined])) {
    contests.push(...(await openContestsAt(app, venue)).map((listed) => ({ ...listed, venue })));
  }
  return contests;
}

/**
 * Refuses while the cards are secret, and asks first if the help would cost something. A tournament allows no help. A
 * daily deal allows only hints, in a game that is entered in it. A challenge allows anything but sharing.
 */
export async function checkSpoilers(
  locked: LockedPlayer,
  visitor: Visitor,
  use: SolverUse,
  cards: GameSetup | Game,
): Promise<Result<Help, Refusal>> {
  const { app, store, player } = locked;
  const now = app.now();
  const hinted = use === 'hint' && 'id' in cards ? cards : undefined;
  const matches = dealMatcher(startOf(cards));
  const isOf = (setup: GameSetup, leastPairs: number) => sameCards(cards, setup) || matches(startOf(setup), leastPairs);

  let until = now;
  for (const { day, deal } of await recentDailies(app)) {
    const isOwnEntry = hinted && dayAtStake(hinted, now) === day;
    if (isOwnEntry || !isOf(numbered(deal, DAILY_RULES), LEAST_PAIRS.contest)) continue;
    until = Math.max(until, await secretUntil(store, day));
  }
  const matched = (await contestsKnownTo(locked, visitor)).flatMap(({ deals, ...contest }) =>
    deals
      .filter((deal) => isOf(numbered(deal, contest.rules), LEAST_PAIRS.contest))
      .map((deal) => ({ ...contest, deal })),
  );
  for (const { kind, closesAt } of matched)
    if (kind === 'tournament' || use === 'share') until = Math.max(until, closesAt);
  if (until > now) return refuse({ kind: 'withheld', until });

  const games: Game[] = [];
  for (const game of player.unfinished) {
    if (!game.practice && game.start.kind === 'deal' && isOf(game, LEAST_PAIRS.own))
      games.push(await withCancellation(app, game));
  }
  const later: Help['later'][number][] = [];
  for (const contest of matched)
    if (!(await store.hasFlag(attemptKey(locked.id, contest.deal).key))) later.push(contest);
  const agreed = askFirst(visitor, hinted ? 'hint' : 'study', {
    contest: later.length > 0 || games.some((game) => liveContests(game, now).length > 0),
    run: Math.max(0, ...games.map((game) => runAtStake(player, game))),
    others: games.filter(({ id }) => id !== hinted?.id).map((game) => summarise(game, now)),
  });
  return agreed.ok ? ok({ games, later, isSecret: matched.length > 0 }) : agreed;
}

/** Makes practice of every game that some help touches, even one that is dealt later. */
export async function recordHelp(locked: LockedPlayer, { games, later }: Help): Promise<void> {
  const { app, store, id } = locked;
  let player = withGames(
    locked.player,
    games.map((game) => asPractice(game, 'helped')),
  );
  for (const contest of later) {
    await store.write(attemptKey(id, contest.deal), { gamesDealt: player.gamesDealt, helped: true });
    player = withContestVenue(player, contest, app.now());
  }
  await locked.save(player);
}

/** Both together, for help that is certain to be given. */
export async function giveHelp(locked: LockedPlayer, visitor: Visitor, use: SolverUse, cards: GameSetup | Game) {
  const help = await checkSpoilers(locked, visitor, use, cards);
  if (help.ok) await recordHelp(locked, help.value);
  return help;
}
