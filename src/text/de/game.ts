import type * as english from '../en/game.ts';
import { cards, days, moves, number, plural } from './counts.ts';

export const gameText: typeof english.gameText = {
  count: { moves, days, wins: (count) => plural(count, { one: '# Sieg', other: '# Siege' }) },

  games: { freecell: 'FreeCell', bakers: "Baker's Game", eightoff: 'Eight Off', seahaven: 'Seahaven Towers' },

  deal: {
    title: (game, kind) => `${game}-${kind}`,
    cells: (count) => plural(count, { one: '# Zelle', other: '# Zellen' }),
    daily: (day) => `Tagesspiel, ${day}`,
    challenge: 'Wettstreit',
    tournament: (round) => `Turnierspiel ${round}`,
    position: 'Stellung',
    lesson: 'Lektion',
    puzzle: 'Rätsel',
    fromGame: (deal, made) => (made > 0 ? `aus ${deal}, Zug ${made}` : `aus ${deal}`),
    fromText: 'eingefügte Stellung',
  },

  practice: {
    title: 'Übungsspiel',
    short: 'Übung',
    reasons: {
      helped: 'mit Hilfe',
      seen: 'schon gesehen',
      pasted: 'Züge eingefügt',
      copied: 'nachgespielt',
    },
    now: {
      helped: 'Übungsspiel: Du hattest Hilfe.',
      seen: 'Übungsspiel: Du kennst diese Karten schon.',
      pasted: 'Übungsspiel: Die Züge wurden eingefügt.',
      copied: 'Übungsspiel: Es kopiert einen fremden Sieg.',
    },
  },

  place: { cell: (name) => `Zelle ${name}`, column: (name) => `Spalte ${name}`, home: 'der Ablage' },

  move: {
    run: (card) => `Reihe ${card}`,
    back: (card) => `${card} zurück`,
    toCard: (moved, onto) => `${moved} auf ${onto}`,
    toCell: (moved, name) => `${moved} in Zelle ${name}`,
    toColumn: (moved, name) => `${moved} in Spalte ${name}`,
    home: (moved) => `${moved} zur Ablage`,
    manyHome: (count) => `${cards(count)} zur Ablage`,
    described: (moved, from, typed) => `${moved} aus ${from} · Eingabe ${typed}`,
  },

  position: {
    cells: 'Zellen',
    home: 'Ablage',
    column: (name) => `Spalte ${name}`,
    empty: 'leer',
    faceDown: 'verdeckt',
    allFaceDown: 'Die Karten sind verdeckt.',
  },

  figures: {
    moves: (count) => `Züge ${number(count)}`,
    par: (count) => `Par ${number(count)}`,
    score: (score) => `${number(score)} Pkt.`,
    maxRun: (length) => `Max. Reihe ${length}`,
  },
};
