import { cardOf } from '../../src/engine/cards.ts';
import { rulesFor } from '../../src/engine/rules.ts';

export const card = (name) =>
  cardOf('A23456789TJQK'.indexOf(name.replace('10', 'T')[0]) + 1, 'CDHS'.indexOf(name.at(-1)));
export const cards = (names) => names.split(' ').filter(Boolean).map(card);

/** `home` is the highest rank of clubs, diamonds, hearts and spades; a `-` is a free cell. */
export function position({ home = [0, 0, 0, 0], cells = '- - - -', columns, variant = 'freecell' }) {
  const held = cells.split(' ').map((name) => (name === '-' ? undefined : card(name)));
  const rules = rulesFor(variant, held.length);
  return {
    rules,
    home,
    cells: held,
    columns: Array.from({ length: rules.columns }, (_, index) => cards(columns[index] ?? '')),
  };
}

const sixesHome = [6, 6, 6, 6];
const blocked = ['7D 8C TC', '7H 8D QC', '7S 8H QS', '8S JD QD', '9D JH QH', 'TD JC 9C', 'TH JS 9S'];

export const SUPERMOVE = position({
  home: sixesHome,
  cells: 'KC KS KH -',
  columns: ['7C QS JH TS 9H', '7D KD', '', '7H 8C QC', '7S 8D QD', '8H 9C JC QH', '8S 9D TC JD', '9S TD TH JS'],
});
export const SHUFFLE_ONLY = position({ home: sixesHome, cells: 'KC KD KH KS', columns: ['7C TS 9H', ...blocked] });
export const NO_MOVES = position({ home: sixesHome, cells: 'KC KD KH KS', columns: ['7C 9H TS', ...blocked] });
export const CELL_MOVES_ONLY = position({ home: sixesHome, cells: 'KC KD KH -', columns: ['KS 7C 9H TS', ...blocked] });
export const NEEDS_TAKE_BACK = position({
  home: [3, 6, 5, 3],
  cells: 'QD JH KC KS',
  columns: [
    'JS 6S TH TS',
    '8S 9S 6H 9C',
    'QS QC 5S 7S',
    '4S 4C JC KD',
    'JD 8H 7H 6C',
    '7D QH 8C 5C',
    '7C 9D TC 8D',
    'TD 9H KH',
  ],
});
