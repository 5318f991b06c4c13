import { staleness } from '../../game/actions.ts';
import { type Advice, type Game, isInTournament } from '../../game/game.ts';
import { advise, isHelpful, plannedLine } from '../../game/hints.ts';
import { moveLogOf, positionOf } from '../../game/move-log.ts';
import { formatLine } from '../../notation/standard.ts';
import type { Outlook } from '../../solver/outlook.ts';
import type { Player } from '../../store/player.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { type Answer, show } from '../core/answer.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { GAME_REF } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { GameRef, Note, Table } from '../core/views.ts';
import { findGame, type LockedPlayer, readPlayer, withGames, withPlayer } from '../services/player-lock.ts';
import { checkSpoilers, giveHelp, type Help, recordHelp } from '../services/spoilers.ts';
import { followOn, noteFor, showTable, tableOf } from '../services/tables.ts';

// Hints and the coach. A search holds no lock, so its answer is dropped if the cards have moved meanwhile.

function objectionTo(game: Game, seen: number | undefined, now: number): Note | undefined {
  const why = staleness(game, seen) ?? (game.status === 'paused' ? 'paused' : undefined);
  if (why) return noteFor(why);
  return isInTournament(game, now) || game.goal ? { kind: 'noHints' } : undefined;
}

/** An answer that needs no search, or else the game to search and the one that was current when it was asked for. */
type Known = { answer: Answer<Table> } | { game: Game; current?: string };

async function hintWithoutSearch(app: App, visitor: Visitor, locked: LockedPlayer, ref?: GameRef): Promise<Known> {
  const found = await findGame(locked, ref?.game);
  if (!found.ok) return { answer: found };
  const objection = objectionTo(found.value, ref?.revision, app.now());
  if (objection || found.value.advice) return { answer: await showTable(app, visitor, locked, found.value, objection) };

  const help = await checkSpoilers(locked, visitor, 'hint', found.value);
  if (!help.ok) return { answer: help };
  const game = help.value.isSecret && !found.value.private ? { ...found.value, private: true } : found.value;
  if (plannedLine(game)) {
    return {
      answer: await showTable(app, visitor, locked, await saveAdvice(locked, game, help.value, { kind: 'hint' })),
    };
  }
  if (game !== found.value) await locked.save(withGames(locked.player, [game]));
  return { game, current: locked.player.current };
}

export const hint = useCase([GAME_REF.optional()], async (app, visitor, ref?: GameRef): Promise<Answer<Table>> => {
  const known = await withPlayer(app, visitor, (locked) => hintWithoutSearch(app, visitor, locked, ref));
  if ('answer' in known) return known.answer;

  const allowed = app.limits.take('search', visitor.id);
  if (!allowed.ok) return allowed;
  const asked = { game: known.game.id, revision: known.game.revision };
  const outlook = await work(app, visitor, 'outlook', { moveLog: moveLogOf(known.game), short: true });
  if (outlook.kind !== 'unknown') await tell(app, visitor, asked, outlook);

  const looked = await withPlayer(app, visitor, async (locked) => {
    const found = await findGame(locked, asked.game);
    if (!found.ok) return found;
    const note = noteFor(staleness(found.value, asked.revision));
    // A press is answered on its own message, which its player may have left for another game during the search.
    const hasMovedOn = ref && locked.player.current !== known.current && locked.player.current !== asked.game;
    return hasMovedOn
      ? show(await tableOf(visitor, locked, found.value, note))
      : showTable(app, visitor, locked, found.value, note);
  });
  if (!looked.ok) return looked;
  const { view, events } = looked.value;
  // The long search for an earlier press may have ended meanwhile.
  if (outlook.kind !== 'unknown' || view.note || !view.game.choices || view.game.choices.advice) return looked;
  const longSearch = followOn(app, visitor, (later) => searchOn(app, later, asked));
  return show({ ...view, note: { kind: 'stillLooking' } }, [...events, longSearch]);
});

async function saveAdvice(locked: LockedPlayer, game: Game, help: Help, advice: Advice, line?: readonly string[]) {
  if (isHelpful(advice)) await recordHelp(locked, help);
  const advised = advise(game, advice, line);
  await locked.save(withGames(locked.player, [advised]));
  return advised;
}

function unmoved({ unfinished }: Player, { game: id, revision }: GameRef): Game | undefined {
  const game = unfinished.find((kept) => kept.id === id);
  return game && !staleness(game, revision) ? game : undefined;
}

/** Saves what a search found, if its position still stands. This alone does not make the game current. */
function tell(app: App, visitor: Visitor, ref: GameRef, outlook: Outlook): Promise<Table | undefined> {
  return withPlayer(app, visitor, async (locked) => {
    const game = unmoved(locked.player, ref);
    // The player may have dealt the same cards, or joined a contest on them, during the search.
    const help = game && (await checkSpoilers(locked, { ...visitor, confirmed: true }, 'hint', game));
    if (!game || !help?.ok) return undefined;
    const line = outlook.kind === 'winnable' ? formatLine(positionOf(game), outlook.line, game.autoPlay) : undefined;
    const advice: Advice = outlook.kind === 'winnable' ? { kind: 'hint' } : outlook;
    return tableOf(visitor, locked, await saveAdvice(locked, game, help.value, advice, line));
  });
}

/** The long search that follows an undecided hint. It gives nothing if the player has moved on. */
function searchOn(app: App, visitor: Visitor, ref: GameRef): Promise<Table | undefined> {
  return app.inTurn(`searchOn:${visitor.id}`, async () => {
    const player = await readPlayer(app, visitor.id);
    const game = unmoved(player, ref);
    // With advice, an earlier press has had this search made already.
    if (!game || game.advice) return game && tableOf(visitor, { app, player }, game);
    try {
      return await tell(
        app,
        visitor,
        ref,
        await work(app, visitor, 'longOutlook', { moveLog: moveLogOf(game), short: true }),
      );
    } catch (error) {
      if (!(error instanceof WorkersBusy)) app.log.error({ err: error }, 'A long search failed');
      // Nothing is saved, so that asking again searches again.
      return tableOf(visitor, { app, player }, game, { kind: 'tooBusyToLook' });
    }
  });
}

/** The table again with a warning, if the game has become lost and the player has not moved on. */
export function coach(app: App, visitor: Visitor, ref: GameRef): Promise<Table | undefined> {
  return app.inTurn(`coach:${visitor.id}`, async () => {
    const game = await withPlayer(app, visitor, async (locked) => {
      const found = unmoved(locked.player, ref);
      if (!found || found.advice || plannedLine(found)) return undefined;
      // The coach cannot ask first, so it keeps out of anything that would cost something.
      const help = await giveHelp(locked, { ...visitor, confirmed: false }, 'hint', found);
      return help.ok && (found.private || !help.value.isSecret) ? found : undefined;
    });
    if (!game) return undefined;
    const outlook = await work(app, visitor, 'outlook', { moveLog: moveLogOf(game), short: false }, 'optional');
    return outlook.kind === 'winnable' || outlook.kind === 'unknown' ? undefined : tell(app, visitor, ref, outlook);
  });
}
