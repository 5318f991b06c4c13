import { type Contest, isOpen } from '../../contests/contest.ts';
import { duellistsOf, outcomeOf, standingsOf } from '../../contests/standings.ts';
import { MINUTE_MS } from '../../game/calendar.ts';
import { liveContests } from '../../game/game.ts';
import type { DealName } from '../../game/origin.ts';
import { playerKey } from '../../store/keys.ts';
import type { Records } from '../core/app.ts';
import { withNames } from '../core/names.ts';
import type { CardView, Progress, Top } from '../core/views.ts';
import { ACTIVE_MS } from '../services/contest-entries.ts';

// What a contest's card shows.

const ON_A_CARD = 5;
/** Progress is read from each player's own record, so only this many are looked at. */
const MAX_FOLLOWED = 20;
/** How often a card is redrawn while someone on it is playing. */
export const PROGRESS_EVERY_MS = MINUTE_MS;

export async function topOf(app: Records, contest: Contest, count = ON_A_CARD): Promise<Top> {
  const standings = standingsOf(contest);
  const rows = standings.slice(0, count).map((standing, index) => ({ ...standing, place: index + 1 }));
  return { rows: await withNames(app, contest.venue, rows), total: standings.length };
}

/** The unfinished games that can still count, furthest first. */
export async function progressIn(app: Records, contest: Contest): Promise<Progress[]> {
  const progress: Progress[] = [];
  for (const { playerId, gameId } of contest.playing?.slice(0, MAX_FOLLOWED) ?? []) {
    const game = (await app.store.readOrDefault(playerKey(playerId))).unfinished.find(({ id }) => id === gameId);
    if (!game || !liveContests(game, app.now()).some((entry) => entry.contest === contest.id)) continue;
    const active = app.now() - game.touchedAt < ACTIVE_MS;
    progress.push({ player: { id: playerId, name: '' }, cardsHome: game.cardsHome, active });
  }
  return withNames(
    app,
    contest.venue,
    progress.sort((a, b) => b.cardsHome - a.cardsHome),
  );
}

export async function cardViewOf(app: Records, contest: Contest): Promise<CardView> {
  const { id, format, venue, rules, closesAt } = contest;
  const open = isOpen(contest, app.now());
  const challenge = format.kind === 'challenge' ? format : undefined;
  const nameOf = (number: number, index: number): DealName => {
    if (!open || challenge?.secret === false) return { kind: 'number', number };
    return challenge ? { kind: 'challenge' } : { kind: 'tournament', round: index + 1 };
  };
  const outcome = outcomeOf(contest, app.now());
  const [winner] = await withNames(app, venue, outcome?.winner ? [{ player: outcome.winner }] : []);
  return {
    ...(await topOf(app, contest)),
    id,
    kind: format.kind,
    rules,
    deals: contest.deals.map(nameOf),
    closesAt,
    open,
    cancelled: format.kind === 'tournament' && format.cancelled === true,
    lost: challenge?.lost === true,
    duellists: await withNames(app, venue, duellistsOf(contest)),
    playing: await progressIn(app, contest),
    duelOff: challenge?.duelOff === true,
    outcome: outcome && { ...outcome, winner: winner?.player },
  };
}
