import { type Contest, isPlayedIn } from '../../contests/contest.ts';
import { standingsOf } from '../../contests/standings.ts';
import { sameRules } from '../../engine/rules.ts';
import { type Game, isUntouched, newGame, type PracticeReason } from '../../game/game.ts';
import { dealOf } from '../../game/move-log.ts';
import { dealBoard } from '../../ranking/board.ts';
import { endRun } from '../../ranking/career.ts';
import { holdSecret } from '../../store/daily-secrecy.ts';
import { attemptKey, boardKey } from '../../store/keys.ts';
import type { Player } from '../../store/player.ts';
import { hasKeptTry } from '../../store/sanctions.ts';
import { type Records, randomId, type Visitor } from '../core/app.ts';
import { withNames } from '../core/names.ts';
import { resultOn, showAsPlaying, withContests } from '../services/contest-entries.ts';
import { type LockedPlayer, withCurrent, withGames } from '../services/player-lock.ts';
import type { DealPlan } from './deal-options.ts';
import { MAX_UNFINISHED } from './games.ts';
// Making a new game, once nothing stands in its way.

/** The unfinished game of a run that this deal would abandon. */
export const abandonedBy = (plan: DealPlan, { unfinished }: Player): Game | undefined =>
  plan.random ? unfinished.find((game) => game.inRun && sameRules(game.rules, plan.rules)) : undefined;

/**
 * The record as it must be before a deal is added: any abandoned run ended, and room made. The oldest game with no moves
 * may be dropped for that, unless it is the one being looked at. Nothing if there is no room.
 */
export function prepareFor(plan: DealPlan, before: Player): { player: Player; dropped?: Game } | undefined {
  const abandoned = abandonedBy(plan, before);
  const player = abandoned ? endRun(withGames(before, [{ ...abandoned, inRun: undefined }]), plan.rules) : before;
  if (player.unfinished.length < MAX_UNFINISHED) return { player };
  const dropped = player.unfinished.findLast((game) => isUntouched(game) && game.id !== player.current);
  return (
    dropped && { player: { ...player, unfinished: player.unfinished.filter((game) => game !== dropped) }, dropped }
  );
}

/** Records that this number is being dealt, and tells why a game of it would be practice. */
async function markAttempt({ store, id, player }: LockedPlayer, deal: number): Promise<PracticeReason | undefined> {
  const record = attemptKey(id, deal);
  const attempt = await store.readOrDefault(record);
  if (!attempt) await store.write(record, { gamesDealt: player.gamesDealt });
  if (attempt?.helped) return 'helped';
  // An attempt with no game dealt since comes from a deal that failed to save, and so was never shown.
  const wasShown = attempt && (attempt.watched || attempt.gamesDealt < player.gamesDealt);
  return wasShown || (await hasKeptTry(store, id, deal)) ? 'seen' : undefined;
}

export async function saveNewGame(
  locked: LockedPlayer,
  player: Player,
  plan: DealPlan,
  contests: readonly Contest[],
  options: { private?: boolean; press?: string },
): Promise<Game> {
  const { settings, gamesDealt, unfinished, current } = player;
  const { start, rules, chosen, origin, source, difficulty } = plan;
  const deal = dealOf(plan);
  const practice = deal === undefined ? undefined : await markAttempt(locked, deal);
  const dealt = newGame(
    {
      id: randomId(),
      start,
      rules,
      chosen,
      origin,
      source,
      difficulty,
      practice,
      inRun: (plan.random && difficulty !== 'easy' && !practice) || undefined,
      autoPlay: settings.autoPlay,
      // Under other rules too, the cards would be a spoiler.
      private: contests.length > 0 || (options.private ?? plan.private ?? settings.private),
      dealtBy: options.press,
      news: unfinished.some(({ id }) => id === current) ? { kind: 'keptOther' } : undefined,
    },
    locked.app.now(),
  );
  const game = withContests(dealt, contests, locked.id);
  await holdSecret(locked.store, game);
  await locked.save(withCurrent({ ...player, gamesDealt: gamesDealt + 1 }, game));
  await showAsPlaying(locked, game);
  return game;
}

async function scoreToBeat(app: Records, { venue }: Visitor, game: Game, deal: number, contests: readonly Contest[]) {
  const contest = contests.find((open) => open.venue === venue && isPlayedIn(open, game));
  // A practice game ranks below every ranked win, whatever it scores.
  if (game.practice || contest?.format.kind === 'tournament') return undefined;
  const ranked = contest
    ? standingsOf(contest)
    : await app.store.readOrDefault(boardKey(venue, dealBoard(deal, game.rules)));
  const [best] = ranked;
  const isPractice = best && ('tier' in best ? best.tier === 'practice' : best.practice);
  return best && !isPractice
    ? (await withNames(app, venue, [{ player: best.player, score: best.score }]))[0]
    : undefined;
}

export async function dealtNote(locked: LockedPlayer, visitor: Visitor, game: Game, contests: readonly Contest[]) {
  const deal = dealOf(game);
  if (deal === undefined) return { kind: 'dealt' } as const;
  const before = await resultOn(locked, deal, game.rules);
  return { kind: 'dealt', before, toBeat: await scoreToBeat(locked.app, visitor, game, deal, contests) } as const;
}
