// Daily deals, challenges, duels and tournaments are all values of this one model.
import { type RulesChoice, rulesFor, sameRules } from '../engine/rules.ts';
import { DAY_MS } from '../game/calendar.ts';
import type { ContestEntry } from '../game/game.ts';
import { dealOf, type GameSetup } from '../game/move-log.ts';
import type { Origin } from '../game/origin.ts';
import { compareOnOneDeal, type Person } from '../ranking/win.ts';
import { type Entry, lineFollower, type Submission, toEntry } from './entry.ts';
import type { Delivery, Posting } from './posting.ts';

export const DAILY_RULES: RulesChoice = { variant: 'freecell', cells: rulesFor('freecell').cells };
export const TOURNAMENT_DEALS = { least: 2, usual: 5, most: 10 } as const;
export const TOURNAMENT_HOURS = { least: 1, usual: 48, most: 168 } as const;
/** What keeps a contest's record bounded. */
export const MAX_PLAYERS = 250;

export interface Duel {
  /** The challenger, then the opponent. */
  readonly players: readonly [Person, Person];
  readonly rematched?: boolean;
}

export type Format =
  | { readonly kind: 'daily'; readonly day: number }
  | {
      readonly kind: 'challenge';
      readonly secret: boolean;
      /** The solver proved that the deal cannot be won. */
      readonly lost: boolean;
      readonly duel?: Duel;
      /** It was a duel, until one of the two asked to be forgotten. */
      readonly duelOff?: boolean;
    }
  | { readonly kind: 'tournament'; readonly cancelled?: boolean };

export interface Contest {
  readonly id: string;
  readonly format: Format;
  /** The server or DM where it is held. */
  readonly venue: string;
  readonly rules: RulesChoice;
  /** None for a daily deal that nobody has asked for yet. */
  readonly deals: readonly number[];
  readonly closesAt: number;
  /** One for each player and deal. */
  readonly entries: readonly Entry[];
  /** Unfinished games of a daily deal or a duel, latest first. How far each has got is in its player's own record. */
  readonly playing?: readonly { readonly playerId: string; readonly gameId: string }[];
  readonly card?: Posting;
  /** Where the bot is to post its result while it has no card. */
  readonly resultPlace?: Omit<Posting, 'message'>;
  /** The message that gives its result. */
  readonly announcement?: Delivery;
  /** Where its wins are told, from the first that was made for it. */
  readonly news?: { readonly channel: string; readonly since: number; readonly locale?: string };
}

/** A challenge or tournament in its venue's list of those that are open. */
export interface ListedContest extends Pick<Contest, 'id' | 'rules' | 'deals' | 'closesAt'> {
  readonly kind: 'challenge' | 'tournament';
}

export const isServer = (venue: string): boolean => !venue.startsWith('dm-');

export const dailyId = (venue: string, day: number): string => `daily.${day}.${venue}`;

export function parseDailyId(id: string): { venue: string; day: number } | undefined {
  const [, day, venue] = /^daily\.(\d+)\.(.+)$/.exec(id) ?? [];
  return venue ? { venue, day: Number(day) } : undefined;
}

export const isOpen = ({ closesAt }: Contest, now: number): boolean => now < closesAt;
export const duelOf = ({ format }: Contest): Duel | undefined =>
  format.kind === 'challenge' ? format.duel : undefined;

/** Where the bot posts a contest's result by itself, if it knows of anywhere. */
export const resultPlaceOf = ({ card, resultPlace }: Contest): Contest['resultPlace'] => card ?? resultPlace;

export const isDuellist = (contest: Contest, playerId: string): boolean =>
  duelOf(contest)?.players.some(({ id }) => id === playerId) ?? false;

export const isPlayedIn = (contest: Pick<Contest, 'rules' | 'deals'>, setup: GameSetup): boolean =>
  sameRules(contest.rules, setup.rules) && contest.deals.some((deal) => deal === dealOf(setup));

export function originOf({ id, venue, format, deals, closesAt }: Contest, deal: number): Origin {
  if (format.kind === 'daily') return format;
  if (format.kind === 'challenge') return { kind: 'challenge', id, venue, secret: format.secret };
  return { kind: 'tournament', id, venue, round: deals.indexOf(deal) + 1, closesAt };
}

export const entryOf = ({ entries }: Contest, playerId: string, deal: number): Entry | undefined =>
  entries.find((entry) => entry.deal === deal && entry.player.id === playerId);

const playersIn = ({ entries }: Contest): Set<string> => new Set(entries.map(({ player }) => player.id));

/** A tournament adds scores up, so it cannot make room by dropping its lowest as the others do. */
export function isFullFor(contest: Contest, playerId: string): boolean {
  const { format, entries } = contest;
  const isNew = format.kind === 'tournament' && !entries.some(({ player }) => player.id === playerId);
  return isNew && playersIn(contest).size >= MAX_PLAYERS;
}

/** In a duel or a tournament the first finished game stands. Elsewhere the best does. */
export function hasHadTry(contest: Contest, playerId: string, deal: number): boolean {
  const hasOneTry = contest.format.kind === 'tournament' || isDuellist(contest, playerId);
  return hasOneTry && entryOf(contest, playerId, deal) !== undefined;
}

