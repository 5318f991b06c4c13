// How a player joins a contest: with a new game, an unfinished one, or a win from before the card.
import {
  type Contest,
  entryTerms,
  hasHadTry,
  isPlayedIn,
  isServer,
  originOf,
  withPlaying,
} from '../../contests/contest.ts';
import { type Submission, submissionOf, submissionOfWin } from '../../contests/entry.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { MINUTE_MS } from '../../game/calendar.ts';
import { contestIdsOf, type Game, liveContests } from '../../game/game.ts';
import { dealOf } from '../../game/move-log.ts';
import { dealBoard, isRemoved } from '../../ranking/board.ts';
import type { DealResult } from '../../ranking/career.ts';
import type { Person, Win } from '../../ranking/win.ts';
import { boardKey, dealResultsKey, gameKey, pageOfDeal } from '../../store/keys.ts';
import { readSanction } from '../../store/sanctions.ts';
import { introduce } from '../core/names.ts';
import { readContest, updateContest } from './contest-records.ts';
import { submit } from './contest-results.ts';
import { type LockedPlayer, withContestVenue, withGames } from './player-lock.ts';

/** What keeps a game's record bounded, however many challenges are posted on its number. */
const MAX_CONTESTS_A_GAME = 10;

/** A card shows a game as being played for this long after its last move. */
export const ACTIVE_MS = 10 * MINUTE_MS;

export async function resultOn({ store, id }: LockedPlayer, deal: number, rules: RulesChoice) {
  const results = await store.readOrDefault(dealResultsKey(id, rules, pageOfDeal(deal)));
  const result: DealResult | undefined = results[deal];
  return result;
}

interface KeptWin {
  readonly submission: Submission;
  /** Absent for a win that is known only from a board. */
  readonly game?: Game;
}

export async function keptWin({ store, id }: LockedPlayer, win: Win): Promise<KeptWin> {
  const game = await store.readOrDefault(gameKey(id, win.gameId));
  return { game, submission: game ? submissionOf(game, win.deal, win.player) : submissionOfWin(win) };
}

/** The player's best win of a deal. If a moderator here has removed that, it is the best that they have made here since. */
export async function earlierWin(
  locked: LockedPlayer,
  person: Person,
  { venue, rules }: Pick<Contest, 'venue' | 'rules'>,
  deal: number,
): Promise<KeptWin | undefined> {
  const result = await resultOn(locked, deal, rules);
  const game = result?.win && (await locked.store.readOrDefault(gameKey(locked.id, result.gameId)));
  if (game && !isRemoved(await readSanction(locked.store, venue, locked.id), game.touchedAt)) {
    return { game, submission: submissionOf(game, deal, person) };
  }
  const wins = await locked.store.readOrDefault(boardKey(venue, dealBoard(deal, rules)));
  const win = wins.find(({ player }) => player.id === locked.id);
  return win && keptWin(locked, win);
}

/** Enters the player's earlier wins, and tells whether there were any left to enter. `person` has the name that they use where the contest is held. */
export async function enterEarlierWins(locked: LockedPlayer, person: Person, contest: Contest): Promise<boolean> {
  let hasEntered = false;
  for (const deal of contest.deals) {
    // A full tournament is large, and its player comes this way once for each deal.
    if (hasHadTry(contest, locked.id, deal)) continue;
    const earlier = await earlierWin(locked, person, contest, deal);
    if (!earlier) continue;
    await join(locked, person, contest);
    locked.events.push(...(await submit(locked.app, contest, earlier.submission)));
    hasEntered = true;
  }
  return hasEntered;
}

/** Comes before any game of the player's is entered in a contest. */
export async function join(locked: LockedPlayer, person: Person, contest: Contest): Promise<void> {
  await introduce(locked.store, contest.venue, person);
  if (contest.format.kind !== 'daily') await locked.save(withContestVenue(locked.player, contest, locked.app.now()));
}

/** Enters a player's earlier wins, and their unfinished games. Only their own press leads here. */
export async function enterOwnGames(locked: LockedPlayer, person: Person, contest: Contest): Promise<void> {
  await enterEarlierWins(locked, person, contest);
  const game = locked.player.unfinished.find((kept) => isPlayedIn(contest, kept));
  const current = game && !contestIdsOf(game).includes(contest.id) && (await readContest(locked.store, contest.id));
  if (!game || !current) return;
  await join(locked, person, contest);
  const entered = withContests(game, [current], locked.id);
  await locked.save(withGames(locked.player, [entered]));
  await showAsPlaying(locked, entered);
}

/** Lists a game on the cards of its contests. A failure here must not cost the deal or move that has just been saved. */
export async function showAsPlaying({ app, id: playerId }: LockedPlayer, game: Game): Promise<void> {
  try {
    for (const { contest: id, kind } of liveContests(game, app.now())) {
      if (kind === 'tournament') continue;
      await updateContest(app, id, async (contest, { store }) => {
        const isHidden =
          (kind === 'daily' && !isServer(contest.venue)) || (await readSanction(store, contest.venue, playerId)).ban;
        return isHidden ? contest : withPlaying(contest, playerId, game.id);
      });
    }
  } catch (err) {
    app.log.error({ err }, 'A game is saved, but is not shown on its contest’s card');
  }
}

/** The game, entered in those of these contests that are played on its cards. */
export function withContests(game: Game, contests: readonly Contest[], playerId: string): Game {
  const deal = dealOf(game);
  const entered = contests.filter((contest) => isPlayedIn(contest, game));
  const [latest] = entered.slice(-1);
  if (!latest || deal === undefined) return game;
  const others = game.contests.filter(({ contest }) => !entered.some(({ id }) => id === contest));
  const entries = [...others, ...entered.map((contest) => entryTerms(contest, playerId, deal, game.dealtAt))];
  return { ...game, contests: entries.slice(-MAX_CONTESTS_A_GAME), origin: game.origin ?? originOf(latest, deal) };
}
