import { fileURLToPath } from 'node:url';
import { deal } from '../src/engine/deal.ts';
import { ALL_RULES, DIFFICULTIES, rulesFor } from '../src/engine/rules.ts';
import { hasDifficulty, pickDeal } from '../src/solver/difficulty.ts';
import { parLine } from '../src/solver/outlook.ts';
import { type Figure, mean, percent, percentile, range } from './figures.ts';
import type { HintReport, HintSample } from './solver-hints.ts';
import { hasFreecellSolver, peerWins, readFewestCells } from './solver-peer.ts';
import { race, shortLines } from './solver-races.ts';
import { seededRandom } from './solver-random.ts';
import { solveDeals, timed, timedProcess } from './solver-timing.ts';

type FewestCells = Map<number, number> | undefined;

const FREECELL = rulesFor('freecell');
/** Every deal below a million that cannot be won with four cells. */
const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

/** With two cells, these are still undecided when the search has no room left. */
const FILL_THE_TABLES = [891, 982, 1348, 891];

const megabytes = (value: number): string => `${Math.round(value)} MB`;
const ms = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;

const atMost = (figure: string, value: number, limit: number, show: (value: number) => string = String): Figure => ({
  figure,
  measured: show(value),
  target: `≤ ${show(limit)}`,
  met: value <= limit,
});

const atLeast = (figure: string, share: number, limit: number): Figure => ({
  figure,
  measured: percent(share),
  target: `≥ ${percent(limit)}`,
  met: share >= limit,
});

/** Runs one of the scripts beside this file in a process of its own, and reads the JSON that it prints. */
function runApart<Report>(name: string, ...args: number[]): Report {
  const moveLog = fileURLToPath(new URL(name, import.meta.url));
  return JSON.parse(timedProcess(process.execPath, moveLog, ...args.map(String)).output);
}

function verdicts(last: number): Figure {
  const { winnable, lost, seconds } = solveDeals(FREECELL, last);
  const expected = LOST_DEALS.filter((number) => number <= last);
  return {
    figure: `Deals 1–${last}: verdicts`,
    measured: `${winnable.length} won in ${seconds.toFixed(0)} s; lost: ${lost.join(' ')}`,
    target: `all but ${expected.length} won`,
    met: String(lost) === String(expected) && winnable.length + lost.length === last,
  };
}

function fewerCells(cells: number, fewest: FewestCells): Figure[] {
  const { lost, unknown } = solveDeals(rulesFor('freecell', cells), 2_000);
  const figures = [atLeast(`${cells} cells, deals 1–2,000: decided`, (2_000 - unknown.length) / 2_000, 0.998)];
  if (!fewest) return figures;
  const wrong = lost.filter((number) => (fewest.get(number) ?? 0) <= cells);
  return [...figures, atMost(`${cells} cells: of ${lost.length} lost, winnable in the table`, wrong.length, 0)];
}

function pars(): Figure {
  const { result, seconds } = timed(() => range(1, 200).map((number) => parLine(deal(number, FREECELL), true)));
  const moves = mean(result.map((line) => line?.length ?? Number.NaN));
  return { figure: "Par's lines, the same deals", measured: `${moves.toFixed(2)} moves, ${ms(seconds / 200)} each` };
}

function hintFigures(name: string, samples: readonly HintSample[]): Figure[] {
  const times = samples.map(({ seconds }) => seconds);
  const decided = samples.filter(({ kind }) => kind !== 'unknown');
  const lost = decided.filter(({ kind }) => kind !== 'winnable');
  const traced = lost.filter((sample) => sample.traced);
  return [
    { figure: `${name}, ${samples.length} positions: median`, measured: ms(percentile(times, 0.5)) },
    atMost(`${name}: 99th percentile`, percentile(times, 0.99), 1, ms),
    atLeast(`${name}: decided`, decided.length / samples.length, 0.99),
    { figure: `${name}: losses traced to their cause`, measured: `${traced.length} of ${lost.length}` },
  ];
}

