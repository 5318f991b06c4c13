import { VARIANT_RULES, type VariantRules } from '../../engine/rules.ts';
import { MAX_UNFINISHED } from '../../game/career.ts';
import { customId } from '../custom-id.ts';
import { button, menu, row, screen, text } from '../parts.ts';
import type { MessageReply, Presses, Screen } from '../reply.ts';
import { either } from '../words.ts';

function describe({ title, columns, cellChoices, dealtCells, build, emptyColumn }: VariantRules): string {
  const dealt = dealtCells.length > 0 ? `, ${dealtCells.length} of them filled by the deal` : '';
  const building = build === 'sameSuit' ? 'in the same suit' : 'in alternating colours';
  const empty = emptyColumn === 'anyCard' ? 'any card' : 'only a king, and does not lengthen a run';
  return `**${title}**: ${columns} columns, and ${either(cellChoices)} cells${dealt}. Build down ${building}. An empty column takes ${empty}.`;
}

const PAGES = [
  {
    title: 'Controls',
    lines: [
      'The buttons under the picture are your piles: first the free cells, then each column’s last card.',
      '- **Tap a card** and it goes to the first place that takes it: home, another card, an empty column, a free cell.',
      '- **Not where you meant?** The **→** buttons send it elsewhere, for free.',
      '- **Other moves** lists every other legal move.',
      '- **Hint** shows the next move of a win, or tells you that there is none.',
      '- **More** has pause, restart, a new deal and your settings.',
      'In the picture, blue outlines the last move, purple a hint, and a gold corner marks the next cards due home.',
      `Every move is saved. \`/freecell play\` brings your table back, and \`/freecell games\` keeps up to ${MAX_UNFINISHED}.`,
    ],
  },
  {
    title: 'Rules',
    lines: [
      'Get all 52 cards **home** (top right), each suit from ace up to king.',
      '- Only a column’s last card, or a card in a cell, is free to move.',
      '- It goes on a card **one higher of the other colour**: 6♠ on 7♥.',
      '- A **free cell** (top left) holds any one card.',
      '- An **empty column** takes any card.',
      '- A card can come back from home, under Other moves.',
      '**Auto-play** sends home the cards that you no longer need. It waits for your first move, so an ace may sit still in a fresh deal.',
    ],
  },
  {
    title: 'Moving runs',
    lines: [
      'A **run** is cards in order at the end of a column, like 9♥ 8♠ 7♦. Tap its last card and it moves as one, if there is room to have moved it card by card:',
      '**(free cells + 1), doubled for each empty column**',
      '- 4 free cells move 5 cards.',
      '- 2 free cells and 1 empty column move 6.',
      '- The empty column that you move into does not count.',
      'The table shows this as **Max run**.',
    ],
  },
  {
    title: 'Strategy',
    lines: [
      '- **Free the aces and twos** first. Find them before you move.',
      '- **Keep cells empty.** Each one you fill shortens the runs you can move.',
      '- **An empty column is worth more than a cell.** It holds a whole run, and doubles your max run.',
      '- Build on high cards, and try not to bury low ones.',
      'Nearly every deal can be won, and all from `/freecell new` can.',
    ],
  },
  {
    title: 'Scoring',
    lines: [
      '**10 for each card home.** A win adds a bonus of **1000, less 2 a move and 1 for every 2 seconds**.',
      '- A run is one move. So is each move undone or redone. Auto-play and auto-finish are free.',
      '- The clock counts at most two minutes between your moves, and stops on Pause. In a daily deal or a challenge it never stops.',
      '- **Par** is how many moves the solver took.',
      '`/leaderboard` ranks first tries at random deals above deals chosen by number, and those above repeats and games helped by a hint or the coach.',
    ],
  },
  {
    title: 'Typing moves',
    lines: [
      '**Type** and `/freecell move` play many moves at once. Each is where from, then where to, as the picture labels them.',
      '- `35` column 3 to column 5',
      '- `3a` column 3 to cell a, and `a5` back out',
      '- `5h` column 5 home',
      '- `23v4` four cards from column 2 to empty column 3',
      '- `hs3` the top spade back from home to column 3',
      'If any move is illegal, none is played, and I say why.',
    ],
  },
  {
    title: 'Playing together',
    lines: [
      '- `/freecell daily` is one deal a day for everyone. Win it each day for a streak.',
      '- `/freecell challenge` posts a deal for the channel, or for one opponent.',
      '- `/leaderboard` and `/freecell stats` show how it is going.',
      '- `/freecell forget` deletes all that I have stored about you.',
    ],
  },
  {
    title: 'Other games',
    lines: [
      'Choose one with the `game` option of `/freecell new`, or in `/freecell settings`.',
      ...Object.values(VARIANT_RULES).map((rules) => `- ${describe(rules)}`),
    ],
  },
] as const;

function helpScreen(page: number): Screen {
  const { title, lines } = PAGES[page] ?? PAGES[0];
  const next = PAGES[page + 1];
  const topics = PAGES.map((topic, index) => ({
    label: topic.title,
    value: String(index),
    default: topic.title === title,
  }));
  return screen(
    text(`### ${title}`, ...lines),
    menu(customId('help', {}), 'Topic', topics),
    row(
      next && button(`Next: ${next.title}`, customId('help', { page: page + 1 })),
      button('Play', customId('play', {}), 'main'),
    ),
  );
}

export const helpReply = (): MessageReply => ({ kind: 'private', screen: helpScreen(0) });

export const helpPresses = {
  openHelp: helpReply,
  help: (_, { page }, chosen) => ({ kind: 'update', screen: helpScreen(page ?? Number(chosen)) }),
} satisfies Partial<Presses>;
