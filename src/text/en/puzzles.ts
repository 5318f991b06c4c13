import { moves, number, plural } from './counts.ts';

export const puzzlesText = {
  puzzles: {
    title: (count: number) => `Win in ${count}`,
    level: (level: number) => `Level ${level}`,
    daily: (day: string) => `Puzzle of ${day}`,
    ending: 'From your game',
    movesLeft: (count: number) => `${moves(count)} left`,
    /** The line under the picture. */
    news: {
      goal: (count: number) => `Send every card home in ${moves(count)}`,
      right: (move: string) => `✓ ${move}`,
      rightSoFar: 'You can still win in time',
      wrong: (count: number) => `No win in ${count} after that move`,
      shown: (move: string) => `Solution: ${move}`,
      solved: 'Solved!',
      firstTry: 'Solved on the first try!',
    },
    /** The small print under that. */
    detail: {
      goal: 'You win once no card lies on a lower one.',
      elsewhere: 'Meant another place? Tap a → button. It is free.',
      wrong: 'Try again takes that move back.',
      shown: 'Make that move to see what follows.',
      newLevel: (level: number) => `You are now at level ${level}.`,
      firstTryCounts: 'Solve on the first try to raise your level.',
      tomorrow: 'There is a new one every day.',
      saved: (count: number) => `That is ${moves(count)} fewer than in your game.`,
    },
    showMe: 'Show me',
    next: 'Next puzzle',
    today: "Today's puzzle",
    tryEnding: 'Try it as a puzzle',
    solvers: (count: number) =>
      plural(count, {
        one: '# player solved the puzzle on the first try.',
        other: '# players solved the puzzle on the first try.',
      }),
    shorterEnding: (taken: number, enough: number) => `Your last ${moves(taken)} could have been ${enough}.`,
    stats: (level: number, solved: number, tried: number) =>
      `Puzzle level **${level}** · ${number(solved)} of ${number(tried)} solved on the first try`,
    live: {
      dragElsewhere: 'If you tapped, you can still drag that card elsewhere.',
      takeBackFirst: 'Take back the wrong move first.',
      open: 'Puzzle',
    },
  },
};
