/** Decides which moves and stretches of a game to blame, given its projected totals. It makes no search. */

export interface Blame {
  /** The move, from 1, or the first move of a stretch. */
  at: number;
  /** How much the projected total rose. */
  cost: number;
  /** The last move of a stretch. */
  through?: number;
}

export interface Suspect extends Blame {
  /** It ends on a position that the game had reached before, so no search could excuse it. */
  isCircle?: true;
}

export interface GameTotals {
  /** At index i, i moves plus the best known finish after them, for as long as a win is known. */
  totals(): readonly number[];
  /** The number of moves played at the last visit to the position after `played` moves. */
  lastVisit(played: number): number;
  /** Whether move `at` sends a card home in a game without auto-play. */
  isRoutine(at: number): boolean;
}

/** Whether a move may be blamed, or be the last of a stretch. */
type MayEnd = (move: number) => boolean;

export const LEAST_COST = 3;
export const SUMMARY_MOMENTS = 5;
/** In a game that wasted at least `excess` moves, the summary should account for this share of them. */
export const EXPLAIN = { excess: 8, share: 0.7 };
/** A short stretch teaches more, so a longer limit is tried only while too little is explained. */
const STRETCH_LIMITS = [9, 12, 16, 22, 30];

export const lastMoveOf = ({ at, through = at }: Blame): number => through;
export const totalCost = (blames: readonly Blame[]): number => blames.reduce((sum, { cost }) => sum + cost, 0);

/** The `count` costliest, in the order played. */
export function costliest<Some extends Blame>(blames: readonly Some[], count: number): Some[] {
  return blames
    .toSorted((a, b) => b.cost - a.cost)
    .slice(0, count)
    .sort((a, b) => a.at - b.at);
}

const costOf = (totals: readonly number[], at: number, through: number): number => totals[through]! - totals[at - 1]!;

function movesAndCircles(game: GameTotals, mayEnd: MayEnd): Suspect[] {
  const totals = game.totals();
  const found: Suspect[] = [];
  let circleEnd = 0;
  for (let at = 1; at < totals.length; at++) {
    circleEnd = Math.max(circleEnd, game.lastVisit(at - 1));
    // A circle may begin with good moves, which have no better one to show.
    if (costOf(totals, at, at) === 0) continue;
    const through = Math.max(at, circleEnd);
    const cost = costOf(totals, at, through);
    if (cost < LEAST_COST) continue;
    if (through > at) found.push({ at, cost, through, isCircle: true });
    else if (mayEnd(at)) found.push({ at, cost });
    at = through;
  }
  return found;
}

/** The costliest stretch of at most `limit` moves that are not yet blamed. Of two that cost the same, the shorter. */
function worstStretch(game: GameTotals, isBlamed: Uint8Array, limit: number, mayEnd: MayEnd) {
  const totals = game.totals();
  let worst: Required<Blame> | undefined;
  for (let at = 1; at < totals.length; at++) {
    // Hints send cards home even where sorting the columns for Auto-finish would be shorter, so that starts no stretch.
    if (isBlamed[at] || costOf(totals, at, at) === 0 || game.isRoutine(at)) continue;
    for (let through = at + 1; through < Math.min(at + limit, totals.length) && !isBlamed[through]; through++) {
      const cost = costOf(totals, at, through);
      const isWorse = !worst || cost > worst.cost || (cost === worst.cost && through - at < worst.through - worst.at);
      if (cost >= LEAST_COST && isWorse && mayEnd(through)) worst = { at, cost, through };
    }
  }
  return worst;
}

function withStretches(game: GameTotals, named: readonly Suspect[], limit: number, mayEnd: MayEnd): Suspect[] {
  const found = [...named];
  const isBlamed = new Uint8Array(game.totals().length);
  for (const blame of named) isBlamed.fill(1, blame.at, lastMoveOf(blame) + 1);
  for (let count = 0; count < SUMMARY_MOMENTS; count++) {
    const stretch = worstStretch(game, isBlamed, limit, mayEnd);
    if (!stretch) break;
    found.push(stretch);
    isBlamed.fill(1, stretch.at, stretch.through + 1);
  }
  return found;
}

/** The moves and circles that cost enough to name, and stretches of the moves between them. The costliest comes first. */
export function findSuspects(game: GameTotals, mayEnd: MayEnd = () => true): Suspect[] {
  const totals = game.totals();
  const excess = (totals.at(-1) ?? 0) - (totals[0] ?? 0);
  const named = movesAndCircles(game, mayEnd);
  let found = named;
  for (const limit of STRETCH_LIMITS) {
    found = withStretches(game, named, limit, mayEnd);
    if (excess < EXPLAIN.excess || totalCost(costliest(found, SUMMARY_MOMENTS)) >= EXPLAIN.share * excess) break;
  }
  return found.sort((a, b) => b.cost - a.cost || a.at - b.at);
}
