import { moves, or, plural } from './counts.ts';

export const refusalsText = {
  refusals: {
    noGame: 'You have no game in progress.',
    noLiveTable: 'The live table is switched off here. You can play on with the buttons.',
    privateGame: 'That game is private, so it cannot be watched.',
    gameGone: 'I no longer have that game.',
    stillPlaying: 'That game is not finished yet.',
    noDealFound: 'I could not find such a deal in time. Please try again.',
    noSuchContest: 'That contest does not exist here. Start another with `/freecell challenge`.',
    ownOpponent: 'You cannot be your own opponent. Name someone else, or nobody for an open challenge.',
    botOpponent: 'A bot cannot play. Name a person, or nobody for an open challenge.',
    nobodyToDuel: 'Your opponent cannot see this chat. Post the duel where you both are.',
    cannotPost:
      'Discord shows my answers here only to you, so I posted nothing. You need the Use External Apps permission.',
    notYourDuel: 'Only its two players can ask for a rematch. Start your own with `/freecell challenge`.',
    duelUndecided: 'This duel is not decided yet. You can ask for a rematch once it is.',
    tooManyContests: 'There are too many open challenges here. Try again when some have closed.',
    banned: "A moderator has banned you from this server's boards and contests. You can still play by yourself.",
    opponentBanned: "That player can't take part in contests on this server.",
    notPlayedHere: "I show someone's stats only where they have finished a game.",
    remindersFull: "This server's reminder list is full.",
    needsChannel: 'There is no daily post yet. Give a `channel` to start one.',
    notWon: 'Only a win of a numbered deal can be shared.',
    rematchPosted: 'The rematch is already posted in this channel.',
    oneTry: 'A tournament gives you one try at each deal. Press **Play next** on its post to go on.',
    allPlayed: 'You have played every deal of this tournament. Its post will show the result.',
    tournamentFull: 'This tournament is full.',
    tournamentOver: 'That tournament is over.',
    wonAlready: 'You have already won this deal, and that win is entered.',
    justShared: 'You have just shared that.',
    scoreRemoved: 'A moderator removed that score from this server, so it cannot be shared here.',
    noSolverWin: 'The solver found no way to win that deal, so it has no game to show.',
    noShorterEnding: 'I can prove no shorter ending for that game.',
    notForExercises: 'That cannot be done with a lesson or a puzzle.',
    noWinToWatch: 'I have no win of that deal to show.',
    replayOnItsWay: 'That replay is on its way.',
    alreadyWon: 'Every card of that board is home already.',
    promptUsed: 'That question has been answered, so nothing was changed.',
    notModerator: 'Only someone with Manage Server can do that.',
    notSetUp: 'This server has no daily post.',
    tooFast: {
      press: 'You are going faster than I allow one player.',
      search: 'You have asked for a lot of deals, hints or reviews at once.',
      replay: 'You have asked for a lot of replays at once.',
    },
    wait: (seconds: number) =>
      `Nothing was changed. Try again in ${plural(seconds, { one: '# second', other: '# seconds' })}.`,
    noSuchCells: (game: string, choices: string[], cells: number) =>
      `${game} is played with ${or(choices)} cells, not ${cells}.`,
    withheld: (when: string) =>
      `Others may still be playing those cards in a contest, so I can't help with them yet. Try again ${when}.`,
    tooLongToReview: (limit: number) => `I can review a game of at most ${moves(limit)}.`,
    invalidInput: 'That request is not valid, so nothing was changed.',
    ambiguousTimeZone: (typed: string, zones: string[]) =>
      `**${typed}** could mean ${or(zones)}. Type a city, or choose from the list.`,
    noSuchTimeZone: (typed: string) =>
      `I know no time zone called **${typed}**. Type a big city, like Chicago, and choose from the list.`,
  },

  trouble: {
    busy: 'I am too busy just now, and nothing was changed. Please try again in a moment.',
    unknown: 'I do not know that control, so nothing was changed. `/freecell play` brings back your game.',
    retired: 'That button no longer works. Here is your game.',
    damaged:
      'A saved record that this needs cannot be read. I have left it untouched. Please tell whoever runs this bot.',
    newer:
      'A saved record that this needs was saved by a newer version of this bot. I have left it untouched. Please tell whoever runs this bot.',
    database: 'My database is not answering. Every move you have seen is saved. Please try again in a moment.',
    failed: 'Something went wrong on my side. Every move you have seen is saved. Please try again in a moment.',
    seeBelow: 'Done. See below.',
    forcedPrivate: 'On this server, Discord shows my answers only to you.',
  },
};
