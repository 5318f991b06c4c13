import { deal } from '../src/engine/deal.ts';
import { cardsHome, type Position } from '../src/engine/position.ts';
import { rulesFor } from '../src/engine/rules.ts';
import {
  type GameReview,
  MAX_REVIEWED_MOVES,
  type Mistake,
  mainMistakes,
  reviewGame,
} from '../src/solver/game-review.ts';
import { EXPLAIN, LEAST_COST, lastMoveOf, totalCost } from '../src/solver/game-review-blame.ts';
import { solve, solveShort } from '../src/solver/solve.ts';
import { countFrom, type Figure, mean, percent, percentile, range } from './figures.ts';
import {
  aimless,
  driftingWin,
  finished,
  looseWin,
  type PlayedGame,
  positionAfter,
  withDetour,
} from './review-games.ts';
import { seededRandom } from './solver-random.ts';
import { timed } from './solver-timing.ts';

const GAMES = countFrom('REVIEW_GAMES', 100);
/** The most processor time that a review may take, in short solves. */
const LIMIT = { usual: 20, longest: 200 };
const PLANTED = { games: Math.ceil(0.4 * GAMES), cost: 5 };
/** The moves that a drifting win sets out to waste. */
const DRIFT = 12;
/** The beam that second-guesses the review: three times as wide as its widest. */
const REFEREE_WIDTH = 4800;

const dealt = (number: number, autoPlay = true): PlayedGame => ({
  start: deal(number, rulesFor('freecell')),
  moves: [],
  autoPlay,
});

function reviewOf({ start, moves, autoPlay }: PlayedGame): GameReview {
  const review = reviewGame(start, moves, autoPlay);
  if (!review.ok) throw new Error(`A game of ${moves.length} moves was refused`);
  return review.value;
}

/** Whether the referee, too, finds no finish after the move or stretch that would excuse it. */
function isUpheld(game: PlayedGame, { projected }: GameReview, mistake: Mistake): boolean {
  const excuse = finished({ ...game, moves: game.moves.slice(0, lastMoveOf(mistake)) }, REFEREE_WIDTH);
  return !excuse || excuse.moves.length - (projected[mistake.at - 1] ?? 0) >= LEAST_COST;
}

const excessOf = ({ projected }: GameReview): number => (projected.at(-1) ?? 0) - (projected[0] ?? 0);

/** How much of the wasted moves the summaries explain, beside what they would if they named only single moves. */
function lessons(kind: string, reviews: readonly GameReview[]): Figure[] {
  const wasteful = reviews.filter((review) => excessOf(review) >= EXPLAIN.excess);
  const excess = wasteful.reduce((sum, review) => sum + excessOf(review), 0);
  const summaries = wasteful.map(mainMistakes);
  const singles = wasteful.map((review) =>
    mainMistakes({ ...review, mistakes: review.mistakes.filter(({ through }) => !through) }),
  );
  const taught = (lists: Mistake[][]) => lists.filter((list) => list.length > 0).length;
  const share = (lists: Mistake[][]) => totalCost(lists.flat()) / excess;
  const lengths = summaries.flat().flatMap(({ at, through }) => (through ? through - at + 1 : []));
  return [
    {
      figure: `${kind} wins ${EXPLAIN.excess} or more over, with a lesson`,
      measured: `${taught(summaries)} of ${wasteful.length}`,
      target: 'all',
      peer: `single moves only: ${taught(singles)}`,
      met: taught(summaries) === wasteful.length,
    },
    {
      figure: `${kind} wins: excess explained`,
      measured: `${percent(share(summaries))} of ${excess}`,
      target: `≥ ${percent(EXPLAIN.share)}`,
      peer: `single moves only: ${percent(share(singles))}`,
      met: share(summaries) >= EXPLAIN.share,
    },
    {
      figure: `${kind} wins: moves in a stretch`,
      measured: `median ${percentile(lengths, 0.5)}, most ${percentile(lengths, 1)}`,
    },
  ];
}

const shortSolveSeconds = ({ start }: PlayedGame): number => timed(() => solveShort(start, { autoPlay: true })).seconds;

const inShortSolves = (figure: string, seconds: number, unit: number, limit: number): Figure => ({
  figure,
  measured: `${(seconds / unit).toFixed(1)} short solves, ${seconds.toFixed(2)} s`,
  target: `≤ ${limit}`,
  peer: `a short solve: ${(unit * 1000).toFixed(0)} ms`,
  met: seconds <= limit * unit,
});

