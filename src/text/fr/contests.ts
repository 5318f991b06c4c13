import type * as english from '../en/contests.ts';
import { and, cards, days, number, plural } from './counts.ts';

export const contestsText: typeof english.contestsText = {
  standings: {
    tiers: { random: 'Donnes aléatoires', chosen: 'Donnes choisies', practice: 'Entraînement' },
    ranked: 'Parties classées',
    bestRun: (count) => `Record : ${number(count)} d’affilée`,
    nobody: 'Personne n’a encore gagné.',
    nobodyWon: 'Personne n’a gagné.',
    more: (count) => `et ${number(count)} de plus`,
  },

  boards: {
    best: (game) => `Meilleurs scores : ${game}`,
    month: (month, game) => `${game} : ${month}`,
    daily: (day) => `Donne du jour, ${day}`,
    week: (monday, sunday) => `Semaine du ${monday} au ${sunday}`,
    streak: 'Séries quotidiennes',
    run: (game) => `Victoires d’affilée : ${game}`,
    challenge: 'Classement du défi',
    tournament: 'Classement du tournoi',
    empty: 'Il n’y a personne dans ce classement.',
    about: {
      best: 'La meilleure victoire de chacun ici. Les donnes aléatoires de `/freecell new` passent en premier.',
      month: 'La meilleure victoire du mois de chacun. Les donnes aléatoires de `/freecell new` passent en premier.',
      deal: 'La meilleure victoire de chacun sur cette donne.',
      daily: 'La meilleure victoire du jour de chacun. `/freecell daily` distribue celle d’aujourd’hui.',
      week: 'Les cinq meilleurs scores de chacun à `/freecell daily`, du lundi au dimanche.',
      streak: 'Les victoires d’affilée à `/freecell daily`, jusqu’à aujourd’hui ou hier.',
      run: 'Les donnes aléatoires de `/freecell new` gagnées d’affilée. Les faciles ne comptent pas. La série s’arrête si tu abandonnes, recommences, reçois de l’aide ou passes une donne.',
      contest: 'Plus tu gagnes vite et en peu de coups, plus ton score est élevé.',
    },
    ownBests: 'Tes meilleurs scores',
    noBests: 'Aucun pour l’instant. Gagne une partie de `/freecell new` pour en avoir un.',
    perServer: 'Chaque serveur a ses classements. Utilise cette commande là-bas pour les voir.',
  },

  contest: {
    terms: 'Personne d’autre ne voit ta partie. Le chrono ne peut pas être mis en pause.',
    closes: (when) => `Se termine ${when}.`,
    closed: 'Ce défi est terminé. Tu peux encore jouer sa donne.',
    won: (name, game) => `**${name}** a gagné **${game}**`,
    streak: (count) => `Série quotidienne : ${days(count)}`,
  },

  challenge: {
    title: (game) => `Défi : ${game}`,
    duel: (challenger, opponent) => `**${challenger}** défie ${opponent}. Tout le monde peut participer.`,
    states: {
      notStarted: 'n’a pas commencé',
      unfinished: 'n’a pas fini',
      givenUp: 'a abandonné',
      removed: 'retiré par un modérateur',
    },
    playing: (home) => `joue en ce moment, ${cards(home)} sur 52 à la base`,
    started: (home) => `fait une pause, ${cards(home)} sur 52 à la base`,
    reasons: {
      practice: 'Une victoire classée bat une victoire d’entraînement, quels que soient les scores.',
      score: 'Le meilleur score l’emporte.',
      tieBreak: 'Les scores sont égaux. On départage au nombre de coups, puis au temps, puis à la première victoire.',
    },
    duelOff: 'Ce duel est annulé, car l’un de ses joueurs n’y participe plus.',
    lost: 'Attention : cette donne **n’a pas de solution**. Le solveur l’a prouvé.',
    secret: 'Une donne gagnable. Tu verras son numéro à la fin.',
    winner: (name) => `**${name}** remporte le défi`,
    duelWinner: (name) => `**${name}** remporte le duel`,
    draw: 'Match nul : aucun des deux joueurs n’a gagné',
  },

  tournament: {
    title: (game) => `Tournoi ${game}`,
    about: (count) =>
      `${plural(count, { one: '# donne gagnable', other: '# donnes gagnables' })}, avec un seul essai par donne et sans indice. On classe au nombre de victoires, puis au score total.`,
    alt: (count) => `Un trophée et ${plural(count, { one: '# donne cachée', other: '# donnes cachées' })}.`,
    nobody: 'Personne n’a encore gagné de donne.',
    winner: (name) => `**${name}** remporte le tournoi`,
    noWinner: 'Le tournoi s’est terminé sans vainqueur',
    podiumAlt: (scores) => `Un podium avec les scores ${scores}.`,
    cancelled: 'Un modérateur a annulé ce tournoi.',
    deals: (numbers) => `Les donnes étaient ${numbers}.`,
    watch: 'Voir une victoire…',
    round: (round) => `Donne ${round}`,
    ownGames: 'Mes parties',
    askCancel: 'Annuler ce tournoi ? Il s’arrête tout de suite, sans vainqueur.',
    yesCancel: 'Oui, l’annuler',
    keep: 'Le garder',
  },

  finishes: {
    won: (name, score) => `**${name}** a gagné avec ${number(score)}`,
    leads: (name, score) => `★ **${name}** mène avec ${number(score)}`,
    earlier: (count) =>
      plural(count, {
        one: '# victoire plus ancienne n’est pas affichée.',
        other: '# victoires plus anciennes ne sont pas affichées.',
      }),
    none: 'Les victoires qui figuraient ici ont été retirées.',
  },

  reminders: {
    remindMe: 'Me le rappeler',
    turnOff: 'Sans rappel',
    isOn: 'Les jours où tu n’as pas joué, je te mentionnerai ici quatre heures avant la fin de la donne du jour. J’arrête si tu ignores trois rappels de suite.',
    isOff: 'Je ne t’enverrai pas de rappel ici.',
    reminder: (when) => `La donne FreeCell du jour t’attend. Clôture : ${when}.`,
  },

  calendar: {
    open: 'Calendrier',
    title: (month) => `Tes donnes du jour : ${month}`,
    states: {
      won: 'Gagnée',
      late: 'Rattrapée',
      tried: 'Tentée',
      missed: 'Manquée',
      open: 'Aujourd’hui',
    },
    about:
      'Tu peux rattraper n’importe quel jour passé. Une victoire en retard remplit ton calendrier, mais ne compte ni pour les séries ni pour les classements.',
    play: (first, last) => `Jouer un jour : du ${first} au ${last}`,
  },

  daily: {
    title: (day) => `FreeCell du jour, ${day}`,
    about: 'Une donne gagnable par jour, la même pour tous.',
    alt: (day) => `Une page de calendrier du ${day}, parmi des cartes à jouer.`,
    ownWin: (score, effort) => `Gagné aujourd’hui : **${number(score)}** · ${effort}`,
    notYet: 'Tu n’as pas encore gagné aujourd’hui.',
    ownStreak: (count) => `Ta série : **${days(count)}**`,
    serverStreak: (count) => `Série du serveur : **${days(count)}**`,
    champion: (name, score) => `**${name}** remporte la semaine avec **${number(score)}**`,
    today: 'Classement',
    yesterday: 'Hier',
    playingNow: 'En train de jouer',
    progress: (name, home) => `${name} · ${cards(home)} sur 52 à la base`,
    tried: (count) =>
      plural(count, {
        one: '# personne a essayé sans encore gagner.',
        other: '# personnes ont essayé sans encore gagner.',
      }),
    winner: (name, score) => `${name} a gagné avec **${number(score)}**`,
    finishers: (names) => `${plural(names.length, { one: 'A', other: 'Ont' })} aussi gagné : ${and(names)}`,
    others: (count) => plural(count, { one: '# autre', other: '# autres' }),
    next: (time, when) => `Clôture : ${time}, ${when}.`,
    pin: 'Épingle ce message. Son bouton marche tous les jours.',
    post: 'Publier pour épingler',
    watchWinner: 'Voir la victoire d’hier',
  },
};
