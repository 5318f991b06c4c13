import type * as english from '../en/study.ts';
import { movesDative, number, plural } from './counts.ts';

export const studyText: typeof english.studyText = {
  history: {
    title: 'Deine beendeten Partien',
    none: 'Du hast noch keine Partie beendet.',
    noneInTournament: 'Du hast kein Spiel dieses Turniers beendet.',
    won: 'gewonnen',
    givenUp: 'aufgegeben',
    review: 'Partie analysieren…',
    tryAgain: 'Noch einmal versuchen…',
    newer: 'Neuere',
    older: 'Ältere',
    deals: 'Nummern',
    games: 'Partien',
    dealRange: (first, last) => `Spiele #${first} bis #${last}`,
    states: {
      won: 'gewonnen',
      practice: 'Übung',
      givenUp: 'aufgegeben',
      unfinished: 'angefangen',
      untried: 'ungespielt',
    },
    lowerPlayed: '« Kleinere Nr.',
    higherPlayed: 'Größere Nr. »',
    goTo: 'Zu Nr.…',
    goToTitle: 'Zu einem Spiel springen',
    goToLabel: 'Nummer des Spiels',
    notADeal: (typed, highest) => `**${typed}** ist keine Spielnummer. Gib eine Zahl von 1 bis ${number(highest)} ein.`,
    playDeal: (deal) => `${deal} spielen`,
  },

  verdict: {
    winnable: (count) => `Lösbar, in etwa ${movesDative(count)}`,
    inOrder: 'Lösbar: Alle Karten können direkt zur Ablage',
    assumed: (game, cells) =>
      `Ich habe das als ${game} mit ${plural(cells, { one: '# freien Zelle', other: '# freien Zellen' })} gelesen.`,
    lost: 'Nicht lösbar',
    unknown: 'Ich weiß nicht, ob es lösbar ist',
    marked: 'Deine eigene Partie mit diesen Karten ist jetzt ein Übungsspiel.',
  },

  stats: {
    none: 'Noch keine beendete Partie. `/freecell play` beginnt eine.',
    played: (played, won, rate) => `Gespielt **${number(played)}** · Gewonnen **${number(won)}** · **${rate}**`,
    wins: (ranked, practice) => `Gewertete Siege **${number(ranked)}** · Übungssiege **${number(practice)}**`,
    inARow: (now, longest) => `Siege in Folge **${number(now)}** · Rekord **${number(longest)}**`,
    streak: (now, longest) => `Tagesserie **${number(now)}** · Rekord **${number(longest)}**`,
    bestScore: (score) => `Höchste Punktzahl **${number(score)}**`,
    records: (count, time) => `Wenigste Züge **${number(count)}** · Bestzeit **${time}**`,
    unfinished: (count) =>
      plural(count, { one: '# offene Partie, noch nicht gezählt', other: '# offene Partien, noch nicht gezählt' }),
    otherGame: (game, won, played) => `${game}: ${number(won)} von ${number(played)} gewonnen`,
    recent: (scores) => `Punkte der letzten Siege, älteste zuerst: ${scores}`,
  },

  replay: {
    open: 'Abspielen',
    noMoves: 'Du hast keinen Zug gemacht.',
    yourMoves: 'Deine Züge:',
    fileName: 'zuege.txt',
    asFile: 'Deine Züge passen nicht in eine Nachricht, darum kommen sie als Datei.',
    withAutoPlay: 'Zum Nachspielen nutze `/freecell move` mit eingeschalteter Automatik.',
    withoutAutoPlay: 'Zum Nachspielen nutze `/freecell move` mit ausgeschalteter Automatik.',
    watchOwn: 'Meine Partie ansehen',
    watchSolver: 'Dem Löser zusehen',
    watchEntry: 'Eine Partie ansehen',
    aboutEntries: 'Als Teil der Moderation kannst du dir jede Partie dieses Wettbewerbs ansehen.',
    noWin: 'Kein Sieg',
    solver: 'Der Löser',
    alt: (count) => `Die Animation einer Partie mit ${movesDative(count)}.`,
    noFiles: 'In diesem Kanal darf ich keine Dateien oder Animationen anhängen.',
  },
};
