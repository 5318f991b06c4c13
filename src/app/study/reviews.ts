// Looking back at a finished game.

import { countedLength } from '../../engine/finish.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { ok, type Result } from '../../engine/result.ts';
import { countedMoves } from '../../game/actions.ts';
import type { Game } from '../../game/game.ts';
import { type GameSetup, moveLogOf, positionsOf, replaySaved, setupAt, turnsOf } from '../../game/move-log.ts';
import type { PositionSource } from '../../game/origin.ts';
import { type GameSummary, type MoveView, summarise, viewTurn } from '../../game/view.ts';
import { formatBoard } from '../../notation/board-text.ts';
import type { GameReview } from '../../solver/game-review.ts';
import { gameKey, reviewKey } from '../../store/keys.ts';
import type { Settings } from '../../store/player.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { type Answer, type Refusal, show } from '../core/answer.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { COUNT, ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { savePar } from '../services/par.ts';
import { type LockedPlayer, withPlayer } from '../services/player-lock.ts';
import { gameToStudy } from './finished-game.ts';
import { shorterEnding } from './puzzles.ts';

const MAX_MOMENTS = 5;

/** A move that mattered: it cost some moves, or it lost the game. */
export interface Moment {
  /** From 1. */
  readonly at: number;
  readonly move: MoveView;
  readonly cost?: number;
  /** The last move of a stretch, whose cost is that of all its moves. */
  readonly through?: number;
  readonly lost?: 'proved' | 'likely';
}

export interface ReviewSummary {
  readonly game: GameSummary;
  readonly settings: Settings;
  readonly projected: GameReview['projected'];
  /** The losing move, and then the costliest. */
  readonly moments: readonly Moment[];
  readonly mistakeCount: number;
  readonly firstMistake?: number;
  /** The moves that went on no one mistake. */
  readonly slips: number;
  readonly neverWinnable: boolean;
  /** It was given up where a win is known. */
  readonly stillWinnable: boolean;
  /** The moves of its final line, and those that the score counts besides. */
  readonly length: number;
  readonly undone: number;
  /** Its last `taken` moves could have been `moves`, which can be tried as a puzzle. */
  readonly ending?: { readonly moves: number; readonly taken: number };
}

/** A position in a game, or on the better line that leaves it. */
export interface ReviewStep {
  readonly game: GameSummary;
  readonly settings: Settings;
  /** How many of the game's moves have been made, of how many. */
  readonly made: number;
  readonly length: number;
  /** The same for the better line, and how many of its moves the score would count. */
  readonly branch?: { readonly made: number; readonly length: number; readonly counted: number };
  readonly position: Position;
  /** Absent once it is won. */
  readonly setup?: GameSetup;
  readonly source?: PositionSource;
  /** In Freecell Solver's form. */
  readonly board: string;
  /** The next move of the game, and of the better line. */
  readonly played?: MoveView;
  readonly better?: MoveView;
  readonly moment?: Moment;
  /** The stretch that the next move belongs to, if it began earlier. */
  readonly within?: Moment;
  readonly nextMistake?: number;
}

/** Made once, and then kept. */
function reviewOf(app: App, visitor: Visitor, game: Game): Promise<Result<GameReview, Refusal>> {
  const record = reviewKey(visitor.id, game.id);
  return app.inTurn(record.key, async () => {
    const kept = await app.store.readOrDefault(record);
    if (kept) return ok(kept);
    const allowed = app.limits.take('search', visitor.id);
    if (!allowed.ok) return allowed;
    const made = await work(app, visitor, 'review', moveLogOf(game));
    if (!made.ok) return made;
    await withPlayer(app, { id: visitor.id }, async ({ store }) => {
      // They may have asked to be forgotten meanwhile.
      if (await store.read(gameKey(visitor.id, game.id))) await store.write(record, made.value);
    });
    return made;
  });
}

function momentsOf(game: Game, { lost, mistakes }: GameReview): (Moment & { better: readonly string[] })[] {
  const blamed = [
    ...(lost ? [{ at: lost.at, better: lost.better, lost: lost.exact ? 'proved' : 'likely' } as const] : []),
    ...mistakes.toSorted((a, b) => b.cost - a.cost || a.at - b.at),
  ];
  return blamed.flatMap((moment) => {
    const turn = turnsOf(game)[moment.at - 1];
    return turn ? { ...moment, move: viewTurn(turn) } : [];
  });
}

const withoutLine = ({ better: _, ...moment }: Moment & { better: unknown }): Moment => moment;

const mistakeAfter = (moments: readonly Moment[], at: number): number | undefined =>
  moments
    .map((moment) => moment.at)
    .sort((a, b) => a - b)
    .find((later) => later > at);

function slipsIn({ projected, mistakes }: GameReview): number {
  const totals = projected.filter((total) => total !== null);
  const blamed = mistakes.reduce((sum, { cost }) => sum + cost, 0);
  return Math.max((totals.at(-1) ?? 0) - (totals[0] ?? 0) - blamed, 0);
}

async function reviewed(app: App, visitor: Visitor, id: string) {
  const studied = await gameToStudy(app, visitor, id);
  if (!studied.ok) return studied;
  const review = await reviewOf(app, visitor, studied.value.game);
  if (!review.ok) return review;
  return ok({ ...studied.value, review: review.value, moments: momentsOf(studied.value.game, review.value) });
}

export const viewReview = useCase([ID], async (app, visitor, id: string): Promise<Answer<ReviewSummary>> => {
  const found = await reviewed(app, visitor, id);
  if (!found.ok) return found;
  const { settings, review, moments } = found.value;
  const [best] = review.projected;
  const saveBest = (locked: LockedPlayer) =>
    typeof best === 'number' ? savePar(locked, visitor, id, best) : Promise.resolve(undefined);
  const game = (await withPlayer(app, visitor, saveBest)) ?? found.value.game;
  const length = review.projected.length - 1;
  // A busy worker costs the review only its puzzle.
  const ending = await shorterEnding(app, visitor, game).catch((error) =>
    error instanceof WorkersBusy ? undefined : Promise.reject(error),
  );
  return show({
    game: summarise(game, app.now()),
    settings,
    projected: review.projected,
    moments: moments.slice(0, MAX_MOMENTS).map(withoutLine),
    mistakeCount: moments.length,
    firstMistake: mistakeAfter(moments, 0),
    slips: slipsIn(review),
    neverWinnable: review.neverWinnable === true,
    stillWinnable: game.status === 'givenUp' && review.projected.at(-1) !== null,
    length,
    undone: Math.max(game.moveCount - countedMoves(game), 0),
    ending: ending && { moves: ending.moves, taken: ending.taken },
  });
});

/** The position after `asked` moves of the game, and then after `along` moves of the better line from there. */
export const viewStep = useCase(
  [ID, COUNT, COUNT.optional()],
  async (app, visitor, id: string, asked: number, along?: number): Promise<Answer<ReviewStep>> => {
    const found = await reviewed(app, visitor, id);
    if (!found.ok) return found;
    const { game, settings, moments } = found.value;
    const { length } = game.moves;
    const made = Math.min(asked, length);
    const here = positionsOf(game)[made] as Position;
    const moment = moments.find(({ at }) => at === made + 1);
    const within = moments.find(({ at, through = at }) => at <= made && made < through);
    const line = replaySaved(here, moment?.better ?? [], game.autoPlay);
    const moves = line.map(({ move }) => move);
    const counted = countedLength(here, moves, game.autoPlay);
    const branch =
      moment && along !== undefined ? { made: Math.min(along, line.length), length: line.length, counted } : undefined;

    const position = (branch && line[branch.made - 1]?.after) ?? here;
    const [played, better] = [branch ? undefined : turnsOf(game)[made], line[branch?.made ?? 0]];
    return show({
      game: summarise(game, app.now()),
      settings,
      made,
      length,
      branch,
      position,
      setup: isWon(position) ? undefined : setupAt(position),
      source: game.start.kind === 'deal' ? { ...game.start, origin: game.origin, made } : game.source,
      board: formatBoard(position),
      played: played && viewTurn(played),
      better: better && viewTurn(better),
      moment: moment && withoutLine(moment),
      within: within && withoutLine(within),
      nextMistake: mistakeAfter(moments, made + 1),
    });
  },
);
