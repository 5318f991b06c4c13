import type * as english from '../en/study.ts';
import { moves, number, plural } from './counts.ts';

export const studyText: typeof english.studyText = {
  history: {
    title: 'Tes parties terminées',
    none: 'Tu n’as encore terminé aucune partie.',
    noneInTournament: 'Tu n’as terminé aucune donne de ce tournoi.',
    won: 'gagnée',
    givenUp: 'abandonnée',
    review: 'Analyser une partie…',
    tryAgain: 'En réessayer une…',
    newer: 'Récentes',
    older: 'Anciennes',
    deals: 'Donnes',
    games: 'Parties',
    dealRange: (first, last) => `De #${first} à #${last}`,
    states: {
      won: 'gagnées',
      practice: 'entraînement',
      givenUp: 'abandonnées',
      unfinished: 'en cours',
      untried: 'à jouer',
    },
    lowerPlayed: '« Nº inférieur',
    higherPlayed: 'Nº supérieur »',
    goTo: 'N°…',
    goToTitle: 'Aller à une donne',
    goToLabel: 'Numéro de la donne',
    notADeal: (typed, highest) =>
      `**${typed}** n’est pas un numéro de donne. Tape un nombre de 1 à ${number(highest)}.`,
    playDeal: (deal) => `Jouer ${deal}`,
  },

  verdict: {
    winnable: (count) => `On peut gagner, en ${moves(count)} environ`,
    inOrder: 'On peut gagner : toutes les cartes peuvent monter directement à la base',
    assumed: (game, cells) =>
      `Je l’ai lu comme une partie de ${game} à ${plural(cells, { one: '# cellule libre', other: '# cellules libres' })}.`,
    lost: 'Impossible de gagner',
    unknown: 'J’ignore si on peut gagner',
    marked: 'Ta partie avec ces cartes est maintenant une partie d’entraînement.',
  },

  stats: {
    none: 'Aucune partie terminée pour l’instant. `/freecell play` en lance une.',
    played: (played, won, rate) => `Jouées **${number(played)}** · Gagnées **${number(won)}** · **${rate}**`,
    wins: (ranked, practice) => `Victoires classées **${number(ranked)}** · D’entraînement **${number(practice)}**`,
    inARow: (now, longest) => `Victoires d’affilée **${number(now)}** · Record **${number(longest)}**`,
    streak: (now, longest) => `Série quotidienne **${number(now)}** · Record **${number(longest)}**`,
    bestScore: (score) => `Meilleur score **${number(score)}**`,
    records: (count, time) => `Moins de coups **${number(count)}** · Meilleur temps **${time}**`,
    unfinished: (count) =>
      plural(count, { one: '# partie en cours, pas encore comptée', other: '# parties en cours, pas encore comptées' }),
    otherGame: (game, won, played) =>
      `${game} : ${plural(won, { one: '# gagnée', other: '# gagnées' })} sur ${number(played)}`,
    recent: (scores) => `Scores des dernières victoires, de la plus ancienne à la plus récente : ${scores}`,
  },

  replay: {
    open: 'Revoir',
    noMoves: 'Tu n’as joué aucun coup.',
    yourMoves: 'Tes coups :',
    fileName: 'coups.txt',
    asFile: 'Tes coups ne tiennent pas dans un message : les voici dans un fichier.',
    withAutoPlay: 'Pour les rejouer, utilise `/freecell move` avec le jeu auto activé.',
    withoutAutoPlay: 'Pour les rejouer, utilise `/freecell move` avec le jeu auto désactivé.',
    watchOwn: 'Voir ma partie',
    watchSolver: 'Voir jouer le solveur',
    watchEntry: 'Voir une partie',
    aboutEntries: 'En tant que modérateur, tu peux voir toutes les parties de cette compétition.',
    noWin: 'Pas de victoire',
    solver: 'Le solveur',
    alt: (count) => `L’animation d’une partie de ${moves(count)}.`,
    noFiles: 'Je ne peux joindre ni fichier ni animation dans ce salon.',
  },
};
