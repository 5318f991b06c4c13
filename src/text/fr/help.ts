import type * as english from '../en/help.ts';
import { or } from './counts.ts';

export const helpText: typeof english.helpText = {
  help: {
    topic: 'Sujet',
    next: (title) => `${title} ›`,
    titles: {
      rules: 'Règles',
      controls: 'Commandes',
      scoring: 'Score et classement',
      more: 'Autres façons de jouer',
      games: 'Autres jeux',
    },
    rulesAlt: 'Une table avec cinq flèches numérotées, une par règle ci-dessous.',
    pages: {
      rules: `**Monte tout en haut à droite.**
1. Chaque famille monte à la **base**, de l’as au roi (K).
2. Une carte va sur celle juste supérieure, en alternant rouge et noir.
3. Une **cellule** garde une carte.
4. Une **suite** bouge d’un bloc, s’il y a assez de cellules libres.
5. Une **colonne vide** accepte toute carte ou suite.`,
      controls: `Les boutons sous l’image sont les quatre cellules, puis la dernière carte de chaque colonne.
- **Touche une carte** pour la déplacer. Elle monte à la base si elle peut ; sinon elle va sur une carte, une colonne vide ou une cellule.
- Tu la voulais ailleurs ? Touche un bouton **→**. **Autres coups** liste les autres coups permis.
- La plus longue suite déplaçable est le nombre de cellules vides plus un, doublé pour chaque autre colonne vide.
- **↶** annule un coup et **↷** le rétablit.
- Après chaque coup, le **jeu auto** monte les cartes dont tu n’as plus besoin.
- **Indice** montre un coup gagnant. Si la partie est perdue, **Revenir** retourne là où tu pouvais encore gagner.
- **Saisir** joue plusieurs coups à la fois : \`35\` va de la colonne 3 à la 5, \`3a\` de la colonne 3 à la cellule a, et \`5h\` de la colonne 5 à la base. \`6♠ sur 7♥\` marche aussi.
- **Plus** permet de faire une pause, de recommencer, de changer de donne et d’ouvrir tes réglages.
Le bleu entoure le dernier coup, le violet un indice, et un coin doré marque les prochaines cartes à monter.
Chaque coup est sauvegardé, et \`/freecell play\` ramène ta partie.`,
      scoring: `Tu marques **10 par carte à la base**. Une victoire ajoute **1000, moins 2 par coup et 1 toutes les 2 secondes**.
- Une suite compte pour un coup, comme chaque coup annulé ou rétabli. Le jeu auto est gratuit.
- Le chrono compte au plus deux minutes entre deux coups. En compétition, il n’y a pas de pause.
- Le **par** est le nombre de coups qu’il a fallu au solveur.
Une partie est **classée**, sauf si tu as eu de l’aide, déjà vu ses cartes, ou collé ou copié ses coups. C’est alors une **partie d’entraînement**, qui ne bat aucun record et vient en dernier. \`/leaderboard\` montre d’abord les donnes au hasard, puis celles choisies par numéro, puis l’entraînement.
Les **victoires d’affilée** comptent les victoires classées sur des donnes au hasard, sauf si tu en as demandé une facile. Le compte s’arrête si tu abandonnes, recommences, prends de l’aide ou tires une autre donne au hasard avant de gagner.`,
      more: `- \`/freecell daily\` est une donne par jour, la même pour tous. Gagne chaque jour pour faire une série. **Calendrier** permet de jouer les jours manqués.
- \`/freecell puzzle\` te demande de gagner en quelques coups.
- \`/freecell challenge\` publie une donne pour le salon ou pour un adversaire.
- \`/freecell history\` liste tes parties terminées. **Analyse** montre où tu as perdu des coups, et un meilleur chemin.
- \`/freecell position\` dit si le tableau que tu colles est gagnable.
- \`/freecell-admin\` permet aux modérateurs de publier la donne du jour et d’organiser des tournois.
- \`/freecell forget\` supprime tes parties, tes scores et tes réglages.`,
      games: 'Choisis-en un avec l’option `game` de `/freecell new`, ou dans `/freecell settings`.',
    },
    layout: (game, columns, cells) => `**${game}** : ${columns} colonnes et ${or(cells)} cellules.`,
    dealtCells: (count) => `La donne en remplit ${count}.`,
    build: { alternateColours: 'On descend en alternant rouge et noir.', sameSuit: 'On descend dans la même couleur.' },
    emptyColumn: {
      anyCard: 'Une colonne vide accepte n’importe quelle carte.',
      kingsOnly: 'Une colonne vide n’accepte qu’un roi, et n’allonge pas les suites.',
    },
  },
};
