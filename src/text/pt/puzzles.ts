import type * as english from '../en/puzzles.ts';
import { moves, number, plural } from './counts.ts';

export const puzzlesText: typeof english.puzzlesText = {
  puzzles: {
    title: (count) => `Vença em ${count}`,
    level: (level) => `Nível ${level}`,
    daily: (day) => `Problema de ${day}`,
    ending: 'Da sua partida',
    movesLeft: (count) => plural(count, { one: 'Resta # jogada', other: 'Restam # jogadas' }),
    news: {
      goal: (count) => `Leve tudo à base em ${moves(count)}`,
      right: (move) => `✓ ${move}`,
      rightSoFar: 'Ainda dá para vencer a tempo',
      wrong: (count) => `Assim não dá para vencer em ${count}`,
      shown: (move) => `Solução: ${move}`,
      solved: 'Resolvido!',
      firstTry: 'Resolvido de primeira!',
    },
    detail: {
      goal: 'Nenhuma carta pode ficar sobre uma menor.',
      elsewhere: 'Era outro lugar? Toque num botão →. É grátis.',
      wrong: 'Tentar de novo desfaz essa jogada.',
      shown: 'Faça essa jogada para ver o que vem depois.',
      newLevel: (level) => `Agora você está no nível ${level}.`,
      firstTryCounts: 'Resolva de primeira para subir de nível.',
      tomorrow: 'Todo dia há um novo.',
      saved: (count) => `Você poupou ${moves(count)} em relação à partida.`,
    },
    showMe: 'Ver solução',
    next: 'Próximo problema',
    today: 'Problema de hoje',
    tryEnding: 'Tentar como problema',
    solvers: (count) =>
      plural(count, {
        one: '# pessoa resolveu o problema de primeira.',
        other: '# pessoas resolveram o problema de primeira.',
      }),
    shorterEnding: (taken, enough) => `Suas últimas ${moves(taken)} poderiam ter sido ${enough}.`,
    stats: (level, solved, tried) =>
      `Nível nos problemas **${level}** · ${number(solved)} de ${number(tried)} de primeira`,
    live: {
      dragElsewhere: 'Se você tocou na carta, ainda pode arrastá-la para outro lugar.',
      takeBackFirst: 'Primeiro desfaça a jogada errada.',
      open: 'Problema',
    },
  },
};
