import type * as english from '../en/typing.ts';
import { and, cards, number, or, plural } from './counts.ts';

const twice = (named: string[]) => `${and(named)} ${plural(named.length, { one: 'est', other: 'sont' })} en double`;

const howToType =
  'Tape où est la carte, puis où elle va : `3a` va de la colonne 3 à la cellule a, `a5` de la cellule a à la colonne 5, et `5h` de la colonne 5 à la base. `6♠ sur 7♥` marche aussi.';

export const typingText: typeof english.typingText = {
  typing: {
    vocabulary: {
      from: ['de', 'du', 'depuis'],
      to: ['sur', 'à', 'en', 'dans', 'vers'],
      home: ['base', 'bases', 'fondation', 'fondations'],
      cell: ['cellule', 'cellule libre', 'case', 'case libre'],
      column: ['colonne'],
      emptyColumn: ['colonne vide', 'vide'],
      filler: ['la', 'le', 'un', 'une', 'suite', 'repris', 'déplacer', 'cartes', 'l', 'les', 'déplace'],
      heading: ['solution', 'coups'],
    },
    boardWords: {
      cells: ['cellules', 'cellules libres'],
      home: ['base', 'bases'],
      column: ['colonne'],
      empty: ['vide'],
    },
  },

  box: {
    movesTitle: 'Saisis tes coups',
    movesLabel: 'Coups',
    movesHelp: (limit) =>
      `3a : colonne 3 en cellule a. 5h : à la base. Plus de ${limit} coups à la fois : partie d’entraînement.`,
    boardTitle: 'Importer une position',
    boardLabel: 'Tableau',
    boardHelp: 'Colle un tableau copié depuis le bot, Freecell Solver ou un autre programme.',
    echo: 'Ton texte, à copier :',
    echoStart: 'Le début de ton texte, à copier :',
    nothingPlayed: 'Rien n’a été joué.',
    tooSlow: 'Le formulaire ne s’est pas ouvert à temps. Réessaie.',
  },

  badLine: {
    unreadable: (at, total, word) =>
      `Rien n’a été joué. Je ne comprends pas le coup ${at} sur ${total}, **${word}**.\n${howToType}`,
    illegal: (at, total, word) => `Rien n’a été joué. Le coup ${at} sur ${total}, **${word}**, n’est pas permis.`,
    twoReadings: (one, other) =>
      `Rien n’a été joué. Cela peut vouloir dire **${one}** ou **${other}**. Tape ce que tu voulais dire.`,
    noMovesTyped: `Je n’y ai trouvé aucun coup.\n${howToType}`,
    tooLong: (limit) => `Rien n’a été joué. Tu peux saisir au plus ${number(limit)} caractères à la fois.`,
    boardTyped: 'C’est un tableau, pas une liste de coups. Les tableaux vont dans `/freecell position`.',
    noSuchCell: (name, last) => `Il n’y a pas de cellule ${name}. Ce jeu a les cellules a à ${last}.`,
    noSuchColumn: (name, last) => `Il n’y a pas de colonne ${name}. Ce jeu a les colonnes 1 à ${last}.`,
    noneHome: (suit) => `Aucun ${suit} n’est encore à la base.`,
    nothingThere: (place) => `Il n’y a pas de carte dans ${place}.`,
    alreadyThere: (card) => `${card} y est déjà.`,
    notARun: (card, length, asked) => `La suite qui finit par ${card} a ${cards(length)}, pas ${asked}.`,
    oneCardOnly: 'Une seule carte à la fois peut aller à la base ou en cellule.',
    takeBackToCell: (card) => `${card} peut redescendre de la base vers une colonne, mais pas vers une cellule.`,
    cellTaken: (card, name, occupant) => `${card} ne peut pas aller en cellule ${name}, occupée par ${occupant}.`,
    notDueHome: (card, due) => `${card} ne peut pas monter à la base avant ${due}.`,
    kingsOnly: (card) => `${card} ne peut pas aller sur une colonne vide. Dans ce jeu, seul un roi le peut.`,
    noFit: (card, onto, fitting) => `${card} ne va pas sur ${onto}. Il y faut ${or(fitting)}.`,
    onAce: (card, onto) => `${card} ne va pas sur ${onto}. Rien ne va sur un as.`,
    runTooLong: (card, length, limit, cells, columns) =>
      `La suite depuis ${card} a ${cards(length)}, et avec ${plural(cells, { one: '# cellule libre', other: '# cellules libres' })} et ${plural(columns, { one: '# colonne vide disponible', other: '# colonnes vides disponibles' })} tu ne peux en déplacer que ${limit}.`,
    buried: (card) => `${card} est sous d’autres cartes.`,
    nowhereToGo: (card) => `Il n’y a pas de place libre pour ${card}.`,
  },

  badBoard: {
    tooLong: (limit) => `Un tableau fait au plus ${number(limit)} caractères.`,
    noBoard:
      'Je n’y ai trouvé aucune carte. Écris chacune avec sa valeur et sa couleur, comme `QS` ou `10♥`, avec une colonne par ligne.',
    notACard: (word) => `Je ne reconnais pas la carte **${word}**. Écris-les comme \`QS\` ou \`10♥\`.`,
    twice: (doubled) => `${twice(doubled)}.`,
    missing: (missing) => `Il manque ${and(missing)}.`,
    twiceAndMissing: (doubled, missing) => `${twice(doubled)}, et il manque ${and(missing)}.`,
    rowsOrColumns:
      'Je ne distingue pas les rangées des colonnes. Mets chaque colonne sur sa ligne, après un deux-points.',
    unalignedCard: (card) =>
      `J’ignore dans quelle colonne est ${card}. Mets chaque colonne sur sa ligne, après un deux-points.`,
    topRow:
      'La première rangée peut être les cellules et la base, ou une partie des colonnes. Mets les cellules sur une ligne qui commence par `Cells:` et la base sur une autre qui commence par `Home:`, même si elles sont vides.',
    unknownLabel: (label) =>
      `Je ne sais pas si **${label}** est une colonne, les cellules ou la base. Commence la ligne par \`Cells:\` ou \`Home:\`, ou comme les autres colonnes.`,
    twoGames: (written, other) =>
      `Ce tableau indique ${written}, mais ${other} est aussi demandé. Retire l’un des deux.`,
    twoCellCounts: (written, other) =>
      `Ce tableau indique ${written} cellules, mais ${other} sont aussi demandées. Retire l’un des deux nombres.`,
    wrongColumnCount: (game, expected, found) =>
      `${game} a ${expected} colonnes, et ce tableau en a ${found}. Pour une colonne vide, écris un deux-points seul.`,
    missingColumn: (name) => `Il manque la colonne ${name}.`,
    tooManyCells: (found, limit) => `Ce tableau utilise ${found} cellules, et le jeu en a ${limit}.`,
  },
};
