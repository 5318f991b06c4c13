import type * as english from '../en/learning.ts';

export const learningText: typeof english.learningText = {
  tips: {
    firstGoal: '**Ziel:** Bring alle Karten nach oben rechts, jede Farbe vom Ass bis zum König.',
    learn: 'Neu hier? Lerne es in zwei Minuten.',
    goal: 'Bring alles zur Ablage, die Asse zuerst.',
    aces: 'Lege zuerst die Karten mit Goldecke frei.',
    correct: 'Sollte sie woandershin? Tippe auf ein →.',
    alternateColours: 'Eine rote 6 passt auf eine schwarze 7.',
    sameSuit: '6♥ passt auf 7♥: gleiche Farbe, eins tiefer.',
    cells: 'In jede Zelle (oben links) passt eine Karte.',
    lastCell: 'Alle Zellen sind voll. Leere bald eine.',
    progress: (count) => `${count} von 52 Karten abgelegt`,
  },

  lessons: {
    howToPlay: 'So wird gespielt',
    title: (number, count, name) => `Lektion ${number} von ${count}: ${name}`,
    names: {
      home: 'Die Ablage',
      stack: 'Anlegen',
      cell: 'Freie Zellen',
      run: 'Reihen',
      column: 'Leere Spalten',
    },
    rules: {
      home: 'Um zu gewinnen, bring alle Karten zur **Ablage** (oben rechts), jede Farbe vom Ass aufwärts.',
      stack: 'Lege eine Karte auf die nächsthöhere, **Rot auf Schwarz oder Schwarz auf Rot**: 6♠ auf 7♥.',
      cell: 'Nur die letzte Karte einer Spalte darf ziehen, also parke sie in einer **freien Zelle** (oben links), um an die nächste zu kommen.',
      run: 'Geordnet gestapelte Karten sind eine **Reihe** und ziehen gemeinsam.',
      column: 'Eine **leere Spalte** nimmt jede Karte oder Reihe, darum lohnt es sich, eine zu leeren.',
    },
    live: {
      home: 'Um zu gewinnen, bring alle Karten zur **Ablage** (rechts), jede Farbe vom Ass aufwärts.',
      cell: 'Nur die letzte Karte einer Spalte darf ziehen, also parke sie in einer **freien Zelle** (links), um an die nächste zu kommen.',
    },
    done: {
      home: 'Sehr gut! In einer echten Partie gehen viele Karten von selbst zur Ablage.',
      stack: 'Sehr gut! Von hoch nach niedrig geht es K, Q, J, 10 und weiter bis A.',
      cell: 'Sehr gut! Es gibt nur vier Zellen, also leere sie, sobald du kannst.',
      run: 'Sehr gut! Je mehr Zellen leer sind, desto längere Reihen kannst du ziehen.',
      column: 'Sehr gut! Du kennst alle Regeln und kannst loslegen.',
    },
    prompts: {
      first: (card) => `Tippe unten auf ${card}, um das Ass abzulegen.`,
      home: 'Welche Karte kann jetzt zur Ablage? Tippe sie an.',
      onto: (onto) => `Welche Karte passt auf ${onto}? Tippe sie an.`,
      cell: (card) => `${card} ist im Weg. Tippe sie an: Sie geht in eine Zelle.`,
      run: (last, onto) => `Tippe auf ${last}, dann zieht die Reihe auf ${onto}.`,
      clear: (onto) => `Leere eine Spalte: Welche Karte passt auf ${onto}?`,
      empty: (last) => `Tippe auf ${last}, dann zieht die Reihe in die leere Spalte.`,
    },
    mistakes: {
      notDueHome: (card, due) => `${card} kann nicht vor ${due} zur Ablage.`,
      wrongRank: (card, onto) => `${card} ist nicht um eins niedriger als ${onto}.`,
      wrongSuit: (card, onto) => `${card} hat dieselbe Farbe wie ${onto}.`,
      wrongCard: (card) => `${card} ist dir nicht im Weg.`,
      markedCard: (card) => `${card} bleibt liegen: Eine andere Karte kommt darauf.`,
      wrongPlace: (card) => `${card} ist die richtige Karte, aber der Platz ist falsch.`,
      partOfRun: (card) => `Ziehe die ganze Reihe ab ${card}.`,
    },
    takenBack: (card) => `Der Zug ist zurückgenommen. Versuch ${card}.`,
    next: 'Nächste Lektion',
    skip: 'Überspringen',
    leave: 'Zur Partie',
    left: 'Deine Partie ist unten. Unter **Hilfe** findest du diese Lektionen und die Regeln.',
  },
};
