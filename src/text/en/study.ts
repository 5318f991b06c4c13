import { moves, number, plural } from './counts.ts';

export const studyText = {
  history: {
    title: 'Your finished games',
    none: 'You have not finished a game yet.',
    noneInTournament: 'You did not finish any deal of this tournament.',
    won: 'won',
    givenUp: 'given up',
    review: 'Review a game…',
    tryAgain: 'Try one again…',
    newer: 'Newer',
    older: 'Older',
    deals: 'Deals',
    games: 'Games',
    dealRange: (first: number, last: number) => `Deals #${first} to #${last}`,
    states: { won: 'won', practice: 'practice', givenUp: 'given up', unfinished: 'unfinished', untried: 'untried' },
    /** These skip to the nearest page that holds a game. */
    lowerPlayed: '« Lower deals',
    higherPlayed: 'Higher deals »',
    goTo: 'Go to…',
    goToTitle: 'Go to a deal',
    goToLabel: 'Deal number',
    notADeal: (typed: string, highest: number) =>
      `**${typed}** is not a deal number. Type a number from 1 to ${number(highest)}.`,
    playDeal: (deal: string) => `Play ${deal}`,
  },

  verdict: {
    winnable: (count: number) => `This can be won, in about ${moves(count)}`,
    inOrder: 'This can be won: every card can go straight home',
    assumed: (game: string, cells: number) =>
      `I read it as ${game} with ${plural(cells, { one: '# free cell', other: '# free cells' })}.`,
    lost: "This can't be won",
    unknown: 'I cannot tell if this can be won',
    marked: 'Your own game of these cards is now a practice game.',
  },

  stats: {
    none: 'No finished games yet. `/freecell play` starts one.',
    played: (played: number, won: number, rate: string) =>
      `Played **${number(played)}** · Won **${number(won)}** · Win rate **${rate}**`,
    wins: (ranked: number, practice: number) =>
      `Ranked wins **${number(ranked)}** · Practice wins **${number(practice)}**`,
    inARow: (now: number, longest: number) => `Wins in a row **${number(now)}** · Longest **${number(longest)}**`,
    streak: (now: number, longest: number) => `Daily streak **${number(now)}** · Longest **${number(longest)}**`,
    bestScore: (score: number) => `Best score **${number(score)}**`,
    records: (count: number, time: string) => `Fewest moves **${number(count)}** · Best time **${time}**`,
    unfinished: (count: number) =>
      plural(count, { one: '# game in progress, not counted yet', other: '# games in progress, not counted yet' }),
    otherGame: (game: string, won: number, played: number) => `${game}: won ${number(won)} of ${number(played)}`,
    recent: (scores: string) => `Recent winning scores, oldest first: ${scores}`,
  },

  replay: {
    open: 'Replay',
    noMoves: 'You made no moves.',
    yourMoves: 'Your moves:',
    fileName: 'moves.txt',
    asFile: 'Your moves are too many for a message, so they come as a file.',
    withAutoPlay: 'To play them again, use `/freecell move` with auto-play on.',
    withoutAutoPlay: 'To play them again, use `/freecell move` with auto-play off.',
    watchOwn: 'Watch my game',
    watchSolver: 'Watch the solver',
    watchEntry: 'Watch an entry',
    aboutEntries: 'As a moderator, you can watch any game that was entered in this contest.',
    noWin: 'No win',
    solver: 'The solver',
    alt: (count: number) => `An animated replay of ${moves(count)}.`,
    noFiles: 'I may not attach files or animations in this channel.',
  },
};
