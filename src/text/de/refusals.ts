import type * as english from '../en/refusals.ts';
import { movesDative, or, plural } from './counts.ts';

export const refusalsText: typeof english.refusalsText = {
  refusals: {
    noGame: 'Du hast keine offene Partie.',
    noLiveTable: 'Der Live-Tisch ist hier ausgeschaltet. Du kannst mit den Knöpfen weiterspielen.',
    privateGame: 'Dieses Spiel ist privat, daher kann man nicht zuschauen.',
    gameGone: 'Diese Partie habe ich nicht mehr.',
    stillPlaying: 'Diese Partie ist noch nicht beendet.',
    noDealFound: 'Ich habe so ein Spiel nicht rechtzeitig gefunden. Versuch es noch einmal.',
    noSuchContest: 'Diesen Wettbewerb gibt es hier nicht. Starte mit `/freecell challenge` einen neuen.',
    ownOpponent:
      'Du kannst nicht gegen dich selbst antreten. Nenne jemand anderen, oder niemanden für einen offenen Wettstreit.',
    botOpponent: 'Ein Bot kann nicht spielen. Nenne eine Person, oder niemanden für einen offenen Wettstreit.',
    nobodyToDuel: 'Dein Gegner sieht diesen Chat nicht. Poste das Duell dort, wo ihr beide seid.',
    cannotPost:
      'Discord zeigt meine Antworten hier nur dir, darum habe ich nichts gepostet. Du brauchst die Berechtigung Externe Apps verwenden.',
    notYourDuel: 'Nur die beiden im Duell können eine Revanche fordern. Starte dein eigenes mit `/freecell challenge`.',
    duelUndecided: 'Dieses Duell ist noch nicht entschieden. Danach kannst du eine Revanche fordern.',
    tooManyContests: 'Hier laufen zu viele Wettstreite. Versuch es wieder, wenn einige beendet sind.',
    banned:
      'Die Moderation hat dich für die Bestenlisten und Wettbewerbe dieses Servers gesperrt. Du kannst weiter allein spielen.',
    opponentBanned: 'Diese Person kann auf diesem Server nicht an Wettbewerben teilnehmen.',
    notPlayedHere: 'Die Statistik einer anderen Person zeige ich nur dort, wo sie eine Partie beendet hat.',
    remindersFull: 'Die Erinnerungsliste dieses Servers ist voll.',
    needsChannel: 'Es gibt noch keinen täglichen Post. Gib unter `channel` einen Kanal an, um ihn zu starten.',
    notWon: 'Teilen lässt sich nur ein Sieg in einem Spiel mit Nummer.',
    rematchPosted: 'Die Revanche steht schon in diesem Kanal.',
    oneTry:
      'Im Turnier hast du je Spiel nur einen Versuch. Tippe im Post des Turniers auf **Nächstes Spiel**, um weiterzumachen.',
    allPlayed: 'Du hast alle Spiele dieses Turniers gespielt. Sein Post wird das Ergebnis zeigen.',
    tournamentFull: 'Dieses Turnier ist voll.',
    tournamentOver: 'Dieses Turnier ist vorbei.',
    wonAlready: 'Du hast dieses Spiel schon gewonnen, und der Sieg ist eingetragen.',
    justShared: 'Das hast du gerade erst geteilt.',
    scoreRemoved: 'Die Moderation hat dieses Ergebnis vom Server entfernt, darum lässt es sich hier nicht teilen.',
    noSolverWin: 'Der Löser fand für dieses Spiel keinen Sieg und hat darum keine Partie zu zeigen.',
    noShorterEnding: 'Für diese Partie kann ich kein kürzeres Ende beweisen.',
    notForExercises: 'Das geht nicht mit einer Lektion oder einem Rätsel.',
    noWinToWatch: 'Zu diesem Spiel habe ich keinen Sieg zu zeigen.',
    replayOnItsWay: 'Diese Animation ist unterwegs.',
    alreadyWon: 'In dieser Stellung sind schon alle Karten abgelegt.',
    promptUsed: 'Diese Frage ist schon beantwortet, also wurde nichts geändert.',
    notModerator: 'Dafür braucht es die Berechtigung Server verwalten.',
    notSetUp: 'Dieser Server hat keinen täglichen Post.',
    tooFast: {
      press: 'Du bist schneller, als ich es einer Person erlaube.',
      search: 'Du hast sehr viele Spiele, Tipps oder Analysen auf einmal verlangt.',
      replay: 'Du hast sehr viele Animationen auf einmal verlangt.',
    },
    wait: (seconds) =>
      `Es wurde nichts geändert. Versuch es in ${plural(seconds, { one: '# Sekunde', other: '# Sekunden' })} wieder.`,
    noSuchCells: (game, choices, cells) => `${game} spielt man mit ${or(choices)} Zellen, nicht mit ${cells}.`,
    withheld: (when) =>
      `Andere spielen diese Karten vielleicht noch im Wettbewerb, darum kann ich dir dabei noch nicht helfen. Versuch es ${when} wieder.`,
    tooLongToReview: (limit) => `Ich analysiere Partien mit höchstens ${movesDative(limit)}.`,
    invalidInput: 'Diese Anfrage ist ungültig, also wurde nichts geändert.',
    ambiguousTimeZone: (typed, zones) =>
      `**${typed}** kann ${or(zones)} bedeuten. Gib eine Stadt ein oder wähle aus der Liste.`,
    noSuchTimeZone: (typed) =>
      `Die Zeitzone **${typed}** kenne ich nicht. Gib eine große Stadt ein, etwa Berlin, und wähle aus der Liste.`,
  },

  trouble: {
    busy: 'Ich habe gerade zu viel zu tun, und es wurde nichts geändert. Versuch es gleich noch einmal.',
    unknown: 'Diesen Knopf kenne ich nicht, also wurde nichts geändert. `/freecell play` holt deine Partie zurück.',
    retired: 'Der Knopf ist veraltet. Hier ist deine Partie.',
    damaged:
      'Ein dafür nötiger Datensatz ist nicht lesbar. Ich habe ihn nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt.',
    newer:
      'Ein dafür nötiger Datensatz stammt von einer neueren Version des Bots. Ich habe ihn nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt.',
    database:
      'Meine Datenbank antwortet nicht. Jeder Zug, den du gesehen hast, ist gespeichert. Versuch es gleich wieder.',
    failed:
      'Bei mir ist etwas schiefgegangen. Jeder Zug, den du gesehen hast, ist gespeichert. Versuch es gleich wieder.',
    seeBelow: 'Erledigt. Siehe unten.',
    forcedPrivate: 'Auf diesem Server zeigt Discord meine Antworten nur dir.',
  },
};
