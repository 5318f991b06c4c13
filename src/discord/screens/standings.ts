import { isAided, type Win } from '../../game/win.ts';
import { small } from '../parts.ts';
import { plain } from '../plain-text.ts';
import { counted, duration, joined, MARK_WORDS } from '../words.ts';

export const CONTEST_TERMS = small('Played in private, on a clock that starts with the deal and never pauses.');

const ON_A_CARD = 5;

export const effort = ({ moves, seconds }: Win): string => joined(counted(moves, 'move'), duration(seconds));

/** Two lines: who and how well, then the details in small print. */
export function entry(place: number | string, { player }: Win, figure: string | number, details?: string): string {
  return `**${place}.** ${plain(player.name, 24)} · **${figure}**${details ? `\n${small(details)}` : ''}`;
}

export const dealEntry = (win: Win, place: number | string): string =>
  entry(place, win, win.score, joined(effort(win), isAided(win) && win.mark && MARK_WORDS[win.mark]));

/** The top of one deal's standings, for a challenge's card or the daily one. */
export function dealStandings(wins: readonly Win[]): string[] {
  if (wins.length === 0) return ['Nobody has won it yet.'];
  const top = wins.slice(0, ON_A_CARD).map((win, index) => dealEntry(win, index + 1));
  return wins.length > ON_A_CARD ? [...top, small(`and ${wins.length - ON_A_CARD} more`)] : top;
}
