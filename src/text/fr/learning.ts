import type * as english from '../en/learning.ts';

export const learningText: typeof english.learningText = {
  tips: {
    firstGoal: '**But :** monte toutes les cartes en haut à droite, chaque famille de l’as au roi.',
    learn: 'Tu débutes ? Apprends en deux minutes.',
    goal: 'Monte tout à la base, les as d’abord.',
    aces: 'Dégage d’abord les cartes au coin doré.',
    correct: 'Tu la voulais ailleurs ? Touche un bouton →.',
    alternateColours: 'Un 6 rouge va sur un 7 noir, et ainsi de suite.',
    sameSuit: '6♥ va sur 7♥ : même famille, un de moins.',
    cells: 'Une cellule (en haut à gauche) tient une carte.',
    lastCell: 'Cellules pleines. Vides-en une ou annule.',
    progress: (count) => `${count} sur 52 à la base`,
  },

  lessons: {
    howToPlay: 'Comment jouer',
    title: (number, count, name) => `Leçon ${number} sur ${count} : ${name}`,
    names: {
      home: 'La base',
      stack: 'Empiler',
      cell: 'Cellules libres',
      run: 'Suites',
      column: 'Colonnes vides',
    },
    rules: {
      home: 'Pour gagner, monte toutes les cartes à la **base** (en haut à droite), chaque famille dans l’ordre depuis l’as.',
      stack: 'Pose une carte sur celle juste supérieure, **rouge sur noir ou noir sur rouge** : 6♠ sur 7♥.',
      cell: 'Seule la dernière carte d’une colonne bouge : pose-la dans une **cellule libre** (en haut à gauche) pour atteindre la suivante.',
      run: 'Des cartes empilées dans l’ordre forment une **suite** et bougent ensemble.',
      column: 'Une **colonne vide** accepte toute carte ou suite : cela vaut la peine d’en vider une.',
    },
    live: {
      home: 'Pour gagner, monte toutes les cartes à la **base** (à droite), chaque famille dans l’ordre depuis l’as.',
      cell: 'Seule la dernière carte d’une colonne bouge : pose-la dans une **cellule libre** (à gauche) pour atteindre la suivante.',
    },
    done: {
      home: 'Bravo ! Dans une vraie partie, beaucoup de cartes montent toutes seules.',
      stack: 'Bravo ! De la plus haute à la plus basse : K, Q, J, 10 et ainsi jusqu’à A.',
      cell: 'Bravo ! Il n’y a que quatre cellules : vide-les dès que tu peux.',
      run: 'Bravo ! Plus il y a de cellules vides, plus la suite déplacée peut être longue.',
      column: 'Bravo ! Tu connais toutes les règles, et tu peux jouer.',
    },
    prompts: {
      first: (card) => `Touche le bouton ${card} ci-dessous pour monter l’as.`,
      home: 'Quelle carte monte maintenant ? Touche-la.',
      onto: (onto) => `Quelle carte va sur ${onto} ? Touche-la.`,
      cell: (card) => `${card} gêne. Touche-la pour la mettre en cellule.`,
      run: (last, onto) => `Touche ${last} pour poser toute la suite sur ${onto}.`,
      clear: (onto) => `Vide une colonne : quelle carte va sur ${onto} ?`,
      empty: (last) => `Touche ${last} pour poser sa suite dans la colonne vide.`,
    },
    mistakes: {
      notDueHome: (card, due) => `${card} ne peut pas monter avant ${due}.`,
      wrongRank: (card, onto) => `${card} ne vient pas juste sous ${onto}.`,
      wrongSuit: (card, onto) => `${card} est de la même couleur que ${onto}.`,
      wrongCard: (card) => `${card} ne te gêne pas.`,
      markedCard: (card) => `${card} reste là : une autre carte va dessus.`,
      wrongPlace: (card) => `${card} est la bonne carte, mais pas à cette place.`,
      partOfRun: (card) => `Déplace toute la suite, à partir de ${card}.`,
    },
    takenBack: (card) => `J’ai annulé ce coup. Essaie ${card}.`,
    next: 'Leçon suivante',
    skip: 'Passer',
    leave: 'Vers la partie',
    left: 'Ta partie est plus bas. **Aide** contient ces leçons et les règles.',
  },
};
