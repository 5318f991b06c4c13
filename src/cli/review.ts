import { Command } from 'commander';
import { cardName } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import { leadCard, type Move } from '../engine/moves.ts';
import { play, type Turn } from '../engine/play.ts';
import { isWon, type Position, topCard } from '../engine/position.ts';
import { ok } from '../engine/result.ts';
import { parseMove, placeName } from '../notation/standard.ts';
import type { BadMoveReason, TypedRefusal } from '../notation/typed-moves.ts';
import type { GameReview, Mistake } from '../solver/game-review.ts';
import {
  cellsOption,
  chooseRules,
  gameOption,
  grouped,
  parseDealNumber,
  type RulesOptions,
  readText,
} from './options.ts';

interface Options extends RulesOptions {
  autoPlay: boolean;
  json?: true;
}

/** Room for the longest game that can be reviewed, or for a solver that writes each move as a sentence. */
const MAX_LENGTH = 50_000;

const HOW_TO_WRITE = 'A move is where from, then where to: 3a is column 3 to cell a, and 5h is column 5 home.';

const STUCK = {
  alreadyThere: 'is there already',
  takeBackToCell: 'can leave home only for a column',
  kingsOnly: 'is not a king, and only a king can fill a column',
  buried: 'is under other cards',
  nowhereToGo: 'has nowhere to go',
};

function whyNot(reason: BadMoveReason): string {
  switch (reason.kind) {
    case 'notNotation':
      return `that is not a move. ${HOW_TO_WRITE}`;
    case 'twoReadings':
      return `that could mean ${reason.readings.map((text) => JSON.stringify(text)).join(' or ')}. Write the one that you meant.`;
    case 'noSuchPlace':
      return `this game has no ${reason.place.kind} ${placeName(reason.place)}.`;
    case 'nothingThere':
      return 'there is no card there to move.';
    case 'oneCardOnly':
      return 'only one card at a time can go there.';
    case 'notARun':
    case 'runTooLong':
      return `at most ${reason.kind === 'notARun' ? reason.length : reason.limit} of those cards can move together.`;
    case 'cellTaken':
      return `that cell holds ${cardName(reason.occupant)}.`;
    case 'notDueHome':
      return `${cardName(reason.due)} has to go home before ${cardName(reason.card)}.`;
    case 'wrongRank':
    case 'wrongSuit':
      return `${cardName(reason.card)} does not fit on ${cardName(reason.onto)}.`;
    default:
      return `${cardName(reason.card)} ${STUCK[reason.kind]}.`;
  }
}

function explain(refusal: TypedRefusal): string {
  switch (refusal.kind) {
    case 'noMovesTyped':
      return `there are no moves in that. ${HOW_TO_WRITE}`;
    case 'typedTooLong':
      return `the moves can have at most ${grouped(refusal.limit)} characters.`;
    case 'boardTyped':
      return 'that is a board, and a review needs moves. To solve a board, use solve --board.';
    case 'badMove':
      return `cannot play move ${refusal.ordinal} of ${refusal.total}, ${JSON.stringify(refusal.word)}: ${whyNot(refusal.reason)}`;
  }
}

function turnsOf(start: Position, words: readonly string[], autoPlay: boolean): Turn[] {
  let position = start;
  return words.map((word) => {
    const turn = play(position, parseMove(position, word) as Move, autoPlay);
    position = turn.after;
    return turn;
  });
}

function moveInWords(position: Position, move: Move): string {
  const onto = topCard(position, move.to);
  const column = onto === undefined ? 'to an empty column' : `to ${cardName(onto)}`;
  return `${cardName(leadCard(position, move))} ${{ home: 'home', cell: 'to a cell', column }[move.to.kind]}`;
}

const inMoves = (count: number): string => `${grouped(count)} move${count === 1 ? '' : 's'}`;

