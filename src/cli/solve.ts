import { Command, InvalidArgumentError, Option } from 'commander';
import { deal, MAX_DEAL } from '../engine/deal.ts';
import { formatLine } from '../engine/notation.ts';
import { type Rules, rulesFor, VARIANT_RULES, VARIANTS, type Variant } from '../engine/rules.ts';
import { solve, solveShort, type Verdict } from '../solver/solve.ts';

interface Deals {
  first: number;
  last: number;
}

interface Options {
  game: Variant;
  cells?: string;
  short?: true;
  json?: true;
}

const FLUSH_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

const grouped = (number: number): string => number.toLocaleString('en-US');

function parseDeals(text: string): Deals {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give a deal number such as 617, or a range such as 1-32000.');
  const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])];
  if ([first, last].some((number) => number < 1 || number > MAX_DEAL)) {
    throw new InvalidArgumentError(`Deals run from 1 to ${grouped(MAX_DEAL)}.`);
  }
  if (first > last) throw new InvalidArgumentError(`That range runs backwards; try ${last}-${first}.`);
  return { first, last };
}

function chooseRules({ game, cells }: Options, command: Command): Rules {
  const { title, cellChoices } = VARIANT_RULES[game];
  if (cells === undefined) return rulesFor(game);
  if (cellChoices.map(String).includes(cells)) return rulesFor(game, Number(cells));
  const choices = cellChoices.join(', ').replace(/, (?=\d+$)/, ' or ');
  return command.error(`error: ${title} is played with ${choices} cells, not '${cells}'.`);
}

function asJson(number: number, verdict: Verdict['kind'], moves?: string[]): string {
  return JSON.stringify({ deal: number, verdict, moves: moves?.join(' ') });
}

function asText(number: number, verdict: Verdict['kind'], moves?: string[]): string {
  if (moves) return `#${number} is winnable in ${moves.length} moves: ${moves.join(' ')}`;
  return `#${number} ${verdict === 'lost' ? "can't be won" : 'is undecided: the search reached its limit'}`;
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
  const [search, describe] = [options.short ? solveShort : solve, options.json ? asJson : asText];
  const total = last - first + 1;
  const counts = { winnable: 0, lost: 0, unknown: 0 };
  const started = performance.now();
  let flushed = started;
  let pending = '';
  // A failed write reaches `print` too, which decides what it means.
  process.stdout.on('error', () => {});

  for (let number = first; number <= last; number++) {
    const start = deal(number, rules);
    const verdict = search(start, { autoPlay: true });
    const moves = verdict.kind === 'winnable' ? formatLine(start, verdict.line, true) : undefined;
    counts[verdict.kind]++;
    pending += `${describe(number, verdict.kind, moves)}\n`;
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

export const solveCommand = new Command('solve')
  .description('solve a deal or a range of deals, with auto-play on')
  .argument('<deals>', 'a deal number such as 617, or a range such as 1-32000', parseDeals)
  .addOption(new Option('--game <game>', 'the game to play').choices(VARIANTS).default('freecell'))
  .option('--cells <count>', "free cells (default: the game's usual number)")
  .option('--short', 'search longer, for a short line')
  .option('--json', 'print one line of JSON a deal')
  .action(solveDeals);
