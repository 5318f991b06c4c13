// Rows of standings, as boards and cards both show them.
import type { Row, Top } from '../../app/core/views.ts';
import type { Score } from '../../ranking/win.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { dealWords, duration, joined } from '../../text/words.ts';
import { bold, type Maybe, nameOf, small } from '../parts.ts';
import type { Reader } from '../reply.ts';

const NAME_LENGTH = 20;

export const effort = (t: Catalogue, { moves, seconds, practice }: Score): string =>
  joined(t.count.moves(moves), duration(seconds), practice && t.practice.reasons[practice]);

/** `addsUp` where a score is the total of several deals. */
export function rowDetails(t: Catalogue, { wins, deal, streak, run }: Row, addsUp = false): Maybe<string> {
  if (run) return t.standings.bestRun(run.best);
  const [win] = wins;
  if (addsUp) return t.count.wins(wins.length);
  return streak === undefined && win && joined(deal && dealWords(t, deal), effort(t, win));
}

/** Who and how well, then the details in small print. The bold stops Discord from numbering the list itself. */
export function rowLines(reader: Reader, row: Row, addsUp?: boolean): Maybe<string>[] {
  const { t } = reader;
  const figure = row.streak === undefined ? t.formats.number(row.score) : t.count.days(row.streak);
  const place = row.place ? `${bold(`${row.place}.`)} ` : '';
  return [place + joined(nameOf(reader, row.player, NAME_LENGTH), bold(figure)), small(rowDetails(t, row, addsUp))];
}

/** Each tier is under a heading, so that a list does not look mis-sorted. One that is all of the top tier needs none. */
export function standingsLines(reader: Reader, rows: readonly Row[], addsUp?: boolean): Maybe<string>[] {
  const { tiers, ranked } = reader.t.standings;
  const hasTiers = rows.some(({ tier }) => tier !== 'random');
  // Among wins of one deal, random and chosen are one.
  const headingOf = ({ tier, deal }: Row) => (tier === 'random' && !deal ? ranked : tiers[tier]);
  return rows.flatMap((row, index) => [
    hasTiers && row.tier !== rows[index - 1]?.tier && `__${headingOf(row)}__`,
    ...rowLines(reader, row, addsUp),
  ]);
}

export function topLines(reader: Reader, { rows, total }: Top, ifEmpty: string, addsUp?: boolean): Maybe<string>[] {
  if (total === 0) return [ifEmpty];
  return [
    ...standingsLines(reader, rows, addsUp),
    total > rows.length && small(reader.t.standings.more(total - rows.length)),
  ];
}
