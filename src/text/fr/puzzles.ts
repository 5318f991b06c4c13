import type * as english from '../en/puzzles.ts';
import { moves, number, plural } from './counts.ts';

export const puzzlesText: typeof english.puzzlesText = {
  puzzles: {
    title: (count) => `Gagne en ${count}`,
    level: (level) => `Niveau ${level}`,
    daily: (day) => `Problème du ${day}`,
    ending: 'Tiré de ta partie',
    movesLeft: (count) => `Encore ${moves(count)}`,
    news: {
      goal: (count) => `Envoie tout à la base en ${moves(count)}`,
      right: (move) => `✓ ${move}`,
      rightSoFar: 'Tu peux encore gagner à temps',
      wrong: (count) => `Ce coup ne gagne pas en ${count}`,
      shown: (move) => `Solution : ${move}`,
      solved: 'Résolu !',
      firstTry: 'Résolu au premier essai !',
    },
    detail: {
      goal: 'Ne laisse aucune carte sur une plus basse.',
      elsewhere: 'Une autre place ? Touche un →, c’est gratuit.',
      wrong: 'Réessayer annule ce coup.',
      shown: 'Joue ce coup pour voir la suite.',
      newLevel: (level) => `Te voilà au niveau ${level}.`,
      firstTryCounts: 'Réussis du premier coup pour progresser.',
      tomorrow: 'Il y en a un nouveau chaque jour.',
      saved: (count) => `C’est ${moves(count)} de moins que dans ta partie.`,
    },
    showMe: 'Voir la solution',
    next: 'Problème suivant',
    today: 'Problème du jour',
    tryEnding: 'En faire un problème',
    solvers: (count) =>
      plural(count, {
        one: '# personne a résolu le problème au premier essai.',
        other: '# personnes ont résolu le problème au premier essai.',
      }),
    shorterEnding: (taken, enough) => `Tu as fini en ${moves(taken)} là où ${enough} suffisaient.`,
    stats: (level, solved, tried) =>
      `Niveau en problèmes **${level}** · ${number(solved)} sur ${number(tried)} au premier essai`,
    live: {
      dragElsewhere: 'Si tu as touché la carte, tu peux encore la glisser ailleurs.',
      takeBackFirst: 'Annule d’abord le mauvais coup.',
      open: 'Problème',
    },
  },
};
