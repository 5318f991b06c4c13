import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deal } from '../src/engine/deal.ts';
import { ALL_RULES, rulesFor } from '../src/engine/rules.ts';
import { DIFFICULTIES, hasDifficulty, pickDeal } from '../src/solver/difficulty.ts';
import { solveShort } from '../src/solver/solve.ts';
import { tasks } from '../src/workers/tasks.ts';
import { type Figure, mean, percent, percentile, range } from './figures.ts';
import type { HintReport, HintSample } from './solver-hints.ts';
import { hasFreecellSolver, peerSeconds, peerWins, readFewestCells } from './solver-peer.ts';
import { seededRandom } from './solver-random.ts';
import { solveDeals, timed } from './solver-timing.ts';

type FewestCells = Map<number, number> | undefined;

const FREECELL = rulesFor('freecell');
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

function classicDeals(hasPeer: boolean): Figure[] {
  const { winnable, lost, seconds } = solveDeals(FREECELL, 32_000);
  const measured = `${winnable.length} won; lost: ${lost.join(' ')}`;
  const target = '31999 won; lost: 11982';
  const time: Figure = { figure: 'Deals 1–32,000: time', measured: `${seconds.toFixed(1)} s`, target: '≤ 2 × peer' };
  const peer = hasPeer && peerSeconds(32_000);
  return [
    { figure: 'Deals 1–32,000: verdicts', measured, target, met: measured === target },
    peer ? { ...time, peer: `${peer.toFixed(1)} s`, met: seconds <= 2 * peer } : time,
  ];
}

function fewerCells(cells: number, target: number, fewest: FewestCells): Figure[] {
  const { lost, unknown } = solveDeals(rulesFor('freecell', cells), 2_000);
  const figures = [atLeast(`${cells} cells, deals 1–2,000: decided`, 1 - unknown.length / 2_000, target)];
  if (!fewest) return figures;
  const wrong = lost.filter((number) => (fewest.get(number) ?? 0) <= cells);
  return [...figures, atMost(`${cells} cells: of ${lost.length} lost, winnable in the table`, wrong.length, 0)];
}

function shortLines(): Figure[] {
  const runs = range(1, 200).map((number) => timed(() => solveShort(deal(number, FREECELL), { autoPlay: true })));
  const moves = mean(runs.map(({ result }) => (result.kind === 'winnable' ? result.line.length : Number.NaN)));
  const pars = range(1, 200).map((number) =>
    timed(() => tasks.shortWin({ deal: number, rules: FREECELL, autoPlay: true, moves: [] })),
  );
  const par = mean(pars.map(({ result }) => result?.length ?? Number.NaN));
  return [
    { ...atMost('Short lines, deals 1–200: moves', moves, 34.5, (value) => value.toFixed(2)), peer: '56 (players)' },
    atMost('Short lines: time a deal', mean(runs.map(({ seconds }) => seconds)), 0.3, ms),
    {
      figure: 'Par, the same deals',
      measured: `${par.toFixed(2)} moves, ${ms(mean(pars.map(({ seconds }) => seconds)))}`,
    },
  ];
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
  const script = fileURLToPath(new URL('solver-hints.js', import.meta.url));
  const report: HintReport = JSON.parse(execFileSync(process.execPath, [script], { encoding: 'utf8' }));
  return [
    ...hintFigures('Hints', report.freecell),
    ...hintFigures('Hints, other rules', report.otherRules),
    atMost('Peak memory, Node included', report.peakMegabytes, 150, (value) => `${Math.round(value)} MB`),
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
  console.log('Solver (about five minutes). The peer is Freecell Solver unless another is named.');
  if (!hasPeer) console.log('Skipped: the comparisons with Freecell Solver, as fc-solve is not on the PATH.');
  if (!fewest) console.log('Skipped: the checks against min-cells-1-32000.txt, as REFERENCE_DATA does not hold it.');

  const figures = [
    ...classicDeals(hasPeer),
    ...fewerCells(3, 0.995, fewest),
    ...fewerCells(2, 0.97, fewest),
    ...shortLines(),
    ...hints(),
    ...(fewest ? grades(fewest) : []),
    picking(),
    ...relatedGames(hasPeer),
  ];
  console.table(Object.fromEntries(figures.map(({ figure, ...row }) => [figure, row])));
}
