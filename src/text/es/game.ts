import type * as english from '../en/game.ts';
import { cards, days, moves, number, plural } from './counts.ts';

export const gameText: typeof english.gameText = {
  count: { moves, days, wins: (count) => plural(count, { one: '# victoria', other: '# victorias' }) },

  games: { freecell: 'FreeCell', bakers: "Baker's Game", eightoff: 'Eight Off', seahaven: 'Seahaven Towers' },

  deal: {
    title: (game, kind) => `${game} (${kind})`,
    cells: (count) => plural(count, { one: '# celda', other: '# celdas' }),
    daily: (day) => `diario, ${day}`,
    challenge: 'desafío',
    tournament: (round) => `torneo, reparto ${round}`,
    position: 'posición',
    lesson: 'lección',
    puzzle: 'problema',
    fromGame: (deal, made) => (made > 0 ? `de ${deal}, jugada ${made}` : `de ${deal}`),
    fromText: 'de un tablero pegado',
  },

  practice: {
    title: 'Partida de práctica',
    short: 'práctica',
    reasons: {
      helped: 'con ayuda',
      seen: 'ya visto',
      pasted: 'jugadas pegadas',
      copied: 'copia de un rival',
    },
    now: {
      helped: 'Partida de práctica: recibiste ayuda.',
      seen: 'Partida de práctica: ya viste estas cartas.',
      pasted: 'Partida de práctica: pegaste las jugadas.',
      copied: 'Partida de práctica: repite la de un rival.',
    },
  },

  place: { cell: (name) => `la celda ${name}`, column: (name) => `la columna ${name}`, home: 'la base' },

  move: {
    run: (card) => `Serie ${card}`,
    back: (card) => `${card} baja`,
    toCard: (moved, onto) => `${moved} a ${onto}`,
    toCell: (moved, name) => `${moved} a celda ${name}`,
    toColumn: (moved, name) => `${moved} a columna ${name}`,
    home: (moved) => `${moved} a la base`,
    manyHome: (count) => `${cards(count)} a la base`,
    described: (moved, from, typed) => `${moved} de ${from} · escribe ${typed}`,
  },

  position: {
    cells: 'Celdas',
    home: 'Base',
    column: (name) => `Columna ${name}`,
    empty: 'vacía',
    faceDown: 'boca abajo',
    allFaceDown: 'Las cartas están boca abajo.',
  },

  figures: {
    moves: (count) => `Jugadas ${number(count)}`,
    par: (count) => `Par ${number(count)}`,
    score: (score) => `${number(score)} pts`,
    maxRun: (length) => `Serie ≤ ${length}`,
  },
};
