import type * as english from '../en/game.ts';
import { cards, days, moves, number, plural } from './counts.ts';

export const gameText: typeof english.gameText = {
  count: { moves, days, wins: (count) => plural(count, { one: '# victoire', other: '# victoires' }) },

  games: { freecell: 'FreeCell', bakers: "Baker's Game", eightoff: 'Eight Off', seahaven: 'Seahaven Towers' },

  deal: {
    title: (game, kind) => `${game} (${kind})`,
    cells: (count) => plural(count, { one: '# cellule', other: '# cellules' }),
    daily: (day) => `quotidien, ${day}`,
    challenge: 'défi',
    tournament: (round) => `tournoi, donne ${round}`,
    position: 'position',
    lesson: 'leçon',
    puzzle: 'problème',
    fromGame: (deal, made) => (made > 0 ? `depuis ${deal}, coup ${made}` : `depuis ${deal}`),
    fromText: 'depuis un tableau collé',
  },

  practice: {
    title: 'Entraînement',
    short: 'entraînement',
    reasons: {
      helped: 'avec aide',
      seen: 'déjà vue',
      pasted: 'coups collés',
      copied: 'copie d’un rival',
    },
    now: {
      helped: 'Partie d’entraînement : tu as reçu de l’aide.',
      seen: 'Partie d’entraînement : tu as déjà vu ces cartes.',
      pasted: 'Partie d’entraînement : tu as collé les coups.',
      copied: 'Partie d’entraînement : tu as copié un rival.',
    },
  },

  place: { cell: (name) => `la cellule ${name}`, column: (name) => `la colonne ${name}`, home: 'la base' },

  move: {
    run: (card) => `Suite ${card}`,
    back: (card) => `${card} repris`,
    toCard: (moved, onto) => `${moved} sur ${onto}`,
    toCell: (moved, name) => `${moved} en cellule ${name}`,
    toColumn: (moved, name) => `${moved} en colonne ${name}`,
    home: (moved) => `${moved} à la base`,
    manyHome: (count) => `${cards(count)} à la base`,
    described: (moved, from, typed) => `${moved} de ${from} · tape ${typed}`,
  },

  position: {
    cells: 'Cellules',
    home: 'Base',
    column: (name) => `Colonne ${name}`,
    empty: 'vide',
    faceDown: 'face cachée',
    allFaceDown: 'Les cartes sont face cachée.',
  },

  figures: {
    moves: (count) => `Coups ${number(count)}`,
    par: (count) => `Par ${number(count)}`,
    score: (score) => `${number(score)} pts`,
    maxRun: (length) => `Suite max ${length}`,
  },
};
