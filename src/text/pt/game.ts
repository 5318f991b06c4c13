import type * as english from '../en/game.ts';
import { cards, days, moves, number, plural } from './counts.ts';

export const gameText: typeof english.gameText = {
  count: { moves, days, wins: (count) => plural(count, { one: '# vitória', other: '# vitórias' }) },

  games: { freecell: 'FreeCell', bakers: "Baker's Game", eightoff: 'Eight Off', seahaven: 'Seahaven Towers' },

  deal: {
    title: (game, kind) => `${game} (${kind})`,
    cells: (count) => plural(count, { one: '# célula', other: '# células' }),
    daily: (day) => `diário, ${day}`,
    challenge: 'desafio',
    tournament: (round) => `torneio, jogo ${round}`,
    position: 'posição',
    lesson: 'lição',
    puzzle: 'problema',
    fromGame: (deal, made) => (made > 0 ? `de ${deal}, jogada ${made}` : `de ${deal}`),
    fromText: 'de um tabuleiro colado',
  },

  practice: {
    title: 'Partida de treino',
    short: 'treino',
    reasons: {
      helped: 'com ajuda',
      seen: 'já visto',
      pasted: 'jogadas coladas',
      copied: 'cópia de um rival',
    },
    now: {
      helped: 'Partida de treino: você recebeu ajuda.',
      seen: 'Partida de treino: você já viu estas cartas.',
      pasted: 'Partida de treino: as jogadas foram coladas.',
      copied: 'Partida de treino: ela repete a de um rival.',
    },
  },

  place: { cell: (name) => `célula ${name}`, column: (name) => `coluna ${name}`, home: 'base' },

  move: {
    run: (card) => `Série ${card}`,
    back: (card) => `${card} desce`,
    toCard: (moved, onto) => `${moved} sobre ${onto}`,
    toCell: (moved, name) => `${moved} na célula ${name}`,
    toColumn: (moved, name) => `${moved} na coluna ${name}`,
    home: (moved) => `${moved} na base`,
    manyHome: (count) => `${cards(count)} na base`,
    described: (moved, from, typed) => `${moved} da ${from} · digite ${typed}`,
  },

  position: {
    cells: 'Células',
    home: 'Base',
    column: (name) => `Coluna ${name}`,
    empty: 'vazia',
    faceDown: 'cartas viradas',
    allFaceDown: 'As cartas estão viradas para baixo.',
  },

  figures: {
    moves: (count) => `Jogadas ${number(count)}`,
    par: (count) => `Par ${number(count)}`,
    score: (score) => `${number(score)} pts`,
    maxRun: (length) => `Série ≤ ${length}`,
  },
};
