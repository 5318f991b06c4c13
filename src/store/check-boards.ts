// A server's boards and its members' rows, which hold the same wins and so can stand in for each other.
import { originOf } from '../contests/contest.ts';
import type { Sanction } from '../ranking/board.ts';
import { addMemberWin, admit, type Board, boardsOf, type Member, rank } from '../ranking/board.ts';
import { type Win, winOf } from '../ranking/win.ts';
import { addTo, type Finding, keysUnder, rebuilt, type Survey } from './check-survey.ts';
import {
  boardKey,
  boardKeyAt,
  contestKey,
  gameKey,
  keyAt,
  linkKey,
  linkPrefix,
  memberKey,
  pageOfDeal,
} from './keys.ts';
import { readSanction } from './sanctions.ts';
import type { LockedStore, Store } from './store.ts';

const SOURCES = 'members’ rows, other boards and contests';

/** An entry holds less than its game, so the game is used where there is one. */
async function contestWins(store: Store, survey: Survey, server: string): Promise<Win[]> {
  const wins: Win[] = [];
  for (const { id } of survey.contests.get(server) ?? []) {
    const contest = await store.readOrDefault(contestKey(id));
    for (const { player, deal, gameId, win } of contest?.entries ?? []) {
      if (!win || !contest) continue;
      const game = await store.readOrDefault(gameKey(player.id, gameId));
      wins.push(
        (game && winOf(game, player)) ?? {
          ...win,
          player,
          deal,
          gameId,
          rules: contest.rules,
          origin: originOf(contest, deal),
        },
      );
    }
  }
  return wins;
}

/** A link says that a member was credited on a deal's board, and their own results say with what. */
async function linkedWins(store: Store, survey: Survey, server: string, id: string, name = ''): Promise<Win[]> {
  const prefix = linkPrefix(id);
  const wins: Win[] = [];
  for (const link of await keysUnder(store, `${prefix}board:${server}:deal:`)) {
    const [variant, cells, deal = ''] = link.split(':').slice(-3);
    if (!survey.damaged.has(link.slice(prefix.length)) && (await store.text(link.slice(prefix.length)))) continue;
    const results = await store.readOrDefault(
      keyAt('deals', ['deals', id, variant, cells, pageOfDeal(Number(deal))].join(':')),
    );
    const gameId = results?.[deal]?.gameId;
    const game = gameId === undefined ? undefined : await store.readOrDefault(gameKey(id, gameId));
    const win = game && winOf(game, { id, name });
    if (win) wins.push(win);
  }
  return wins;
}

function writeBoard(key: string, wins: readonly Win[]) {
  return async (store: LockedStore) => {
    for (const { player } of wins) await store.flag(linkKey(player.id, { key }));
    await store.write(boardKeyAt(key), wins);
  };
}

export async function* serverFindings(
  store: Store,
  survey: Survey,
  server: string,
  now: number,
): AsyncGenerator<Finding> {
  const members = new Map<string, Member>();
  const sanctions = new Map<string, Sanction>();
  for (const key of await keysUnder(store, `member:${server}:`)) {
    const id = key.split(':')[2] ?? '';
    sanctions.set(id, await readSanction(store, server, id));
    members.set(id, await store.readOrDefault(memberKey(server, id)));
  }
  const kept = new Map<string, readonly Win[] | undefined>();
  for (const key of await keysUnder(store, `board:${server}:`))
    kept.set(key, await store.readOrDefault(keyAt('board', key)));

  /** Someone with no row here has asked to be forgotten. */
  const admitted = (wins: readonly Win[]): Win[] =>
    wins.flatMap((win) => {
      const sanction = sanctions.get(win.player.id);
      return (sanction && admit(sanction, win)) ?? [];
    });
  const credited = admitted([
    ...[...members.values()].flatMap(({ wins }) => wins),
    ...[...kept.values()].flatMap((wins) => wins ?? []),
  ]);

  const byPlayer = new Map<string, Win[]>();
  for (const win of credited.toSorted((a, b) => a.at - b.at)) addTo(byPlayer, win.player.id, win);
  for (const [id, wins] of byPlayer) {
    const record = memberKey(server, id);
    if (!survey.damaged.has(record.key)) continue;
    const member = wins.reduce<Member>((before, win) => addMemberWin(before, win, now), {
      name: wins[0]?.player.name,
      wins: [],
    });
    yield {
      key: record.key,
      state: 'damaged',
      rebuild: rebuilt('the server’s boards', record, member),
    };
  }

  const boards = new Map<string, Board>();
  const candidates = new Map<string, Win[]>();
  function offer(win: Win, isWanted: (key: string) => boolean): void {
    for (const board of boardsOf(win)) {
      const { key } = boardKey(server, board);
      if (!isWanted(key)) continue;
      boards.set(key, board);
      addTo(candidates, key, win);
    }
  }
  for (const win of credited) offer(win, () => true);
  // These may have been won elsewhere, so they go only on a board that is known to have been lost.
  for (const [id, { name }] of members) {
    for (const win of admitted(await linkedWins(store, survey, server, id, name))) offer(win, (key) => !kept.get(key));
  }
  const isLost = (key: string) => !kept.get(key) && (kept.has(key) || boards.has(key));
  if ([...kept.keys(), ...boards.keys()].some(isLost)) {
    for (const win of admitted(await contestWins(store, survey, server))) offer(win, isLost);
  }

  for (const [key, board] of boards) {
    const wins = new Set(kept.get(key));
    const ranked = rank(board, [...wins, ...(candidates.get(key) ?? [])], now);
    if (ranked.every((win) => wins.has(win))) continue;
    const rebuild = { from: SOURCES, write: writeBoard(key, ranked) };
    if (kept.get(key)) yield { key, state: 'short', rebuild };
    else
      yield {
        key,
        state: survey.stateOf(key),
        rebuild,
        lost: board.kind === 'deal' ? 'any win that release 1 kept on this board alone' : undefined,
      };
  }
}
