export const accountText = {
  settings: {
    title: 'Your settings',
    about: 'Press a setting to change it. You will see the change after your next move.',
    noPictures: 'Discord has refused my pictures here, so tables are text for now.',
    coachAbout:
      '**Coach** warns you when a game can no longer be won. It makes your games practice games, and is off in contests.',
    newGamesAbout:
      'For new games: **auto-play** sends home cards you no longer need, and a **private** table is seen only by you.',
    /** The label at each of a setting's two values. */
    switches: {
      theme: { dark: 'Table: dark', light: 'Table: light' },
      layout: { landscape: 'Shape: wide', portrait: 'Shape: tall' },
      deck: { classic: 'Deck: classic', fourColour: 'Deck: 4-colour' },
      textTable: { false: 'Text table: off', true: 'Text table: on' },
      autoPlay: { false: 'Auto-play: off', true: 'Auto-play: on' },
      private: { false: 'Private: off', true: 'Private: on' },
      coach: { false: 'Coach: off', true: 'Coach: on' },
    },
    defaultGame: (game: string) => `Default game: ${game}`,
    language: (name: string) => `Language: ${name}`,
    asDiscord: 'Language: as in Discord',
  },

  forget: {
    ask: 'Delete everything that I have stored about you? That is your games, history, reviews, settings, stats and streaks, and your scores on every server. It cannot be undone.',
    yes: 'Delete everything',
    no: 'Keep it',
    done: 'Done. I have deleted your data. Only a ban, a removal or a used try in an open contest is kept, without your name or id. Messages already posted in Discord stay until someone deletes them.',
  },
};
