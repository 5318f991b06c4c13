// Starting a puzzle. Its moves go through the same use cases as any game's.
import { randomUUID } from 'node:crypto';
import { todayAt } from '../../contests/server.ts';
import type { PuzzleLength } from '../../engine/puzzle.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { mondayOf } from '../../game/calendar.ts';
import { type Game, newGame } from '../../game/game.ts';
import { exerciseKind, type MadePuzzle, type PuzzleGoal, type PuzzleSource, puzzleOf } from '../../game/goal.ts';
import { moveLogOf, sameCards } from '../../game/move-log.ts';
import { DAILY_LIFE_DAYS } from '../../game/origin.ts';
import { puzzleLengthAt } from '../../ranking/puzzle-level.ts';
import { dailyPuzzleKey } from '../../store/keys.ts';
import type { Player } from '../../store/player.ts';
import type { Answer, Refusal } from '../core/answer.ts';
import { type App, randomId, type Visitor, work } from '../core/app.ts';
import { ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { Table } from '../core/views.ts';
import { readServer } from '../services/contest-records.ts';
import { findGame, withCurrent, withPlayer } from '../services/player-lock.ts';
import { puzzleLevelOf } from '../services/puzzle-results.ts';
import { showTable } from '../services/tables.ts';
import { gameToStudy } from './finished-game.ts';

/** From Monday to Sunday. */
const DAILY_LENGTHS = [2, 3, 3, 4, 4, 5, 6] as const;

function puzzleGame(app: App, { setup, moves, wins }: MadePuzzle, details: Pick<PuzzleGoal, 'source' | 'firstTry'>) {
  const goal = { kind: 'puzzle', moves, wins, ...details } as const;
  return newGame({ ...setup, goal, id: randomId(), autoPlay: true, private: true }, app.now());
}

const keptPuzzle = ({ exercises }: Player, kind: PuzzleSource['kind']): Game | undefined =>
  exercises.find((game) => exerciseKind(game) === kind);

async function make(app: App, visitor: Visitor, moves: PuzzleLength): Promise<Result<MadePuzzle, Refusal>> {
  const allowed = app.limits.take('search', visitor.id);
  return allowed.ok ? ok(await work(app, visitor, 'puzzle', { moves, seed: randomUUID() })) : allowed;
}

function onFirstTry(player: Player): Game | undefined {
  const game = keptPuzzle(player, 'level');
  return game && !puzzleOf(game)?.firstTry ? game : undefined;
}

/** A puzzle at the player's level. The same one comes back until it is solved or missed, so none can be skipped. */
export const startPuzzle = useCase([], async (app, visitor): Promise<Answer<Table>> => {
  const known = await withPlayer(app, visitor, async (locked) => {
    const game = onFirstTry(locked.player);
    return game ? showTable(app, visitor, locked, game) : { level: puzzleLevelOf(locked.player) };
  });
  if (!('level' in known)) return known;

  const made = await make(app, visitor, puzzleLengthAt(known.level));
  if (!made.ok) return made;
  return withPlayer(app, visitor, (locked) => {
    // The other half of a double press may have got here first.
    const game = onFirstTry(locked.player) ?? puzzleGame(app, made.value, { source: { kind: 'level' } });
    return showTable(app, visitor, locked, game);
  });
});

/** A day's puzzle is made on first request. Where two requests make one at once, the first to be saved stands. */
async function puzzleOfDay(app: App, visitor: Visitor, day: number): Promise<Result<MadePuzzle, Refusal>> {
  const record = dailyPuzzleKey(day);
  const saved = await app.store.readOrDefault(record);
  if (saved) return ok(saved);
  const made = await make(app, visitor, DAILY_LENGTHS[day - mondayOf(day)] as PuzzleLength);
  if (!made.ok) return made;
  return app.store.lock(record, async (store) => {
    const first = await store.readOrDefault(record);
    if (!first) await store.write(record, made.value);
    return ok(first ?? made.value);
  });
}

/** Today's puzzle where the visitor is, as they left it. */
export const startDailyPuzzle = useCase([], async (app, visitor): Promise<Answer<Table>> => {
  const day = todayAt(await readServer(app.store, visitor.venue), app.now());
  const puzzle = await puzzleOfDay(app, visitor, day);
  if (!puzzle.ok) return puzzle;
  return withPlayer(app, visitor, async (locked) => {
    const kept = keptPuzzle(locked.player, 'daily');
    if (kept && sameCards(kept, puzzle.value.setup)) return showTable(app, visitor, locked, kept);

    // Servers in other time zones are on other days, so a player can come back to a day that they have left.
    const { puzzleDays = [] } = locked.player;
    const firstTry = puzzleDays.includes(day) ? 'missed' : undefined;
    const game = puzzleGame(app, puzzle.value, { source: { kind: 'daily', day }, firstTry });
    const recent = puzzleDays.filter((other) => other !== day && other > day - DAILY_LIFE_DAYS);
    await locked.save(withCurrent({ ...locked.player, puzzleDays: [...recent, day] }, game));
    return showTable(app, visitor, locked, game);
  });
});

/** A shorter ending of a finished game, if one can be proved. The caller has checked that the game may be studied. */
export const shorterEnding = async (app: App, visitor: Visitor, game: Game) =>
  game.status === 'won' ? work(app, visitor, 'endingPuzzle', moveLogOf(game)) : undefined;

/** The ending of one of the visitor's own wins, from its start. */
export const startEndingPuzzle = useCase([ID], async (app, visitor, id: string): Promise<Answer<Table>> => {
  const studied = await gameToStudy(app, visitor, id);
  if (!studied.ok) return studied;
  const allowed = app.limits.take('search', visitor.id);
  if (!allowed.ok) return allowed;
  const ending = await shorterEnding(app, visitor, studied.value.game);
  if (!ending) return refuse({ kind: 'noShorterEnding' });

  return withPlayer(app, visitor, async (locked) => {
    // They may have asked to be forgotten meanwhile.
    const found = await findGame(locked, id);
    if (!found.ok) return found;
    const kept = keptPuzzle(locked.player, 'ending');
    const isUntouched = kept?.revision === 0 && sameCards(kept, ending.setup);
    const source = { kind: 'ending', taken: ending.taken } as const;
    return showTable(app, visitor, locked, isUntouched ? kept : puzzleGame(app, ending, { source }));
  });
});