function hints(): Figure[] {
  const report = runApart<HintReport>('solver-hints.js');
  return [
    ...hintFigures('Hints', report.freecell),
    ...hintFigures('Hints, other rules', report.otherRules),
    atMost('Hints: peak memory', report.peakMegabytes, 200, megabytes),
    atMost('Full searches: peak memory', runApart('solver-memory.js', ...FILL_THE_TABLES), 200, megabytes),
  ];
}

function grades(fewest: Map<number, number>): Figure[] {
  return DIFFICULTIES.map((difficulty, index) => {
    const numbers = range(1, 500);
    const expected = numbers.filter((number) => Math.sign((fewest.get(number) ?? 0) - 2) === index - 1);
    const graded = numbers.filter((number) => hasDifficulty(deal(number, FREECELL), difficulty, { autoPlay: true }));
    const agreed = graded.filter((number) => expected.includes(number));
    return {
      figure: `Deals 1–500 graded ${difficulty}`,
      measured: `${graded.length}; the table agrees on ${agreed.length}`,
      peer: `${expected.length} in the table`,
    };
  });
}

function picking(): Figure {
  const random = seededRandom(3);
  const nextNumber = () => 1 + Math.floor(random() * 1_000_000);
  const choices = ALL_RULES.flatMap((rules) => DIFFICULTIES.map((difficulty) => ({ rules, difficulty })));
  const means = choices.map(({ rules, difficulty }) =>
    mean(range(1, 10).map(() => timed(() => pickDeal(rules, difficulty, nextNumber, { autoPlay: true })).seconds)),
  );
  return atMost('Picking a deal: slowest rules and grade', Math.max(...means), 0.5, ms);
}

/** Blake and Gent, JAIR 85. */
const PUBLISHED_WIN_RATES = [
  { rules: rulesFor('bakers'), published: 0.7505 },
  { rules: rulesFor('eightoff'), published: 0.9988 },
  { rules: rulesFor('seahaven'), published: 0.8933 },
];

function relatedGames(hasPeer: boolean): Figure[] {
  return PUBLISHED_WIN_RATES.flatMap(({ rules, published }) => {
    const { winnable, lost, unknown } = solveDeals(rules, 2_000);
    const rate: Figure = {
      figure: `${rules.title}, deals 1–2,000: won`,
      measured: `${percent(winnable.length / 2_000)}; ${unknown.length} undecided`,
      target: 'within 2 points',
      peer: percent(published),
      met: Math.abs(winnable.length / 2_000 - published) <= 0.02,
    };
    if (!hasPeer) return [rate];
    const isWonByPeer = (number: number) => peerWins(deal(number, rules));
    // A referee that misread the deals would win none, and so agree with every loss.
    if (!winnable.slice(0, 10).some(isWonByPeer)) throw new Error(`Freecell Solver wins no deal of ${rules.title}`);
    return [
      rate,
      atMost(`${rules.title}: of ${lost.length} lost, won by the peer`, lost.filter(isWonByPeer).length, 0),
    ];
  });
}

export async function benchSolver(): Promise<void> {
  const hasPeer = hasFreecellSolver();
  const fewest = readFewestCells();
  const { BASELINE, MILLION } = process.env;
  console.log('Solver (about six minutes). The peer is Freecell Solver unless another is named.');
  if (!hasPeer) console.log('Skipped: the comparisons with Freecell Solver, as fc-solve is not on the PATH.');
  if (!fewest) console.log('Skipped: the checks against min-cells-1-32000.txt, as REFERENCE_DATA does not hold it.');
  if (!MILLION) console.log('Skipped: deals 32,001 to 1,000,000, as MILLION is not set.');

  const figures = [
    verdicts(MILLION ? 1_000_000 : 32_000),
    race(1, 32_000, hasPeer),
    race(700_001, 732_000, hasPeer),
    ...fewerCells(3, fewest),
    ...fewerCells(2, fewest),
    ...shortLines(BASELINE),
    pars(),
    ...hints(),
    ...(fewest ? grades(fewest) : []),
    picking(),
    ...relatedGames(hasPeer),
  ];
  console.table(Object.fromEntries(figures.map(({ figure, ...row }) => [figure, row])));
}
