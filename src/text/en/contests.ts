import { and, days, number, plural } from './counts.ts';

export const contestsText = {
  standings: {
    tiers: { random: 'Random deals', chosen: 'Chosen deals', practice: 'Practice' },
    ranked: 'Ranked',
    bestRun: (count: number) => `Best: ${number(count)} in a row`,
    nobody: 'Nobody has won it yet.',
    nobodyWon: 'Nobody won it.',
    more: (count: number) => `and ${number(count)} more`,
  },

  boards: {
    best: (game: string) => `Best scores: ${game}`,
    month: (month: string, game: string) => `${month}: ${game}`,
    daily: (day: string) => `Daily deal, ${day}`,
    week: (monday: string, sunday: string) => `Week of ${monday} to ${sunday}`,
    streak: 'Daily streaks',
    run: (game: string) => `Wins in a row: ${game}`,
    challenge: 'Challenge standings',
    tournament: 'Tournament standings',
    empty: 'Nobody is on this board.',
    about: {
      best: "Each player's best win here. Random deals, from `/freecell new`, rank first.",
      month: "Each player's best win of the month. Random deals, from `/freecell new`, rank first.",
      deal: "Each player's best win of this deal.",
      daily: "Each player's best win of the day. `/freecell daily` deals today's.",
      week: "Each player's best five scores from `/freecell daily`, Monday to Sunday.",
      streak: 'Wins of `/freecell daily` in a row, up to today or yesterday.',
      run: 'Random deals from `/freecell new` won in a row. Easy ones do not count. Giving up, restarting, taking help or skipping a deal sets the count back to 0.',
      contest: 'A faster win in fewer moves scores more.',
    },
    ownBests: 'Your best scores',
    noBests: 'None yet. Win a game from `/freecell new` to set one.',
    perServer: 'Each server has its own leaderboards. Use this command there to see them.',
  },

  contest: {
    terms: "Only you see your game. The timer can't be paused.",
    closes: (when: string) => `Closes ${when}.`,
    closed: 'This challenge is over. You can still play its deal.',
    won: (name: string, game: string) => `**${name}** won **${game}**`,
    streak: (count: number) => `Daily streak: ${days(count)}`,
  },

  challenge: {
    title: (game: string) => `Challenge: ${game}`,
    duel: (challenger: string, opponent: string) => `**${challenger}** challenges ${opponent}. Anyone may join in.`,
    states: {
      notStarted: 'has not started',
      unfinished: 'did not finish',
      givenUp: 'gave up',
      removed: 'removed by a moderator',
    },
    playing: (home: number) => `playing now, ${home} of 52 cards home`,
    started: (home: number) => `taking a break, ${home} of 52 cards home`,
    reasons: {
      practice: 'A ranked win beats a practice win, whatever the scores.',
      score: 'The higher score wins.',
      tieBreak: 'The scores are equal, so fewer moves, then less time, then the earlier win decides.',
    },
    duelOff: 'This duel is off, because one of its players is no longer taking part.',
    lost: "Beware: this deal **can't be won**. The solver has proved it.",
    secret: 'A winnable deal. You see its number when you finish.',
    winner: (name: string) => `**${name}** wins the challenge`,
    duelWinner: (name: string) => `**${name}** wins the duel`,
    draw: 'The duel is a draw: neither player won',
  },

  tournament: {
    title: (game: string) => `${game} tournament`,
    about: (count: number) =>
      `${plural(count, { one: '# winnable deal', other: '# winnable deals' })}, with one try at each and no hints. Most wins ranks first, then total score.`,
    alt: (count: number) => `A trophy and ${plural(count, { one: '# hidden deal', other: '# hidden deals' })}.`,
    nobody: 'Nobody has won a deal yet.',
    winner: (name: string) => `**${name}** wins the tournament`,
    noWinner: 'The tournament ended with no winner',
    podiumAlt: (scores: string) => `A podium with the scores ${scores}.`,
    cancelled: 'A moderator cancelled this tournament.',
    deals: (numbers: string) => `The deals were ${numbers}.`,
    watch: 'Watch a winner…',
    round: (round: number) => `Deal ${round}`,
    ownGames: 'My games',
    askCancel: 'Cancel this tournament? It ends at once, with no winner.',
    yesCancel: 'Yes, cancel',
    keep: 'Keep it',
  },

  finishes: {
    won: (name: string, score: number) => `**${name}** won with ${number(score)}`,
    leads: (name: string, score: number) => `★ **${name}** leads with ${number(score)}`,
    earlier: (count: number) =>
      plural(count, { one: '# earlier win is not shown.', other: '# earlier wins are not shown.' }),
    none: 'The wins that were listed here have been removed.',
  },

  reminders: {
    remindMe: 'Remind me',
    turnOff: 'Stop reminders',
    isOn: 'On days when you have not played, I will ping you here four hours before the deal closes. I stop if you ignore three in a row.',
    isOff: 'I will not remind you here.',
    reminder: (when: string) => `Time for today's FreeCell deal! Deadline: ${when}.`,
  },

  calendar: {
    open: 'Calendar',
    title: (month: string) => `Your daily deals: ${month}`,
    states: { won: 'Won on time', late: 'Won late', tried: 'Tried', missed: 'Missed', open: 'Today' },
    about: 'You can play any past day. A late win fills your calendar, but does not count for streaks or standings.',
    play: (first: string, last: string) => `Play a day: ${first} to ${last}`,
  },

  daily: {
    title: (day: string) => `FreeCell daily, ${day}`,
    about: 'One winnable deal a day, the same for everyone.',
    alt: (day: string) => `A calendar page for ${day}, among playing cards.`,
    ownWin: (score: number, effort: string) => `You won today: **${number(score)}** · ${effort}`,
    notYet: 'You have not won today yet.',
    ownStreak: (count: number) => `Your streak: **${days(count)}**`,
    serverStreak: (count: number) => `This server's streak: **${days(count)}**`,
    champion: (name: string, score: number) => `**${name}** wins the week with **${number(score)}**`,
    today: 'Standings',
    yesterday: 'Yesterday',
    playingNow: 'Playing now',
    progress: (name: string, home: number) => `${name} · ${home} of 52 cards home`,
    tried: (count: number) =>
      plural(count, {
        one: '# player has tried without winning yet.',
        other: '# players have tried without winning yet.',
      }),
    winner: (name: string, score: number) => `${name} won with **${number(score)}**`,
    finishers: (names: string[]) => `Also won: ${and(names)}`,
    others: (count: number) => plural(count, { one: '# other', other: '# others' }),
    next: (time: string, when: string) => `Deadline: ${time}, ${when}.`,
    pin: 'Pin this card. Its button works every day.',
    post: 'Post a card to pin',
    watchWinner: "Watch yesterday's winner",
  },
};
