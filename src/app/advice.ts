import { formatLine } from '../engine/notation.ts';
import { act, isRebuff } from '../game/act.ts';
import { type Game, scriptOf } from '../game/game.ts';
import { plannedHint } from '../game/hints.ts';
import { positionOf, turnsOf } from '../game/history.ts';
import type { Review } from '../solver/review.ts';
import type { App, Visitor } from './app.ts';
import { look, play } from './playing.ts';
import type { Refusal } from './refusal.ts';
import { search } from './searches.ts';
import type { Advice, GameRef, Table } from './table.ts';

/** What a review has to say when it found no win. */
function badNews(game: Game, review: Review): Advice | undefined {
  if (review.kind === 'winnable' || review.kind === 'unknown') return undefined;
  if (review.kind !== 'lost') return review;
  const losingTurn = review.exact ? turnsOf(game)[review.lastWinnable] : undefined;
  return { kind: 'lost', movesBack: game.moves.length - review.lastWinnable, losingTurn };
}

/** `confirmed`: the player has agreed to have a contest game marked as helped. */
export async function hint(app: App, visitor: Visitor, ref?: GameRef, confirmed = false): Promise<Table | Refusal> {
  const table = await look(app, visitor, ref);
  if (table.kind !== 'table' || table.note) return table;
  const { game } = table;
  const trial = act(game, { kind: 'takeHint' }, app.now());
  if ('refusal' in trial && isRebuff(trial.refusal)) return { ...table, note: trial.refusal };
  if (game.contest && !game.helped && !confirmed) return { ...table, note: { kind: 'confirmHint' } };

  let review: Review | undefined;
  if (!plannedHint(game)) {
    const tooFast = app.limits.take('search', visitor.id);
    if (tooFast) return tooFast;
    review = await search(app, visitor, 'review', { script: scriptOf(game), short: true });
  }

  // The search held no lock. If the game has changed meanwhile, this revision is stale and the result is dropped.
  const searched = { game: game.id, revision: game.revision };
  if (review?.kind === 'unknown') {
    const latest = await look(app, visitor, searched);
    return latest.kind === 'table' ? { ...latest, note: latest.note ?? { kind: 'undecided' } } : latest;
  }
  const plan = review?.kind === 'winnable' ? formatLine(positionOf(game), review.line, game.autoPlay) : undefined;
  const helped = await play(app, visitor, { kind: 'takeHint', plan }, searched);
  if (helped.kind !== 'table' || helped.note) return helped;
  const advice = (review && badNews(game, review)) ?? plannedHint(helped.game);
  return { ...helped, note: advice && { ...advice, firstHelp: !game.helped } };
}

/** The table again with a warning, if its game has become lost and the player has not moved on. */
export function coach(app: App, visitor: Visitor, { game }: Table): Promise<Table | undefined> {
  async function unchanged(): Promise<Table | undefined> {
    const table = await look(app, visitor, { game: game.id, revision: game.revision });
    return table.kind === 'table' && !table.note ? table : undefined;
  }
  return app.inTurn(visitor.id, async () => {
    if (plannedHint(game) || !(await unchanged())) return undefined;
    const note = badNews(game, await app.workers.run('review', { script: scriptOf(game), short: false }, 'optional'));
    const table = note && (await unchanged());
    return table && { ...table, note };
  });
}
