import type * as english from '../en/refusals.ts';
import { moves, or, plural } from './counts.ts';

export const refusalsText: typeof english.refusalsText = {
  refusals: {
    noGame: 'Tu n’as aucune partie en cours.',
    noLiveTable: 'La table en direct est désactivée ici. Tu peux continuer avec les boutons.',
    privateGame: 'Cette partie est privée : on ne peut pas la regarder.',
    gameGone: 'Je n’ai plus cette partie.',
    stillPlaying: 'Cette partie n’est pas encore terminée.',
    noDealFound: 'Je n’ai pas trouvé une telle donne à temps. Réessaie.',
    noSuchContest: 'Cette compétition n’existe pas ici. Lances-en une autre avec `/freecell challenge`.',
    ownOpponent: 'Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou personne pour un défi ouvert.',
    botOpponent: 'Un bot ne peut pas jouer. Choisis un humain, ou personne pour un défi ouvert.',
    nobodyToDuel: 'Ton adversaire ne voit pas cette conversation. Publie le duel là où vous êtes tous les deux.',
    cannotPost:
      'Ici, Discord ne montre mes réponses qu’à toi, donc je n’ai rien publié. Il te faut la permission Utiliser des applications externes.',
    notYourDuel: 'Seuls ses deux joueurs peuvent demander une revanche. Lance ton duel avec `/freecell challenge`.',
    duelUndecided: 'Ce duel n’est pas encore terminé. Tu pourras demander une revanche ensuite.',
    tooManyContests: 'Il y a trop de défis en cours ici. Réessaie quand certains seront terminés.',
    banned:
      'Un modérateur t’a retiré l’accès aux classements et compétitions de ce serveur. Tu peux toujours jouer en solo.',
    opponentBanned: 'Cette personne ne peut pas participer aux compétitions de ce serveur.',
    notPlayedHere: 'Je ne montre les statistiques d’une autre personne que là où elle a terminé une partie.',
    remindersFull: 'La liste de rappels de ce serveur est pleine.',
    needsChannel: 'Il n’y a pas encore de publication quotidienne. Indique un salon dans `channel` pour la lancer.',
    notWon: 'Seule une victoire sur une donne numérotée peut être partagée.',
    rematchPosted: 'La revanche est déjà publiée dans ce salon.',
    oneTry:
      'Un tournoi n’offre qu’un essai par donne. Touche **Donne suivante** sur le message du tournoi pour continuer.',
    allPlayed: 'Tu as joué toutes les donnes de ce tournoi. Son message affichera le résultat.',
    tournamentFull: 'Ce tournoi est complet.',
    tournamentOver: 'Ce tournoi est terminé.',
    wonAlready: 'Tu as déjà gagné cette donne, et cette victoire est enregistrée.',
    justShared: 'Tu viens de partager cela.',
    scoreRemoved: 'Un modérateur a retiré ce score de ce serveur : il ne peut pas être partagé ici.',
    noSolverWin: 'Le solveur n’a pas trouvé comment gagner cette donne : il n’a pas de partie à montrer.',
    noShorterEnding: 'Je ne peux prouver aucune fin plus courte pour cette partie.',
    notForExercises: 'Ce n’est pas possible avec une leçon ou un problème.',
    noWinToWatch: 'Je n’ai aucune victoire à montrer pour cette donne.',
    replayOnItsWay: 'Cette animation arrive.',
    alreadyWon: 'Toutes les cartes de ce tableau sont déjà à la base.',
    promptUsed: 'Cette question a déjà eu sa réponse, donc rien n’a changé.',
    notModerator: 'Il faut la permission Gérer le serveur pour faire cela.',
    notSetUp: 'Ce serveur n’a pas de publication quotidienne.',
    tooFast: {
      press: 'Tu vas plus vite que je ne le permets à un joueur.',
      search: 'Tu as demandé beaucoup de donnes, d’indices ou d’analyses à la fois.',
      replay: 'Tu as demandé beaucoup d’animations à la fois.',
    },
    wait: (seconds) => `Rien n’a changé. Réessaie dans ${plural(seconds, { one: '# seconde', other: '# secondes' })}.`,
    noSuchCells: (game, choices, cells) => `${game} se joue avec ${or(choices)} cellules, pas ${cells}.`,
    withheld: (when) =>
      `D’autres jouent peut-être encore ces cartes en compétition, donc je ne peux pas encore t’aider. Réessaie ${when}.`,
    tooLongToReview: (limit) => `J’analyse les parties de ${moves(limit)} au plus.`,
    invalidInput: 'Cette demande n’est pas valide, donc rien n’a changé.',
    ambiguousTimeZone: (typed, zones) =>
      `**${typed}** peut désigner ${or(zones)}. Tape une ville, ou choisis dans la liste.`,
    noSuchTimeZone: (typed) =>
      `Je ne connais pas le fuseau horaire **${typed}**. Tape une grande ville, comme Paris, et choisis dans la liste.`,
  },

  trouble: {
    busy: 'Je suis trop occupé pour l’instant, et rien n’a changé. Réessaie dans un moment.',
    unknown: 'Je ne connais pas cette commande, donc rien n’a changé. `/freecell play` ramène ta partie.',
    retired: 'Ce bouton ne fonctionne plus. Voici ta partie.',
    damaged: 'Une sauvegarde nécessaire est illisible. Je n’y ai pas touché. Préviens la personne qui gère ce bot.',
    newer:
      'Une sauvegarde nécessaire vient d’une version plus récente du bot. Je n’y ai pas touché. Préviens la personne qui gère ce bot.',
    database: 'Ma base de données ne répond pas. Tous les coups que tu as vus sont gardés. Réessaie dans un moment.',
    failed: 'Un problème est survenu de mon côté. Tous les coups que tu as vus sont gardés. Réessaie dans un moment.',
    seeBelow: 'C’est fait. Regarde plus bas.',
    forcedPrivate: 'Sur ce serveur, Discord ne montre mes réponses qu’à toi.',
  },
};