/** A daily game that was dealt in time has 24 hours. Any other must finish before the contest closes. */
function countsUntil({ format, closesAt }: Contest, dealtAt: number): number {
  if (format.kind !== 'daily') return closesAt;
  return dealtAt < closesAt ? dealtAt + DAY_MS + 1 : dealtAt;
}

export function entryTerms(contest: Contest, playerId: string, deal: number, dealtAt: number): ContestEntry {
  const { id, format, closesAt } = contest;
  const isTooLate = hasHadTry(contest, playerId, deal) || isFullFor(contest, playerId);
  return { kind: format.kind, contest: id, closesAt, countsUntil: isTooLate ? dealtAt : countsUntil(contest, dealtAt) };
}

/** Earlier by when it was won, since a win from before the card can be entered after its own copy. */
export function copiesEarlierWin({ entries }: Contest, { player, deal, win, positions }: Submission): boolean {
  const rivals = entries.filter((entry) => entry.deal === deal && entry.player.id !== player.id);
  const follows = lineFollower(positions);
  return rivals.some((entry) => win && entry.win && entry.win.at <= win.at && follows(entry));
}

/** Wins first, best first. */
export function compareEntries({ win: a }: Entry, { win: b }: Entry): number {
  return a && b ? compareOnOneDeal(a, b) : Number(!a) - Number(!b);
}

/** The contest with a game listed as being played, where its card shows that. */
export function withPlaying(contest: Contest, playerId: string, gameId: string): Contest {
  const isShown = contest.format.kind === 'daily' || isDuellist(contest, playerId);
  if (!isShown) return contest;
  const { playing = [] } = withoutPlaying(contest, playerId);
  return { ...contest, playing: [{ playerId, gameId }, ...playing].slice(0, MAX_PLAYERS) };
}

function withoutPlaying(contest: Contest, id: string): Contest {
  const playing = contest.playing?.filter(({ playerId }) => playerId !== id);
  return playing?.length === contest.playing?.length ? contest : { ...contest, playing };
}

/** The contest with a finished game entered, or as it came if that changes nothing. So it is safe to repeat. */
export function enter(contest: Contest, submission: Submission): Contest {
  const wasPlaying = contest.playing?.some(({ gameId }) => gameId === submission.gameId);
  return withEntry(wasPlaying ? withoutPlaying(contest, submission.player.id) : contest, submission);
}

/** An entry as it stands beside one that is entered after it, and may have been won before it. */
function withCopyMarked(entry: Entry, added: Entry): Entry {
  const { win, deal, trail = '' } = entry;
  const isLater = win && !win.practice && added.win && added.win.at < win.at && added.deal === deal;
  return isLater && lineFollower(trail)(added) ? { ...entry, win: { ...win, practice: 'copied' } } : entry;
}

function withEntry(contest: Contest, submission: Submission): Contest {
  const { player, deal, gameId, dealtAt, finishedAt, win } = submission;
  const kept = entryOf(contest, player.id, deal);
  if (finishedAt >= entryTerms(contest, player.id, deal, dealtAt).countsUntil) return contest;
  if (kept?.gameId === gameId || hasHadTry(contest, player.id, deal) || isFullFor(contest, player.id)) return contest;

  const isCopy = win && !win.practice && copiesEarlierWin(contest, submission);
  const entry = toEntry(isCopy ? { ...submission, win: { ...win, practice: 'copied' } } : submission);
  if (kept && compareEntries(entry, kept) >= 0) return contest;

  const others = contest.entries.filter((other) => other !== kept).map((other) => withCopyMarked(other, entry));
  const entries = [...others, entry].sort(compareEntries);
  const isCrowded = contest.format.kind !== 'tournament' && entries.length > MAX_PLAYERS;
  const dropped = isCrowded && entries.findLast((other) => !isDuellist(contest, other.player.id));
  return dropped === entry ? contest : { ...contest, entries: entries.filter((other) => other !== dropped) };
}

/** A moderator's removal. The entries stay, without their wins, so that a try is not won back by cheating in it. */
export function strikeOff(contest: Contest, playerId: string): Contest {
  const isStruck = ({ player, win }: Entry) => player.id === playerId && win !== undefined;
  if (!contest.entries.some(isStruck)) return contest;
  const entries = contest.entries.map((entry) => (isStruck(entry) ? struckOff(entry) : entry));
  return { ...contest, entries: entries.sort(compareEntries) };
}

const struckOff = ({ player, deal, gameId }: Entry): Entry => ({ player, deal, gameId, removed: true });

/** The contest with no trace of a player. */
export function withoutPlayer(from: Contest, playerId: string): Contest {
  const contest = withoutPlaying(from, playerId);
  const entries = contest.entries.filter(({ player }) => player.id !== playerId);
  const { format } = contest;
  if (format.kind === 'challenge' && isDuellist(contest, playerId)) {
    return { ...contest, entries, format: { ...format, duel: undefined, duelOff: true } };
  }
  return entries.length < contest.entries.length ? { ...contest, entries } : contest;
}

/** The ids of everyone whom its record names. */
export const namedIn = (contest: Contest): string[] => [
  ...(duelOf(contest)?.players.map(({ id }) => id) ?? []),
  ...contest.entries.map(({ player }) => player.id),
  ...(contest.playing?.map(({ playerId }) => playerId) ?? []),
];
