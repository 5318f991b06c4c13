import type * as english from '../en/account.ts';

export const accountText: typeof english.accountText = {
  settings: {
    title: 'Tes réglages',
    about: 'Touche un réglage pour le changer. Tu verras le changement après ton prochain coup.',
    noPictures: 'Discord a refusé mes images ici : les tables sont en texte pour le moment.',
    coachAbout:
      'Le **coach** te prévient quand une partie ne peut plus être gagnée. Avec lui, tes parties sont des parties d’entraînement. Il est désactivé en compétition.',
    newGamesAbout:
      'Pour les nouvelles parties : le **jeu auto** monte les cartes devenues inutiles, et une table **privée** n’est visible que par toi.',
    switches: {
      theme: { dark: 'Table : sombre', light: 'Table : claire' },
      layout: { landscape: 'Format : large', portrait: 'Format : haut' },
      deck: { classic: 'Cartes : 2 teintes', fourColour: 'Cartes : 4 teintes' },
      textTable: { false: 'En texte : non', true: 'En texte : oui' },
      autoPlay: { false: 'Jeu auto : non', true: 'Jeu auto : oui' },
      private: { false: 'Privée : non', true: 'Privée : oui' },
      coach: { false: 'Coach : non', true: 'Coach : oui' },
    },
    defaultGame: (game) => `Jeu par défaut : ${game}`,
    language: (name) => `Langue : ${name}`,
    asDiscord: 'Langue : celle de Discord',
  },

  forget: {
    ask: 'Supprimer tout ce que je garde sur toi ? Cela couvre tes parties, ton historique, tes analyses, réglages, statistiques et séries, et tes scores sur tous les serveurs. C’est irréversible.',
    yes: 'Tout supprimer',
    no: 'Tout garder',
    done: 'C’est fait. J’ai supprimé tes données. Je ne garde, sans ton nom ni ton identifiant, que les exclusions, les retraits de scores et les essais utilisés dans une compétition en cours. Les messages déjà publiés sur Discord restent tant que personne ne les supprime.',
  },
};
