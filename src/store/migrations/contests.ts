// Upgrading contests, and making them of format 1's challenges.
import { type Contest, compareEntries, enter, strikeOff } from '../../contests/contest.ts';
import { type Entry, type Submission, submissionOfWin } from '../../contests/entry.ts';
import { endOfDay } from '../../contests/server.ts';
import { CHALLENGE_MS } from '../../game/origin.ts';
import { dealBoard, isRemoved } from '../../ranking/board.ts';
import { type Person, scoreFor } from '../../ranking/win.ts';
import { listingOf } from '../derived.ts';
import { boardKey, contestKey, gameKey, heldPrefix, keyAt, openContestsKey, playerKey, serverKey } from '../keys.ts';
import type { Player } from '../player.ts';
import { readSanction } from '../sanctions.ts';
import type { LockedStore, Store } from '../store.ts';
import { addTask } from '../tasks.ts';
import { announcedIn } from './format-2.ts';
import { linkPlayers } from './links.ts';
import { OLD, readOld } from './old-records.ts';

/** A challenge was in pieces, among its own record, its listing and its deal's board. */
async function contestOfChallenge(store: Store, key: string): Promise<Contest | undefined> {
  const old = await readOld(store, OLD.challenge, key);
  if (!old) return undefined;
  const { id, venue, rules, deal, secret, lost, duel } = old;
  // Only the latest challenge on a number had its time recorded. An earlier one closes with that.
  const [listed] = (await readOld(store, OLD.challenged, `challenged:${venue}:${deal}`)) ?? [];
  const openedAt = (listed?.closesAt ?? CHALLENGE_MS) - CHALLENGE_MS;
  const wins = await store.readOrDefault(boardKey(venue, dealBoard(deal, rules)));

  const results = (duel?.players ?? []).flatMap(({ result, ...player }): Submission[] => {
    if (result !== 'givenUp') return result ? [submissionOfWin(result)] : [];
    return [{ player, deal, gameId: '', dealtAt: openedAt, finishedAt: openedAt, positions: '' }];
  });
  const earlierWins = duel?.announced ? [] : wins.filter(({ at }) => at < openedAt);
  // It had no closing time, so it closes no sooner than the last game that was played for it.
  const played = wins.filter(({ origin }) => origin?.kind === 'challenge' && origin.id === id).map(({ at }) => at);
  const lastFinish = Math.max(0, ...played, ...results.map(({ finishedAt }) => finishedAt));

  const personOf = (person: Person) => ({ id: person.id, name: person.name });
  const players = duel && ([personOf(duel.players[0]), personOf(duel.players[1])] as const);
  const empty: Contest = {
    id,
    format: { kind: 'challenge', secret, lost, duel: players && { players, rematched: duel.rematched } },
    venue,
    rules,
    deals: [deal],
    closesAt: Math.max(openedAt + CHALLENGE_MS, lastFinish + 1),
    entries: [],
    announcement: duel?.announced ? announcedIn(venue) : undefined,
  };
  let contest = [...earlierWins.map(submissionOfWin), ...results, ...wins.map(submissionOfWin)].reduce(enter, empty);
  for (const { player, win } of contest.entries) {
    if (win && isRemoved(await readSanction(store, venue, player.id), win.at)) contest = strikeOff(contest, player.id);
  }
  return contest;
}

/** A damaged challenge becomes a damaged contest, which `check` knows. */
export async function upgradeChallenge(store: LockedStore, key: string): Promise<void> {
  const record = contestKey(key.slice('challenge:'.length));
  if (!(await store.hasFlag(record.key))) {
    const contest = await contestOfChallenge(store, key);
    if (contest) await store.write(record, contest);
    else {
      const text = (await store.text(key)) ?? '';
      await store.flag(record.key);
      await store.editText(record.key, () => text.replaceAll('\0', '\uFFFD'));
    }
  }
  await store.delete(key);
}

/** The record with the venue of a challenge or tournament noted, if that is still open. */
export function withVenueOf(player: Player, { venue, closesAt }: Contest, now: number): Player {
  const until = player.contestVenues.find((kept) => kept.venue === venue)?.until ?? now;
  if (closesAt <= until) return player;
  const others = player.contestVenues.filter((kept) => kept.venue !== venue);
  return { ...player, contestVenues: [...others, { venue, until: closesAt }] };
}

/** Format 2 timed an entry by the wall. Only a contest knows that a win was copied, so that reason stays. */
async function withOwnScores(store: LockedStore, contest: Contest, now: number): Promise<Contest> {
  const { id, venue, format, announcement } = contest;
  const server = await store.readOrDefault(serverKey(venue));
  const closesAt = format.kind === 'daily' ? endOfDay(server, format.day) : contest.closesAt;
  // A result that has been announced stands.
  if (now >= closesAt || announcement) return contest;

  const entries: Entry[] = [];
  for (const entry of contest.entries) {
    const game = entry.win && (await store.readOrDefault(gameKey(entry.player.id, entry.gameId)));
    entries.push(game ? { ...entry, win: { ...scoreFor(game), practice: entry.win?.practice } } : entry);
  }
  if (entries.some(({ win }, index) => win?.score !== contest.entries[index]?.win?.score)) {
    await addTask(store, { dueAt: now, kind: 'card', owner: venue, contest: id });
  }
  return { ...contest, entries: entries.sort(compareEntries) };
}

/** Also lists and links the contests that earlier steps have made. */
export async function upgradeContest(store: LockedStore, key: string, now: number): Promise<void> {
  const record = contestKey(key.slice('contest:'.length));
  const old = await readOld(store, OLD.contest, key);
  if (old?.format.kind === 'daily' && old.entries.length === 0) return store.delete(key);
  if (old) await store.write(record, await withOwnScores(store, old, now));
  await linkPlayers(store, key);
  const contest = await store.readOrDefault(record);
  if (!contest) return;

  await store.flag(heldPrefix(contest.venue) + contest.id);
  const listing = listingOf(contest, now);
  if (!listing) return;
  const list = openContestsKey(contest.venue);
  await store.write(list, [...(await store.readOrDefault(list)).filter(({ id }) => id !== listing.id), listing]);
  for (const id of new Set(contest.entries.map(({ player }) => player.id))) {
    const own = keyAt('player', playerKey(id).key);
    const player = await store.readOrDefault(own);
    if (player) await store.write(own, withVenueOf(player, contest, now));
  }
}
