import { DAILY_RULES, isFullFor, isOpen, originOf } from '../../contests/contest.ts';
import { streaksAt, todayAt } from '../../contests/server.ts';
import { MAX_DEAL } from '../../engine/deal.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { type Difficulty, type RulesChoice, VARIANT_RULES } from '../../engine/rules.ts';
import { contestIdsOf, type Game } from '../../game/game.ts';
import { type GameSetup, numbered } from '../../game/move-log.ts';
import { dealName } from '../../game/origin.ts';
import { hasWon } from '../../ranking/career.ts';
import type { DealRequest } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import type { Refusal } from '../core/answer.ts';
import type { App, Visitor } from '../core/app.ts';
import { readContest, readServer } from '../services/contest-records.ts';
import { chooseRules, dailyNumber, pickDeals } from '../services/deal-choice.ts';
import { readGame, readPlayer, withPlayer } from '../services/player-lock.ts';
import { nextTournamentDeal } from '../services/tables.ts';
// From a request for a game to the deal and its ranking options.

export interface DealPlan extends GameSetup, Pick<Game, 'chosen' | 'origin' | 'source' | 'difficulty'> {
  /** The bot has just picked it for this player alone. */
  readonly random?: boolean;
  /** Contests to enter if they are open, besides those at the visitor's venue. */
  readonly contests?: readonly string[];
  /** In place of the player's setting. */
  readonly private?: boolean;
  /** An open contest's button is pressed again to see one's result far more often than to play a repeat. */
  readonly showsEarlierWin?: boolean;
}

type Planned = Promise<Result<DealPlan, Refusal>>;

async function randomPlan(app: App, visitor: Visitor, rules: RulesChoice, difficulty?: Difficulty): Planned {
  // A beginner's easy deal is not one that they asked for, so it counts for wins in a row and later deals are not easy.
  const hasAllCells = rules.cells === VARIANT_RULES[rules.variant].cellChoices[0];
  const usual = hasAllCells && !hasWon(await readPlayer(app, visitor.id)) ? 'easy' : undefined;
  const picked = await pickDeals(app, visitor, { rules, difficulty: difficulty ?? usual, range: 'shown' });
  return picked.ok ? ok({ ...numbered(picked.value[0], rules), chosen: false, random: true, difficulty }) : picked;
}

async function dailyPlan(app: App, visitor: Visitor, asked?: number): Planned {
  const server = await readServer(app.store, visitor.venue);
  const today = todayAt(server, app.now());
  // The game may be won anywhere, so the days that this server excuses are saved with the player first.
  await withPlayer(app, visitor, async (locked) => {
    const streaks = streaksAt(server, locked.player.streaks);
    if (streaks !== locked.player.streaks) await locked.save({ ...locked.player, streaks });
  });
  // A result shared from further east can name a day that has yet to begin here.
  const day = Math.min(asked ?? today, today);
  const deal = await dailyNumber(app, visitor, day);
  if (!deal.ok) return deal;
  const origin = { kind: 'daily', day } as const;
  // A day that has ended here may be open further west.
  const isHidden = dealName(deal.value, origin, app.now(), app.now()).kind === 'daily';
  const options = { chosen: day < today, showsEarlierWin: day === today, private: isHidden || undefined };
  return ok({ ...numbered(deal.value, DAILY_RULES), origin, ...options });
}

async function contestPlan(app: App, { id: playerId, venue }: Visitor, id: string): Planned {
  const contest = await readContest(app.store, id);
  if (contest?.venue !== venue || contest.format.kind === 'daily') return refuse({ kind: 'noSuchContest' });
  const { format, deals, rules } = contest;
  const open = isOpen(contest, app.now());
  if (format.kind === 'tournament' && open) {
    if ((await readSanction(app.store, venue, playerId)).ban) return refuse({ kind: 'banned' });
    if (isFullFor(contest, playerId)) return refuse({ kind: 'tournamentFull' });
  }
  const deal = format.kind === 'tournament' ? await nextTournamentDeal(app.store, contest, playerId) : deals[0];
  if (deal === undefined) return refuse({ kind: open ? 'allPlayed' : 'tournamentOver' });
  if (!open) return ok({ ...numbered(deal, rules), chosen: true });
  const chosen = format.kind === 'challenge' && !format.secret;
  return ok({ ...numbered(deal, rules), chosen, origin: originOf(contest, deal), showsEarlierWin: true });
}

/** A game that follows one of the player's own keeps its rules and its privacy. */
async function followingPlan(app: App, visitor: Visitor, kind: 'again' | 'another' | 'next', id: string): Planned {
  const found = await readGame(app, visitor.id, id);
  // New deal needs nothing of a game that is no longer kept.
  if (!found.ok) return kind === 'another' ? planDeal(app, visitor, { kind: 'random' }) : found;
  const game = found.value;
  if (kind === 'again' && game.goal) return refuse({ kind: 'notForExercises' });
  const { start, rules, chosen, origin, source, difficulty, private: isPrivate } = game;
  if (kind === 'again')
    return ok({ start, rules, chosen, origin, source, difficulty, contests: contestIdsOf(game), private: isPrivate });
  // The number after a secret one would give that away.
  if (kind === 'next' && start.kind === 'deal' && !origin && start.number < MAX_DEAL) {
    return ok({ ...numbered(start.number + 1, rules), chosen: true, private: isPrivate });
  }
  const plan = await randomPlan(app, visitor, rules, difficulty);
  return plan.ok ? ok({ ...plan.value, private: isPrivate }) : plan;
}

export async function planDeal(app: App, visitor: Visitor, request: DealRequest): Planned {
  switch (request.kind) {
    case 'random':
    case 'number': {
      const rules = await chooseRules(app, visitor, request.rules);
      if (!rules.ok) return rules;
      if (request.kind === 'number') return ok({ ...numbered(request.number, rules.value), chosen: true });
      return randomPlan(app, visitor, rules.value, request.difficulty);
    }
    case 'position':
      return ok({ ...request.setup, chosen: false, source: request.source });
    case 'daily':
      return dailyPlan(app, visitor, request.day);
    case 'contest':
      return contestPlan(app, visitor, request.id);
    default:
      return followingPlan(app, visitor, request.kind, request.id);
  }
}