/** Each review is timed beside a short solve of its deal, so that a busy machine slows both. */
function imperfectWins(
  kind: string,
  win: (dealt: PlayedGame, random: () => number) => PlayedGame | undefined,
): Figure[] {
  const random = seededRandom(1);
  const games = range(1, GAMES).flatMap((number) => win(dealt(number), random) ?? []);
  const runs = games.map((game) => ({ game, peer: shortSolveSeconds(game), ...timed(() => reviewOf(game)) }));
  const unit = mean(runs.map(({ peer }) => peer));
  const times = runs.map(({ seconds }) => seconds);
  const cost = (figure: string, seconds: number) => inShortSolves(figure, seconds, unit, LIMIT.usual);
  const named = runs.flatMap(({ game, result }) =>
    mainMistakes(result).map((mistake) => isUpheld(game, result, mistake)),
  );
  const length = mean(games.map(({ moves }) => moves.length)).toFixed(0);
  const reviews = runs.map(({ result }) => result);
  return [
    cost(`${kind} wins: mean of ${games.length}, ${length} moves long`, mean(times)),
    cost(`${kind} wins: the slowest`, percentile(times, 1)),
    ...lessons(kind, reviews),
    {
      figure: `${kind} wins: moments that the referee upholds`,
      measured: `${named.filter(Boolean).length} of ${named.length}`,
    },
  ];
}

function ownWins(autoPlay: boolean): Figure {
  const wins = range(1, GAMES).flatMap((number) => finished(dealt(number, autoPlay)) ?? []);
  const blamed = wins.filter((game) => reviewOf(game).mistakes.length > 0).length;
  return {
    figure: `The solver's wins blamed, auto-play ${autoPlay ? 'on' : 'off'}`,
    measured: `${blamed} of ${wins.length}`,
    target: '≤ 5%',
    met: blamed <= 0.05 * wins.length,
  };
}

function detours(): Figure {
  const planted = range(1, PLANTED.games)
    .flatMap((number) => finished(dealt(number)) ?? [])
    .flatMap((win) => withDetour(win, PLANTED.cost, REFEREE_WIDTH) ?? []);
  const found = planted.filter((game) => reviewOf(game).mistakes.some(({ at }) => at === game.at)).length;
  return {
    figure: `Planted detours of ${PLANTED.cost} or more found`,
    measured: `${found} of ${planted.length}`,
    target: 'all',
    met: found === planted.length,
  };
}

/** The truth comes from solving every position in turn. */
function losses(): Figure {
  const random = seededRandom(2);
  const isLost = (game: PlayedGame, count?: number) => solve(positionAfter(game, count), game).kind === 'lost';
  const lost = range(1, GAMES)
    .map((number) => aimless(dealt(number), 40, random))
    .filter((game) => isLost(game));
  const exact = lost.filter((game) => {
    const named = reviewOf(game).lost;
    return named?.exact && named.at === range(1, game.moves.length).find((count) => isLost(game, count));
  }).length;
  return {
    figure: 'Losing moves exact',
    measured: `${exact} of ${lost.length}`,
    target: 'all',
    met: exact === lost.length,
  };
}

/** Games that wander as long as they may, far from the end, and can always be won. */
function longestGames(): Figure {
  const random = seededRandom(3);
  const isAllowed = (position: Position) =>
    cardsHome(position) < 16 && solve(position, { autoPlay: true, budget: 1000 }).kind === 'winnable';
  const runs = range(1, 5).map((number) => {
    const game = aimless(dealt(number), MAX_REVIEWED_MOVES, random, isAllowed);
    return { moves: game.moves.length, seconds: timed(() => reviewOf(game)).seconds };
  });
  const longest = runs.filter(({ moves }) => moves === MAX_REVIEWED_MOVES).map(({ seconds }) => seconds);
  const unit = mean(range(1, 20).map((number) => shortSolveSeconds(dealt(number))));
  const figure = `Slowest of ${longest.length} games of ${MAX_REVIEWED_MOVES} moves`;
  return inShortSolves(figure, percentile(longest, 1), unit, LIMIT.longest);
}

export function benchReview(): void {
  console.log('Reviews of FreeCell games, in processor time.');
  const figures = [
    ...imperfectWins('Drifting', (game, random) => driftingWin(game, DRIFT, random)),
    ...imperfectWins('Loose', ({ start }, random) => looseWin(start, true, random)),
    ownWins(true),
    ownWins(false),
    detours(),
    losses(),
    longestGames(),
  ];
  console.table(Object.fromEntries(figures.map(({ figure, ...row }) => [figure, row])));
}
