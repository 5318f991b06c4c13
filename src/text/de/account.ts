import type * as english from '../en/account.ts';

export const accountText: typeof english.accountText = {
  settings: {
    title: 'Deine Einstellungen',
    about: 'Tippe auf eine Einstellung, um sie zu ändern. Du siehst die Änderung nach deinem nächsten Zug.',
    noPictures: 'Discord hat meine Bilder hier abgelehnt, darum sind die Tische vorerst Text.',
    coachAbout:
      'Der **Trainer** warnt dich, wenn eine Partie nicht mehr zu gewinnen ist. Er macht deine Partien zu Übungsspielen und ist in Wettbewerben aus.',
    newGamesAbout:
      'Für neue Partien: Die **Automatik** legt Karten ab, die du nicht mehr brauchst, und einen **privaten** Tisch siehst nur du.',
    switches: {
      theme: { dark: 'Tisch: dunkel', light: 'Tisch: hell' },
      layout: { landscape: 'Format: breit', portrait: 'Format: hoch' },
      deck: { classic: 'Blatt: klassisch', fourColour: 'Blatt: vierfarbig' },
      textTable: { false: 'Texttisch: aus', true: 'Texttisch: an' },
      autoPlay: { false: 'Automatik: aus', true: 'Automatik: an' },
      private: { false: 'Privat: aus', true: 'Privat: an' },
      coach: { false: 'Trainer: aus', true: 'Trainer: an' },
    },
    defaultGame: (game) => `Standard: ${game}`,
    language: (name) => `Sprache: ${name}`,
    asDiscord: 'Sprache: wie in Discord',
  },

  forget: {
    ask: 'Alles löschen, was ich über dich gespeichert habe? Das sind deine Partien, dein Verlauf, Analysen, Einstellungen, Statistiken und Serien sowie deine Punkte auf allen Servern. Das lässt sich nicht rückgängig machen.',
    yes: 'Alles löschen',
    no: 'Behalten',
    done: 'Erledigt. Ich habe deine Daten gelöscht. Nur Sperren, Entfernungen aus Bestenlisten und verbrauchte Versuche in laufenden Wettbewerben bleiben gespeichert, ohne deinen Namen und deine ID. Nachrichten in Discord bleiben, bis jemand sie löscht.',
  },
};
