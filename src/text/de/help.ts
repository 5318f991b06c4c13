import type * as english from '../en/help.ts';
import { or } from './counts.ts';

export const helpText: typeof english.helpText = {
  help: {
    topic: 'Thema',
    next: (title) => `${title} ›`,
    titles: {
      rules: 'Regeln',
      controls: 'Bedienung',
      scoring: 'Punkte und Wertung',
      more: 'Mehr zum Spielen',
      games: 'Varianten',
    },
    rulesAlt: 'Ein Tisch mit fünf nummerierten Pfeilen, einem für jede Regel darunter.',
    pages: {
      rules: `**Bring alles nach oben rechts.**
1. Jede Farbe kommt zur **Ablage**, vom Ass bis zum König.
2. Eine Karte passt auf die nächsthöhere, Rot und Schwarz im Wechsel.
3. Eine **Zelle** hält eine Karte.
4. Eine **Reihe** zieht gemeinsam, wenn genug Zellen frei sind.
5. Eine **leere Spalte** nimmt jede Karte oder Reihe.`,
      controls: `Die Knöpfe unter dem Bild sind die vier Zellen und dann die letzte Karte jeder Spalte.
- **Tippe auf eine Karte**, um sie zu ziehen. Sie geht zur Ablage, wenn sie kann, sonst auf eine Karte, in eine leere Spalte oder in eine Zelle.
- Sollte sie woandershin? Tippe auf einen Knopf mit **→**. **Andere Züge** listet die übrigen erlaubten Züge.
- Eine Reihe darf eine Karte mehr haben, als Zellen leer sind, und doppelt so viele für jede weitere leere Spalte.
- **↶** nimmt einen Zug zurück, **↷** wiederholt ihn.
- Nach jedem Zug legt die **Automatik** Karten ab, die du nicht mehr brauchst.
- **Tipp** zeigt einen Gewinnzug. Ist die Partie verloren, geht **Zurück** dorthin, wo du noch gewinnen konntest.
- **Eingabe** spielt mehrere Züge auf einmal: \`35\` ist Spalte 3 auf Spalte 5, \`3a\` Spalte 3 in Zelle a und \`5h\` Spalte 5 zur Ablage. \`6♠ auf 7♥\` geht auch.
- Unter **Mehr** findest du Pause, Neustart, ein neues Spiel und deine Einstellungen.
Blau umrandet den letzten Zug, Lila einen Tipp, und eine goldene Ecke zeigt die nächsten Karten für die Ablage.
Jeder Zug wird gespeichert, und \`/freecell play\` holt deine Partie zurück.`,
      scoring: `Du bekommst **10 für jede abgelegte Karte**. Ein Sieg bringt **1000 dazu, minus 2 je Zug und 1 je 2 Sekunden**.
- Eine Reihe zählt als ein Zug, ebenso jedes Zurücknehmen oder Wiederholen. Die Automatik ist gratis.
- Die Uhr zählt zwischen zwei Zügen höchstens zwei Minuten. Im Wettbewerb gibt es keine Pause.
- **Par** ist die Zahl der Züge, die der Löser brauchte.
Eine Partie wird **gewertet**, außer du hattest Hilfe, kanntest die Karten schon oder hast die Züge eingefügt oder kopiert. Dann ist sie ein **Übungsspiel**, das keinen Rekord setzt und hinten steht. \`/leaderboard\` zeigt erst zufällige Spiele, dann per Nummer gewählte, dann Übungsspiele.
**Siege in Folge** zählt gewertete Siege in zufälligen Spielen, außer du hast ein leichtes verlangt. Die Folge endet, wenn du aufgibst, neu startest, Hilfe nimmst oder vor dem Sieg ein anderes zufälliges Spiel beginnst.`,
      more: `- \`/freecell daily\` ist jeden Tag ein Spiel, für alle dasselbe. Gewinne täglich für eine Serie. Im **Kalender** kannst du verpasste Tage nachspielen.
- \`/freecell puzzle\` lässt dich einen Sieg in wenigen Zügen finden.
- \`/freecell challenge\` postet ein Spiel für den Kanal oder für einen Gegner.
- \`/freecell history\` listet deine beendeten Partien. **Analyse** zeigt, wo du Züge verloren hast, und einen besseren Weg.
- \`/freecell position\` sagt, ob eine eingefügte Stellung lösbar ist.
- Mit \`/freecell-admin\` kann die Moderation das Spiel des Tages posten und Turniere ausrichten.
- \`/freecell forget\` löscht deine Partien, Punkte und Einstellungen.`,
      games: 'Wähle eine mit der Option `game` von `/freecell new` oder in `/freecell settings`.',
    },
    layout: (game, columns, cells) => `**${game}**: ${columns} Spalten und ${or(cells)} Zellen.`,
    dealtCells: (count) => `Anfangs sind ${count} davon belegt.`,
    build: {
      alternateColours: 'Absteigend anlegen, Rot und Schwarz im Wechsel.',
      sameSuit: 'Absteigend in einer Farbe anlegen.',
    },
    emptyColumn: {
      anyCard: 'Eine leere Spalte nimmt jede Karte.',
      kingsOnly: 'Eine leere Spalte nimmt nur einen König und verlängert keine Reihe.',
    },
  },
};
