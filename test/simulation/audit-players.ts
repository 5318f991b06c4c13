// What is stored of each player, against what they were shown.
import { expect } from 'vitest';
import { positionKey } from '../../src/engine/position.ts';
import { scoreOf } from '../../src/game/game.ts';
import { positionOf } from '../../src/game/move-log.ts';
import { compareOnOneDeal, compareWins, winOf } from '../../src/ranking/win.ts';
import { fingerprint } from '../../src/web/protocol.ts';
import { CLOCK_ERROR_MS } from './clocks.ts';

function auditShownGames(records, player) {
  for (const [id, { table, positions, finish, acknowledged, isExact }] of player.games) {
    const game = records.gameOf(player.id, id);
    // One that was never touched may give up its place to another.
    if (!game && !table?.moves && !acknowledged && !finish) continue;
    expect(game?.revision, `a move that was shown is saved: ${id}`).toBeGreaterThanOrEqual(table?.id.revision ?? 0);
    if (positions.has(game.revision)) expect(positionKey(positionOf(game))).toBe(positions.get(game.revision));
    if (finish) expect({ status: game.status, score: scoreOf(game) }, `the finish of ${id} stands`).toEqual(finish);

    const saved = { cards: fingerprint(positionOf(game), game.moves.length), moveCount: game.moveCount };
    const lost = `a move that was acknowledged is saved: ${id}`;
    if (isExact) expect(saved, lost).toEqual(acknowledged);
    else if (acknowledged) expect(saved.moveCount, lost).toBeGreaterThanOrEqual(acknowledged.moveCount);
  }
}

function auditCounts(records, { id, puzzles }, stored, finished) {
  const sum = (field) => stored.totals.reduce((total, totals) => total + totals[field], 0);
  const history = records.under('history', id).sort();
  expect(
    { pending: stored.pendingUpdates, played: sum('played'), won: sum('won'), history },
    `each game of ${id} counts exactly once`,
  ).toEqual({
    pending: [],
    played: finished.length,
    won: finished.filter(({ status }) => status === 'won').length,
    history: finished.map((game) => game.id).sort(),
  });
  const { solved = 0, tried = 0 } = stored.puzzles ?? {};
  expect(solved, `each puzzle that ${id} solved counts`).toBeGreaterThanOrEqual(puzzles.solved.size);
  expect(tried, `no puzzle of ${id} counts twice`).toBeLessThanOrEqual(puzzles.opened.size);
}

/** A win is credited where it was made, which is known of a game that was played on one server only. */
function auditCredits(records, player, finished) {
  for (const game of finished) {
    const [win, seen] = [winOf(game, player), player.games.get(game.id)];
    const [server, ...others] = seen?.servers ?? [];
    // A daily deal may have been won late, and is checked with its contest.
    if (!win || !server || others.length > 0 || game.origin?.kind === 'daily') continue;
    if (records.isRemoved(server, player.id, win.at - CLOCK_ERROR_MS)) continue;
    const { variant, cells } = game.rules;
    for (const [compare, ...name] of [
      [compareWins, 'best', variant, cells],
      [compareOnOneDeal, 'deal', variant, cells, win.deal],
    ]) {
      const kept = records.get('board', server, ...name)?.find((other) => other.player.id === player.id);
      expect(kept ? compare(kept, win) : 1, `${game.id} of ${player.id} is on ${server} ${name}`).toBeLessThan(1);
    }
  }
}

function auditBoards(records, server) {
  for (const wins of records.under('board', server)) {
    expect(new Set(wins.map(({ player }) => player.id)).size, 'a board has one row a player').toBe(wins.length);
    for (const { player, gameId, score, at } of wins) {
      const game = records.get('game', player.id, gameId);
      expect(game && winOf(game, player)?.score, `${gameId} on a board of ${server} was won`).toBe(score);
      expect(records.isRemoved(server, player.id, at), `${gameId} was not removed from ${server}`).toBe(false);
    }
  }
}

/** These outlive `forget`. */
function auditSanctions(records, { id, sanctions }) {
  for (const [server, told] of sanctions) {
    const { removal, ban } = records.sanctionOf(server, id);
    if (told.remove || told.ban) expect(removal, `${id} was removed from ${server}`).toBeDefined();
    if (told.ban && !told.mayBeLifted) expect(ban, `${id} is banned from ${server}`).toBeDefined();
  }
}

/** Gives the counts of what it checked. */
export function auditPlayers({ players, servers }, records) {
  const counts = { won: 0, givenUp: 0, forgotten: 0 };
  for (const player of players.values()) {
    const { id, forgetting } = player;
    const stored = records.get('player', id);
    auditSanctions(records, player);
    // Someone who was never answered is forgotten wholly or not at all.
    if (forgetting === 'done' || (forgetting && !stored)) {
      expect(records.naming(player), `nothing is left of ${id}`).toEqual([]);
      counts.forgotten++;
      continue;
    }
    const finished = records.under('game', id);
    auditShownGames(records, player);
    if (stored) auditCounts(records, player, stored, finished);
    auditCredits(records, player, finished);
    for (const { status } of finished) counts[status]++;
  }
  for (const { id } of servers) auditBoards(records, id);
  return counts;
}
