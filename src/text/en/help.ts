import { or } from './counts.ts';

export const helpText = {
  help: {
    topic: 'Topic',
    next: (title: string) => `${title} ›`,
    titles: {
      rules: 'Rules',
      controls: 'Controls',
      scoring: 'Scores and ranking',
      more: 'More ways to play',
      games: 'Other games',
    },
    rulesAlt: 'A table with five numbered arrows, one for each rule below.',
    pages: {
      rules: `**Move every card to the top right.**
1. Each suit goes **home** in order, from ace to king.
2. A card goes on the next higher one of the opposite colour.
3. A **free cell** holds one card.
4. A **run** of cards in order moves together, if enough cells are free.
5. An **empty column** takes any card or run.`,
      controls: `The buttons under the picture are the four cells, then the last card of each column.
- **Tap a card** to move it. It goes home if it can, or else onto a card, to an empty column or to a cell.
- Wanted it somewhere else? Tap a **→** button. **Other moves** lists every other legal move.
- The longest run that can move is the number of empty cells plus one, doubled for each other empty column.
- After each move, **auto-play** sends home the cards that you no longer need.
- **Hint** shows a winning move. If the game is lost, **Rewind** goes back to where you could still win.
- **Type** plays several moves at once: \`35\` is column 3 to column 5, \`3a\` is column 3 to cell a, and \`5h\` is column 5 home. \`6♠ to 7♥\` works too.
- **More** has pause, restart, a new deal and your settings.
Blue outlines the last move, purple shows a hint, and a gold corner marks the next cards to go home.
Every move is saved, and \`/freecell play\` brings your game back.`,
      scoring: `You score **10 for each card home**. A win adds **1000, minus 2 for each move and 1 for every 2 seconds**.
- A run counts as one move, and so does each undo or redo. Auto-play is free.
- The timer counts at most two minutes between moves. It can’t be paused in a contest.
- **Par** is the number of moves that the solver needed.
A game is **ranked** unless you had help, had seen its cards before, or pasted or copied its moves. Then it is a **practice game**, which sets no record and ranks last. \`/leaderboard\` lists random deals first, then deals chosen by number, then practice.
**Wins in a row** counts ranked wins of random deals, unless you asked for an easy one. Giving up, restarting, taking help or dealing another random game before you win ends it.`,
      more: `- \`/freecell daily\` is one deal a day, the same for everyone. Win each day to build a streak. **Calendar** lets you play the days that you missed.
- \`/freecell puzzle\` asks you to find a win in a few moves.
- \`/freecell challenge\` posts a deal for the channel or for one opponent.
- \`/freecell history\` lists your finished games. **Review** shows where you lost moves, and a better way.
- \`/freecell position\` says whether a board that you paste can be won.
- \`/freecell-admin\` lets moderators post the daily deal and hold tournaments.
- \`/freecell forget\` deletes your games, scores and settings.`,
      games: 'Choose one with the `game` option of `/freecell new`, or in `/freecell settings`.',
    },
    layout: (game: string, columns: number, cells: string[]) =>
      `**${game}**: ${columns} columns and ${or(cells)} cells.`,
    dealtCells: (count: number) => `The deal fills ${count} of them.`,
    build: { alternateColours: 'Build down in alternating colours.', sameSuit: 'Build down in the same suit.' },
    emptyColumn: {
      anyCard: 'An empty column takes any card.',
      kingsOnly: 'An empty column takes only a king, and does not lengthen a run.',
    },
  },
};
