import type * as english from '../en/puzzles.ts';
import { moves, movesDative, number, plural } from './counts.ts';

export const puzzlesText: typeof english.puzzlesText = {
  puzzles: {
    title: (count) => `Sieg in ${count}`,
    level: (level) => `Stufe ${level}`,
    daily: (day) => `Rätsel vom ${day}`,
    ending: 'Aus deiner Partie',
    movesLeft: (count) => `Noch ${moves(count)}`,
    news: {
      goal: (count) => `Lege alle Karten in ${movesDative(count)} ab`,
      right: (move) => `✓ ${move}`,
      rightSoFar: 'Du kannst es noch schaffen',
      wrong: (count) => `So gibt es keinen Sieg in ${count}`,
      shown: (move) => `Lösung: ${move}`,
      solved: 'Gelöst!',
      firstTry: 'Im ersten Versuch gelöst!',
    },
    detail: {
      goal: 'Ziel: Keine Karte liegt auf einer niedrigeren.',
      elsewhere: 'Woandershin? Tippe auf →. Das kostet nichts.',
      wrong: 'Noch einmal nimmt diesen Zug zurück.',
      shown: 'Mach diesen Zug, um zu sehen, was folgt.',
      newLevel: (level) => `Du bist jetzt auf Stufe ${level}.`,
      firstTryCounts: 'Löse im ersten Versuch, um aufzusteigen.',
      tomorrow: 'Jeden Tag gibt es ein neues.',
      saved: (count) => `Du sparst ${moves(count)} gegenüber deiner Partie.`,
    },
    showMe: 'Lösung zeigen',
    next: 'Nächstes Rätsel',
    today: 'Rätsel des Tages',
    tryEnding: 'Als Rätsel versuchen',
    solvers: (count) =>
      plural(count, {
        one: '# Person hat das Rätsel im ersten Versuch gelöst.',
        other: '# Personen haben das Rätsel im ersten Versuch gelöst.',
      }),
    shorterEnding: (taken, enough) => `Statt deiner letzten ${moves(taken)} hätten ${enough} gereicht.`,
    stats: (level, solved, tried) =>
      `Rätselstufe **${level}** · ${number(solved)} von ${number(tried)} im ersten Versuch gelöst`,
    live: {
      dragElsewhere: 'Nach einem Tippen kannst du die Karte noch woandershin ziehen.',
      takeBackFirst: 'Nimm zuerst den falschen Zug zurück.',
      open: 'Rätsel',
    },
  },
};
