// Everything that is said of a contest is read from its entries here, so card, standings and announcement agree.
import { type Person, type Score, type Tier, tierOnOneDeal } from '../ranking/win.ts';
import { type Contest, compareEntries, duelOf, isDuellist, isOpen, resultPlaceOf } from './contest.ts';
import type { Entry } from './entry.ts';

const DAYS_COUNTED_A_WEEK = 5;

export interface Standing {
  readonly player: Person;
  readonly tier: Tier;
  /** The total, where several deals count. */
  readonly score: number;
  /** Those that make up the score. */
  readonly wins: readonly Score[];
}

const sum = (wins: readonly Score[]): number => wins.reduce((total, { score }) => total + score, 0);
const lastAt = ({ wins }: Standing): number => Math.max(0, ...wins.map(({ at }) => at));

function winsByPlayer(entries: readonly Entry[]): { player: Person; wins: Score[] }[] {
  const players = new Map<string, { player: Person; wins: Score[] }>();
  for (const { player, win } of entries) {
    if (!win) continue;
    const wins = players.get(player.id)?.wins ?? [];
    wins.push(win);
    players.set(player.id, { player, wins });
  }
  return [...players.values()];
}

/** Best first. Only winners stand. */
export function standingsOf({ format, entries }: Contest): Standing[] {
  if (format.kind !== 'tournament') {
    return entries
      .toSorted(compareEntries)
      .flatMap(({ player, win }) => (win ? { player, tier: tierOnOneDeal(win), score: win.score, wins: [win] } : []));
  }
  return winsByPlayer(entries.filter(({ win }) => win && !win.practice))
    .map(({ player, wins }): Standing => ({ player, tier: 'random', score: sum(wins), wins }))
    .sort((a, b) => b.wins.length - a.wins.length || b.score - a.score || lastAt(a) - lastAt(b));
}

/** Each player's best five days. Practice wins count only for someone who has no other, and then rank last. */
export function weekStandings(days: readonly Contest[]): Standing[] {
  return winsByPlayer(days.flatMap(({ entries }) => entries))
    .map(({ player, wins: all }): Standing => {
      const ranked = all.filter((win) => !win.practice);
      const wins = (ranked.length > 0 ? ranked : all).sort((a, b) => b.score - a.score).slice(0, DAYS_COUNTED_A_WEEK);
      return { player, tier: ranked.length > 0 ? 'random' : 'practice', score: sum(wins), wins };
    })
    .sort(
      (a, b) =>
        Number(a.tier === 'practice') - Number(b.tier === 'practice') || b.score - a.score || lastAt(a) - lastAt(b),
    );
}

export interface Duellist {
  readonly player: Person;
  readonly state: 'waiting' | 'won' | 'givenUp' | 'removed';
  readonly win?: Score;
}

export function duellistsOf(contest: Contest): Duellist[] {
  return (duelOf(contest)?.players ?? []).map((player) => {
    const entry = contest.entries.find((other) => other.player.id === player.id);
    const state = !entry ? 'waiting' : entry.win ? 'won' : entry.removed ? 'removed' : 'givenUp';
    return { player, state, win: entry?.win };
  });
}

export interface Outcome {
  readonly winner?: Person;
  /** What decided a duel that both players won. */
  readonly reason?: 'practice' | 'score' | 'tieBreak';
}

function reasonFor(duellists: readonly Duellist[]): Outcome['reason'] {
  const [one, other] = duellists.map(({ win }) => win);
  if (!one || !other) return undefined;
  return tierOnOneDeal(one) !== tierOnOneDeal(other) ? 'practice' : one.score !== other.score ? 'score' : 'tieBreak';
}

/** Nothing while it is undecided. A duel is between its two players, and is decided as soon as both have finished. */
export function outcomeOf(contest: Contest, now: number): Outcome | undefined {
  const { format } = contest;
  const duellists = duellistsOf(contest);
  const haveFinished = duellists.length > 0 && duellists.every(({ state }) => state !== 'waiting');
  if (isOpen(contest, now) && !haveFinished) return undefined;
  if ((format.kind === 'tournament' && format.cancelled) || (format.kind === 'challenge' && format.duelOff)) return {};
  const canWin = ({ player }: Standing) => duellists.length === 0 || isDuellist(contest, player.id);
  return { winner: standingsOf(contest).find(canWin)?.player, reason: reasonFor(duellists) };
}

/** Whether the channel has yet to hear the result of a duel or tournament that somebody played. */
export function isUnannounced(contest: Contest, now: number): boolean {
  const { format, announcement, entries } = contest;
  const wasPlayed =
    format.kind === 'tournament'
      ? !format.cancelled && entries.length > 0
      : duellistsOf(contest).some(({ state }) => state !== 'waiting');
  return wasPlayed && announcement?.state !== 'sent' && outcomeOf(contest, now) !== undefined;
}

/** Whether an unannounced result waits for a player, as the bot knows of nowhere to post it. */
export const needsResultPlace = (contest: Contest, now: number): boolean =>
  !resultPlaceOf(contest) && isUnannounced(contest, now);
