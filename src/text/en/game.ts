import { cards, days, moves, number, plural } from './counts.ts';

export const gameText = {
  count: { moves, days, wins: (count: number) => plural(count, { one: '# win', other: '# wins' }) },

  games: { freecell: 'FreeCell', bakers: "Baker's Game", eightoff: 'Eight Off', seahaven: 'Seahaven Towers' },

  deal: {
    /** A game's title, where `kind` is one of those below. */
    title: (game: string, kind: string) => `${game} ${kind}`,
    cells: (count: number) => plural(count, { one: '# cell', other: '# cells' }),
    daily: (day: string) => `daily, ${day}`,
    challenge: 'challenge',
    tournament: (round: number) => `tournament deal ${round}`,
    position: 'position',
    lesson: 'lesson',
    puzzle: 'puzzle',
    /** Where a position came from. */
    fromGame: (deal: string, made: number) => (made > 0 ? `from ${deal}, move ${made}` : `from ${deal}`),
    fromText: 'from a pasted board',
  },

  practice: {
    title: 'Practice game',
    short: 'practice',
    /** Beside a win in a list. */
    reasons: { helped: 'had help', seen: 'seen before', pasted: 'pasted moves', copied: 'copied a rival' },
    /** Small print on a table. */
    now: {
      helped: 'Practice game: you have had help.',
      seen: 'Practice game: you have seen these cards.',
      pasted: 'Practice game: the moves were pasted.',
      copied: "Practice game: it repeats a rival's win.",
    },
  },

  place: { cell: (name: string) => `cell ${name}`, column: (name: string) => `column ${name}`, home: 'home' },

  move: {
    run: (card: string) => `${card} run`,
    /** From home. */
    back: (card: string) => `${card} back`,
    toCard: (moved: string, onto: string) => `${moved} to ${onto}`,
    toCell: (moved: string, name: string) => `${moved} to cell ${name}`,
    toColumn: (moved: string, name: string) => `${moved} to column ${name}`,
    home: (moved: string) => `${moved} home`,
    manyHome: (count: number) => `${cards(count)} home`,
    described: (moved: string, from: string, typed: string) => `${moved} from ${from} · typed ${typed}`,
  },

  position: {
    cells: 'Cells',
    home: 'Home',
    column: (name: string) => `Column ${name}`,
    empty: 'empty',
    faceDown: 'face down',
    allFaceDown: 'The cards are face down.',
  },

  figures: {
    moves: (count: number) => `Moves ${number(count)}`,
    par: (count: number) => `Par ${number(count)}`,
    score: (score: number) => `Score ${number(score)}`,
    maxRun: (length: number) => `Max run ${length}`,
  },
};