function outcome({ projected, lost, neverWinnable }: GameReview, turns: readonly Turn[]): string {
  const [best, total] = [projected[0], projected.at(-1)];
  const par = typeof best === 'number' ? ` The best known win takes ${best}.` : '';
  const played = inMoves(turns.length);
  if (neverWinnable) return 'could never be won.';
  if (lost) return `is lost after ${played}.${par}`;
  if (typeof total !== 'number') return `has no known win after ${played}.${par}`;
  if (turns.some(({ after }) => isWon(after))) return `was won in ${inMoves(total)}.${par}`;
  return `can still be won after ${played}, in about ${grouped(total)} in all.${par}`;
}

function moments({ lost }: GameReview, mistakes: readonly Mistake[], turns: readonly Turn[]): string[] {
  const played = (at: number) => {
    const { before, move } = turns[at - 1] as Turn;
    return `Move ${at}, ${moveInWords(before, move)},`;
  };
  const blame = ({ at, through, cost }: Mistake) => {
    if (!through) return `${played(at)} cost about ${inMoves(cost)}`;
    const took = through - at + 1;
    if (cost < took) return `Moves ${at} to ${through} took ${inMoves(took)}, and ${grouped(took - cost)} would do`;
    return `Moves ${at} to ${through} made no progress, and cost about ${inMoves(cost)}`;
  };
  const withBetter = (verdict: string, { at, better }: Omit<Mistake, 'cost'>) => {
    const { before } = turns[at - 1] as Turn;
    const instead = moveInWords(before, parseMove(before, better[0] ?? '') as Move);
    return `${verdict}.\n  Better was ${instead}: ${better.join(' ')}`;
  };
  return [
    ...(lost ? [withBetter(`${played(lost.at)} ${lost.exact ? '' : 'or a later one, '}lost the game`, lost)] : []),
    ...mistakes.map((mistake) => withBetter(blame(mistake), mistake)),
  ];
}

async function run(number: number, text: string[], options: Options, command: Command): Promise<void> {
  const { readMoves } = await import('../notation/typed-moves.ts');
  const { mainMistakes, reviewGame } = await import('../solver/game-review.ts');
  const { autoPlay } = options;
  const start = deal(number, chooseRules(options, command));
  const written = text.join(' ');
  const given = written === '-' ? await readText(written, MAX_LENGTH) : ok(written);
  if (!given.ok) return command.error(`error: cannot read the moves. ${given.refusal}`);
  const typed = readMoves(start, given.value, { autoPlay, limit: MAX_LENGTH });
  if (!typed.ok) return command.error(`error: ${explain(typed.refusal)}`);

  const turns = turnsOf(start, typed.value.moves, autoPlay);
  const reviewed = reviewGame(
    start,
    turns.map(({ move }) => move),
    autoPlay,
  );
  if (!reviewed.ok) return command.error(`error: a review takes at most ${inMoves(reviewed.refusal.limit)}.`);
  const review = reviewed.value;
  const mistakes = mainMistakes(review);
  // Where auto-play made some of the moves, the numbers count those that are left.
  const moves = typed.value.alreadyMade.length > 0 ? typed.value.moves.join(' ') : undefined;

  if (options.json) {
    const { lost, neverWinnable } = review;
    const listed = mistakes.map((mistake) => ({ ...mistake, better: mistake.better.join(' ') }));
    return console.log(
      JSON.stringify({ mistakes: listed, [lost?.exact ? 'lostAt' : 'lostFrom']: lost?.at, neverWinnable, moves }),
    );
  }
  const lines = moments(review, mistakes, turns);
  if (lines.length === 0 && review.projected[1]) lines.push('No big mistakes were found.');
  if (moves)
    lines.push(`Auto-play made some of your moves; --no-auto-play keeps them. The numbers count these: ${moves}`);
  console.log([`#${number} ${outcome(review, turns)}`, ...lines].join('\n\n'));
}

export const reviewCommand = new Command('review')
  .description('say which moves of a game cost the most, and which one lost it')
  .argument('<deal>', 'a deal number such as 617', parseDealNumber)
  .argument('<moves...>', 'the moves played, such as "83 2a 21"; - for standard input')
  .addOption(gameOption())
  .addOption(cellsOption())
  .option('--no-auto-play', 'the game was played with no card going home by itself')
  .option('--json', 'print one line of JSON')
  .action(run);
