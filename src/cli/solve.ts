import { Command, InvalidArgumentError } from 'commander';
import { deal } from '../engine/deal.ts';
import type { Position } from '../engine/position.ts';
import { formatMove } from '../notation/standard.ts';
import { Solver, type Verdict } from '../solver/solve.ts';
import {
  cellsOption,
  chooseRules,
  DEAL_NUMBER,
  gameOption,
  grouped,
  parseDealNumber,
  type RulesOptions,
} from './options.ts';

interface Deals {
  first: number;
  last: number;
}

interface Options extends RulesOptions {
  board?: string;
  short?: true;
  json?: true;
}

const FLUSH_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

function parseDeals(text: string): Deals {
  const ends = text.trim().split(/\s*\p{Pd}\s*/u);
  if (ends.length > 2 || !ends.every((end) => DEAL_NUMBER.test(end))) {
    throw new InvalidArgumentError('Give a deal number such as 617, or a range such as 1-32000.');
  }
  const [first, last = first] = ends.map(parseDealNumber) as [number, number?];
  if (first > last) throw new InvalidArgumentError(`That range runs backwards; try ${last}-${first}.`);
  return { first, last };
}

interface Answer {
  verdict: Verdict['kind'];
  moves?: string[];
}

function answerFor(solver: Solver, start: Position, { short }: Options): Answer {
  const finding = solver[short ? 'solveShort' : 'solve'](start, { autoPlay: true });
  return {
    verdict: finding.kind,
    moves: finding.kind === 'winnable' ? finding.turns.map(({ before, move }) => formatMove(before, move)) : undefined,
  };
}

function asJson({ verdict, moves }: Answer, number?: number): string {
  return JSON.stringify({ deal: number, verdict, moves: moves?.join(' ') });
}

function asText({ verdict, moves }: Answer, subject: string): string {
  if (moves?.length === 0) return `${subject} is already won`;
  if (moves)
    return `${subject} is winnable in ${moves.length} move${moves.length === 1 ? '' : 's'}: ${moves.join(' ')}`;
  return `${subject} ${verdict === 'lost' ? "can't be won" : 'is undecided: the search reached its limit'}`;
}

/** Waits for the reader, so that a slow one holds up the search. False once it has gone, as `head` does. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve(!error);
    });
  });
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

async function solveDeals({ first, last }: Deals, options: Options, command: Command): Promise<void> {
  const rules = chooseRules(options, command);
  const solver = new Solver(rules);
  const total = last - first + 1;
  const counts = { winnable: 0, lost: 0, unknown: 0 };
  const started = performance.now();
  let flushed = started;
  let pending = '';

  for (let number = first; number <= last; number++) {
    const answer = answerFor(solver, deal(number, rules), options);
    counts[answer.verdict]++;
    pending += `${options.json ? asJson(answer, number) : asText(answer, `#${number}`)}\n`;
    if (number < last && performance.now() - flushed < FLUSH_EVERY_MS) continue;

    showProgress('');
    if (!(await print(pending))) return;
    [pending, flushed] = ['', performance.now()];
    if (number < last) showProgress(`Solved ${grouped(number - first + 1)} of ${grouped(total)} deals`);
  }

  if (options.json || total === 1) return;
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await print(
    `\n${grouped(total)} deals of ${rules.title} with ${rules.cells} cells in ${seconds} s: ` +
      `${grouped(counts.winnable)} winnable, ${grouped(counts.lost)} lost, ${grouped(counts.unknown)} undecided\n`,
  );
}

async function solveBoard(file: string, options: Options, command: Command): Promise<void> {
  if (options.cells !== undefined && !/^\d+$/.test(options.cells)) chooseRules(options, command);
  const { readBoardFile } = await import('./board-file.ts');
  const board = await readBoardFile(file, {
    variant: command.getOptionValueSource('game') === 'default' ? undefined : options.game,
    cells: options.cells === undefined ? undefined : Number(options.cells),
  });
  if (!board.ok) return command.error(`error: cannot read the board. ${board.refusal}`);

  const { title, cells } = board.value.rules;
  const answer = answerFor(new Solver(board.value.rules), board.value, options);
  await print(`${options.json ? asJson(answer) : asText(answer, `This ${title} position with ${cells} cells`)}\n`);
}

function run(deals: Deals | undefined, options: Options, command: Command): Promise<void> {
  // A failed write reaches `print` too, which decides what it means.
  process.stdout.on('error', () => {});
  if (options.board === undefined) {
    return deals ? solveDeals(deals, options, command) : command.error("error: missing required argument 'deals'");
  }
  return deals ? command.error('error: give deals or --board, not both.') : solveBoard(options.board, options, command);
}

export const solveCommand = new Command('solve')
  .description('solve a deal, a range of deals or a board, with auto-play on')
  .argument('[deals]', 'a deal number such as 617, or a range such as 1-32000', parseDeals)
  .option('--board <file>', 'solve the position in a file (- for standard input), by the rules that it names')
  .addOption(gameOption())
  .addOption(cellsOption())
  .option('--short', 'search longer, for a short line')
  .option('--json', 'print one line of JSON a deal')
  .action(run);
