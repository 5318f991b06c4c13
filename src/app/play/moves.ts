// Looking at a game, and making moves in it.

import { z } from 'zod';
import { copiesEarlierWin, isOpen } from '../../contests/contest.ts';
import { submissionOf } from '../../contests/entry.ts';
import { ok, refuse } from '../../engine/result.ts';
import { type Action, act, staleness } from '../../game/actions.ts';
import { asPractice, type Game, isFinished, liveContests } from '../../game/game.ts';
import { dealOf } from '../../game/move-log.ts';
import { summarise } from '../../game/view.ts';
import { runAtStake } from '../../ranking/career.ts';
import type { Player } from '../../store/player.ts';
import { askFirst, show } from '../core/answer.ts';
import type { App, Records, Visitor } from '../core/app.ts';
import { GAME_REF, ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { GameRef } from '../core/views.ts';
import { ACTIVE_MS, showAsPlaying } from '../services/contest-entries.ts';
import { contestIdsOn, readContests } from '../services/contest-records.ts';
import { findGame, type LockedPlayer, readGame, readPlayer, withCurrent, withPlayer } from '../services/player-lock.ts';
import { afterPuzzleMove } from '../services/puzzle-results.ts';
import { followOn, noteFor, showTable, tableOf } from '../services/tables.ts';
import { coach } from './advice.ts';

/** How many live tables a player can have open and still have each action applied only once. */
const PAGES_KEPT = 8;

const WORD = z.string().max(12);
const ACTION = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tap'), pile: WORD }),
  z.object({ kind: z.enum(['move', 'correct']), word: WORD }),
  z.object({ kind: z.literal('line'), text: z.string() }),
  z.object({ kind: z.literal('undo'), count: z.int().positive() }),
  z.object({ kind: z.enum(['redo', 'finish', 'pause', 'resume', 'giveUp', 'playProposed', 'showSolution']) }),
]);

/** A game as it stands, noting if its cards have moved since the press was drawn. */
export const look = useCase([GAME_REF.optional()], (app, visitor, ref?: GameRef) =>
  withPlayer(app, visitor, async (locked) => {
    const found = await findGame(locked, ref?.game);
    if (!found.ok) return found;
    const game = found.value;
    const isBehind = (ref?.revision ?? game.revision) !== game.revision;
    return showTable(app, visitor, locked, game, noteFor(isBehind ? staleness(game, ref?.revision) : undefined));
  }),
);

/** The same, without making it the player's current game. */
export const viewTable = useCase([ID], async (app, visitor, id: string) => {
  const player = await readPlayer(app, visitor.id);
  const found = await findGame({ app, id: visitor.id, player }, id);
  return found.ok ? show(await tableOf(visitor, { app, player }, found.value)) : found;
});

const isApplied = ({ pages }: Player, once: GameRef['once']): boolean =>
  pages.some(({ page, sequence }) => page === once?.page && sequence >= once.sequence);

function withApplied(player: Player, once: GameRef['once']): Player {
  if (!once) return player;
  const others = player.pages.filter(({ page }) => page !== once.page);
  return { ...player, pages: [{ page: once.page, sequence: once.sequence }, ...others].slice(0, PAGES_KEPT) };
}

/** Asks before a game is given up with a run at stake, or a pasted line makes it practice. */
async function askBeforeLoss(locked: LockedPlayer, visitor: Visitor, action: Action, before: Game, after: Game) {
  const run = runAtStake(locked.player, before);
  if (action.kind === 'giveUp') return askFirst(visitor, 'giveUp', { run });
  if (action.kind !== 'line' || after.practice === before.practice) return ok(undefined);
  const agreed = askFirst(visitor, 'paste', { run, contest: liveContests(before, after.touchedAt).length > 0 });
  const proposed = after.moves.slice(before.moves.length);
  if (!agreed.ok) await locked.save(withCurrent(locked.player, { ...before, proposed }));
  return agreed;
}

export const perform = useCase([ACTION, GAME_REF.optional()], (app, visitor, action: Action, ref?: GameRef) =>
  withPlayer(app, visitor, async (locked) => {
    // An action that is sent again must not bring back a game that its player has since left.
    const isRepeat = isApplied(locked.player, ref?.once);
    const found = await findGame(locked, isRepeat ? undefined : ref?.game);
    if (!found.ok) return found;
    const before = found.value;
    if (isRepeat) return showTable(app, visitor, locked, before);

    const outcome = act(before, action, app.now(), ref?.revision);
    if (!outcome.ok) {
      const { refusal } = outcome;
      if (refusal.kind !== 'notNow') return refuse({ kind: 'badLine', why: refusal });
      return showTable(app, visitor, locked, before, noteFor(refusal.why));
    }
    const agreed = await askBeforeLoss(locked, visitor, action, before, outcome.value);
    if (!agreed.ok) return agreed;

    const player = withApplied(locked.player, ref?.once);
    const save = isFinished(outcome.value) && !before.goal ? saveFinish : saveMove;
    return showTable(app, visitor, locked, await save(app, visitor, locked, { player, before, after: outcome.value }));
  }),
);

interface Change {
  readonly player: Player;
  readonly before: Game;
  readonly after: Game;
}

async function saveMove(app: App, visitor: Visitor, locked: LockedPlayer, { player, before, after }: Change) {
  const hasMoved = after.movedAt !== before.movedAt;
  const isCoached = hasMoved && player.settings.coach && !after.goal && liveContests(after, app.now()).length === 0;
  // The coach's silence is help too.
  const game = isCoached ? asPractice(after, 'helped') : after;
  const counted = afterPuzzleMove(player, before, game, visitor);
  await locked.save(withCurrent(counted.player, game), counted.updates);
  if (isCoached)
    locked.events.push(
      followOn(app, visitor, (later) => coach(app, later, { game: game.id, revision: game.revision })),
    );
  // A card reads progress from the player's record, so it needs telling only when they come back after a break.
  if (game.touchedAt - before.touchedAt >= ACTIVE_MS) await showAsPlaying(locked, game);
  return game;
}

async function saveFinish(_: App, visitor: Visitor, locked: LockedPlayer, { player, after }: Change) {
  const isCopy = await copiesRival(locked.app, visitor, after).catch((err) => {
    locked.app.log.error({ err }, 'A finish is saved without a look at its contests');
    return false;
  });
  const game = isCopy ? asPractice(after, 'copied') : after;
  await locked.finish(withCurrent(player, game), game, visitor);
  return game;
}

/** Whether a ranked win follows the line of an earlier entry in one of its contests. */
async function copiesRival(app: Records, visitor: Visitor, game: Game): Promise<boolean> {
  const deal = dealOf(game);
  if (deal === undefined || game.status !== 'won' || game.practice) return false;
  const live = liveContests(game, app.now()).map(({ contest }) => contest);
  const contests = await readContests(app.store, [...live, ...(await contestIdsOn(app, visitor.venue, deal))]);
  return contests.some(
    (contest) =>
      (isOpen(contest, app.now()) || live.includes(contest.id)) &&
      copiesEarlierWin(contest, submissionOf(game, deal, visitor)),
  );
}

/** For someone who pressed on another player's table: the deal, if they may know it. */
export const viewOthersGame = useCase([ID, ID], async (app, _, ownerId: string, gameId: string) => {
  const found = await readGame(app, ownerId, gameId);
  const isPublic = found.ok && !found.value.private && !found.value.origin;
  return show(isPublic ? summarise(found.value, app.now()) : undefined);
});
