// Upgrading a server's set-up, members, boards and tasks.
import { dailyId, isServer } from '../../contests/contest.ts';
import { endOfDay, todayAt } from '../../contests/server.ts';
import { dayOfWin } from '../../ranking/career.ts';
import { noteDayTurn } from '../daily-secrecy.ts';
import { dailyFromWins } from '../derived.ts';
import { contestKey, JOINED_PREFIX, keyAt, memberKey, serverKey } from '../keys.ts';
import { changeSanction } from '../sanctions.ts';
import type { LockedStore } from '../store.ts';
import { addTask } from '../tasks.ts';
import { link, linkPlayers } from './links.ts';
import { OLD, readOld } from './old-records.ts';

export async function upgradeServer(store: LockedStore, key: string, now: number): Promise<void> {
  const server = await readOld(store, OLD.server, key);
  if (!server) return;
  await store.write(keyAt('server', key), server);
  const id = key.slice('server:'.length);
  // Only a member can post. Any other server may have had the bot only on someone's account, and so keeps its records.
  if (server.posts.some(({ message }) => message)) await store.flag(JOINED_PREFIX + id);
  if (!server.schedule) return;
  const today = todayAt(server, now);
  await noteDayTurn(store, server, today);
  // A server whose posts had stopped had no task, but its days still turn.
  await addTask(store, { dueAt: endOfDay(server, today), kind: 'post', owner: id });
}

/** A `card` task with no contest was for the server's latest daily post. */
export async function upgradeTask(store: LockedStore, key: string): Promise<void> {
  const [, dueAt, kind, owner = '', contest] = key.split(':');
  if (kind !== 'card' || contest) return;
  const [post] = (await store.readOrDefault(serverKey(owner))).posts;
  if (post) await addTask(store, { dueAt: Number(dueAt), kind, owner, contest: dailyId(owner, post.day) });
  await store.delete(key);
}

export async function upgradeMember(store: LockedStore, key: string): Promise<void> {
  const [, venue = '', playerId = ''] = key.split(':');
  await link(store, playerId, key);
  const old = await readOld(store, OLD.member, key);
  if (!old) return;
  const { wins, name = wins.at(-1)?.player.name, removal } = old;
  if (removal) await changeSanction(store, venue, playerId, { removal });
  await store.write(memberKey(venue, playerId), { name, wins });
}

/** In format 1, the board of a day's deal was all that there was of its contest. */
export async function upgradeBoard(store: LockedStore, key: string): Promise<void> {
  await linkPlayers(store, key);
  const wins = await readOld(store, OLD.board, key);
  if (!wins) return;
  if (wins.length === 0) return store.delete(key);
  await store.write(keyAt('board', key), wins);

  const [, venue = '', kind] = key.split(':');
  if (kind !== 'deal' || !isServer(venue)) return;
  for (const day of new Set(wins.flatMap((win) => dayOfWin(win) ?? []))) {
    const record = contestKey(dailyId(venue, day));
    const contest = !(await store.hasFlag(record.key)) && (await dailyFromWins(store, venue, day, wins));
    if (contest) await store.write(record, contest);
  }
}
