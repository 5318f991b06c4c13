import type * as english from '../en/typing.ts';
import { and, cards, number, or, plural } from './counts.ts';

const twice = (named: string[]) => `${and(named)} ${plural(named.length, { one: 'ist', other: 'sind' })} doppelt`;

const missing = (named: string[]) => `${and(named)} ${plural(named.length, { one: 'fehlt', other: 'fehlen' })}`;

const howToType =
  'Gib ein, wo die Karte liegt, und dann, wohin sie soll: `3a` zieht von Spalte 3 in Zelle a, `a5` von Zelle a in Spalte 5 und `5h` von Spalte 5 zur Ablage. `6♠ auf 7♥` geht auch.';

export const typingText: typeof english.typingText = {
  typing: {
    vocabulary: {
      from: ['von', 'vom', 'aus'],
      to: ['auf', 'in', 'ins', 'nach', 'zu', 'zur', 'zum'],
      home: ['Ablage', 'Ablagestapel', 'Ziel', 'ablegen'],
      cell: ['Zelle', 'freie Zelle', 'Feld', 'freies Feld'],
      column: ['Spalte'],
      emptyColumn: ['leere Spalte', 'leer'],
      filler: ['die', 'das', 'den', 'ein', 'eine', 'Reihe', 'zurück', 'Karten', 'der', 'dem', 'einen'],
      heading: ['Lösung', 'Züge'],
    },
    boardWords: { cells: ['zellen', 'freie zellen'], home: ['ablage'], column: ['spalte'], empty: ['leer'] },
  },

  box: {
    movesTitle: 'Züge eingeben',
    movesLabel: 'Züge',
    movesHelp: (limit) =>
      `3a: Spalte 3 in Zelle a. 5h: Spalte 5 zur Ablage. Über ${limit} Züge auf einmal ergeben ein Übungsspiel.`,
    boardTitle: 'Stellung einfügen',
    boardLabel: 'Stellung',
    boardHelp: 'Füge eine Stellung aus dem Bot, aus Freecell Solver oder einem anderen Programm ein.',
    echo: 'Dein Text zum Kopieren:',
    echoStart: 'Der Anfang deines Textes zum Kopieren:',
    nothingPlayed: 'Es wurde nichts gespielt.',
    tooSlow: 'Das Formular hat sich nicht rechtzeitig geöffnet. Versuch es noch einmal.',
  },

  badLine: {
    unreadable: (at, total, word) =>
      `Es wurde nichts gespielt. Zug ${at} von ${total}, **${word}**, kann ich nicht lesen.\n${howToType}`,
    illegal: (at, total, word) => `Es wurde nichts gespielt. Zug ${at} von ${total}, **${word}**, ist nicht erlaubt.`,
    twoReadings: (one, other) =>
      `Es wurde nichts gespielt. Das kann **${one}** oder **${other}** bedeuten. Gib ein, was du gemeint hast.`,
    noMovesTyped: `Darin fand ich keinen Zug.\n${howToType}`,
    tooLong: (limit) => `Es wurde nichts gespielt. Eine Zugfolge darf höchstens ${number(limit)} Zeichen haben.`,
    boardTyped: 'Das ist eine Stellung, keine Zugfolge. Stellungen nimmt `/freecell position` an.',
    noSuchCell: (name, last) => `Es gibt keine Zelle ${name}. Dieses Spiel hat die Zellen a bis ${last}.`,
    noSuchColumn: (name, last) => `Es gibt keine Spalte ${name}. Dieses Spiel hat die Spalten 1 bis ${last}.`,
    noneHome: (suit) => `Von ${suit} ist noch keine Karte abgelegt.`,
    nothingThere: (place) => `In ${place} liegt keine Karte.`,
    alreadyThere: (card) => `${card} liegt schon dort.`,
    notARun: (card, length, asked) => `Die Reihe, die mit ${card} endet, hat ${cards(length)}, nicht ${asked}.`,
    oneCardOnly: 'Zur Ablage oder in eine Zelle kann immer nur eine Karte.',
    takeBackToCell: (card) => `${card} kann von der Ablage in eine Spalte zurück, aber nicht in eine Zelle.`,
    cellTaken: (card, name, occupant) => `${card} kann nicht in Zelle ${name}, dort liegt ${occupant}.`,
    notDueHome: (card, due) => `${card} kann nicht vor ${due} zur Ablage.`,
    kingsOnly: (card) => `${card} kann nicht in eine leere Spalte. In diesem Spiel darf das nur ein König.`,
    noFit: (card, onto, fitting) => `${card} passt nicht auf ${onto}. Dort passt nur ${or(fitting)}.`,
    onAce: (card, onto) => `${card} passt nicht auf ${onto}. Auf ein Ass passt nichts.`,
    runTooLong: (card, length, limit, cells, columns) =>
      `Die Reihe ab ${card} hat ${cards(length)}, und mit ${plural(cells, { one: '# freien Zelle', other: '# freien Zellen' })} und ${plural(columns, { one: '# nutzbaren leeren Spalte', other: '# nutzbaren leeren Spalten' })} kannst du nur ${limit} bewegen.`,
    buried: (card) => `${card} liegt unter anderen Karten.`,
    nowhereToGo: (card) => `Für ${card} gibt es keinen freien Platz.`,
  },

  badBoard: {
    tooLong: (limit) => `Eine Stellung darf höchstens ${number(limit)} Zeichen haben.`,
    noBoard:
      'Darin fand ich keine Karten. Schreib jede mit Wert und Farbe, etwa `QS` oder `10♥`, und jede Spalte in eine Zeile.',
    notACard: (word) => `**${word}** erkenne ich nicht als Karte. Schreib sie wie \`QS\` oder \`10♥\`.`,
    twice: (named) => `${twice(named)}.`,
    missing: (named) => `${missing(named)}.`,
    twiceAndMissing: (doubled, absent) => `${twice(doubled)}, und ${missing(absent)}.`,
    rowsOrColumns:
      'Ich kann Zeilen und Spalten nicht unterscheiden. Schreib jede Spalte in eine Zeile, mit einem Doppelpunkt davor.',
    unalignedCard: (card) =>
      `Ich weiß nicht, in welcher Spalte ${card} liegt. Schreib jede Spalte in eine Zeile, mit einem Doppelpunkt davor.`,
    topRow:
      'Die oberste Zeile kann Zellen und Ablage zeigen oder zu den Spalten gehören. Schreib die Zellen in eine Zeile mit `Cells:` davor und die Ablage in eine mit `Home:` davor, auch wenn sie leer sind.',
    unknownLabel: (label) =>
      `Ich weiß nicht, ob **${label}** eine Spalte, die Zellen oder die Ablage meint. Beginne die Zeile mit \`Cells:\` oder \`Home:\` oder wie die anderen Spalten.`,
    twoGames: (written, other) =>
      `Die Stellung nennt ${written}, aber auch ${other} wurde angegeben. Lass eines von beiden weg.`,
    twoCellCounts: (written, other) =>
      `Die Stellung nennt ${written} Zellen, aber auch ${other} wurden angegeben. Lass eine der beiden Zahlen weg.`,
    wrongColumnCount: (game, expected, found) =>
      `${game} hat ${expected} Spalten, diese Stellung hat ${found}. Schreib für eine leere Spalte nur einen Doppelpunkt.`,
    missingColumn: (name) => `Spalte ${name} fehlt.`,
    tooManyCells: (found, limit) => `Diese Stellung belegt ${found} Zellen, das Spiel hat ${limit}.`,
  },
};
