import { hash } from 'node:crypto';
import { positionKey } from '../engine/position.ts';
import type { Game } from '../game/game.ts';
import { turnsOf } from '../game/move-log.ts';
import { type Person, type Score, scoreFor, scoreIn, type Win } from '../ranking/win.ts';

/** A player's result on one deal of a contest. */
export interface Entry {
  readonly player: Person;
  readonly deal: number;
  readonly gameId: string;
  /** Absent if the game was given up, or a moderator removed it. */
  readonly win?: Score;
  readonly removed?: boolean;
  /** Fingerprints of positions along the win, by which a copy of it is known. */
  readonly trail?: string;
}

/** A finished game on its way to a contest. */
export interface Submission extends Pick<Entry, 'player' | 'deal' | 'gameId' | 'win'> {
  readonly dealtAt: number;
  readonly finishedAt: number;
  /** The fingerprint of each position that a win passed through, end to end. */
  readonly positions: string;
}

/** Characters of base 64, so 24 bits: two unrelated games share one by chance about once in four thousand. */
const PRINT_LENGTH = 4;
const MAX_TRAIL = 100;
const SAME_LINE_SHARE = 4 / 5;

const split = (prints: string): string[] =>
  Array.from({ length: prints.length / PRINT_LENGTH }, (_, at) =>
    prints.slice(at * PRINT_LENGTH, (at + 1) * PRINT_LENGTH),
  );

export function submissionOf(game: Game, deal: number, { id, name }: Person): Submission {
  const { dealtAt, touchedAt: finishedAt } = game;
  const finish = { player: { id, name }, deal, gameId: game.id, dealtAt, finishedAt };
  if (game.status !== 'won') return { ...finish, positions: '' };
  const prints = turnsOf(game).map(({ after }) => hash('sha1', positionKey(after), 'base64').slice(0, PRINT_LENGTH));
  return { ...finish, win: scoreFor(game), positions: [...new Set(prints)].join('') };
}

/** For a win that is known only from a board. */
export function submissionOfWin(win: Win): Submission {
  const { player, deal, gameId, seconds, at } = win;
  return { player, deal, gameId, win: scoreIn(win), dealtAt: at - seconds * 1000, finishedAt: at, positions: '' };
}

export function toEntry({ player, deal, gameId, win, positions }: Submission): Entry {
  const prints = split(positions);
  const step = Math.ceil(prints.length / MAX_TRAIL);
  const trail = prints.filter((_, index) => index % step === 0).join('');
  return { player, deal, gameId, win, trail: trail || undefined };
}

/** Tests whether a win that passed through these positions follows an entry's line. */
export function lineFollower(positions: string): (entry: Entry) => boolean {
  const visited = new Set(split(positions));
  return ({ trail }) => {
    const earlier = split(trail ?? '');
    return (
      earlier.length > 0 && earlier.filter((print) => visited.has(print)).length >= SAME_LINE_SHARE * earlier.length
    );
  };
}
