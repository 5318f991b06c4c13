// Contests and posts: what is stored, against the games played and against what each channel shows.
import { expect } from 'vitest';
import { customId } from '../../src/discord/custom-id.ts';
import { rankingId } from '../../src/discord/screens/leaderboard.ts';
import { CLOCK_ERROR_MS, dayOn } from './clocks.ts';
import { contestOf, pressOn, rowsIn, winnerIn } from './reading.ts';

const [ON_A_CARD, ON_A_PAGE] = [5, 10];

const postsWith = (town, { postChannel }, name, field) =>
  town.publicIn(postChannel).flatMap((message) => {
    const day = message.cause ? undefined : pressOn(message, name)?.fields[field];
    return day === undefined ? [] : { message, day };
  });
export const postsOf = (town, server) => postsWith(town, server, 'today', 'postedOn');
const remindersOf = (town, server) => postsWith(town, server, 'dailyOf', 'day');
const repeatedDays = (posts) => posts.map(({ day }) => day).filter((day, at, days) => days.indexOf(day) < at);

/** The rules of ranking, written again. */
function expectedRows({ format, entries }) {
  const wins = entries.flatMap(({ player, win }) => (win ? { ...win, player: player.id } : []));
  if (format.kind !== 'tournament') {
    const order = (a, b) =>
      !b.practice - !a.practice || b.score - a.score || a.moves - b.moves || a.seconds - b.seconds || a.at - b.at;
    return wins.sort(order).map(({ player, score }) => ({ player, score }));
  }
  const totals = new Map();
  for (const { player, score, at } of wins.filter(({ practice }) => !practice)) {
    const sum = totals.get(player) ?? { player, won: 0, score: 0, at };
    totals.set(player, { player, won: sum.won + 1, score: sum.score + score, at: Math.max(sum.at, at) });
  }
  return [...totals.values()]
    .sort((a, b) => b.won - a.won || b.score - a.score || a.at - b.at)
    .map(({ player, score }) => ({ player, score }));
}

function expectedWinner(contest, now) {
  const { format, entries, closesAt } = contest;
  const duellists = format.duel?.players.map(({ id }) => id);
  const isDecided = now >= closesAt || duellists?.every((id) => entries.some(({ player }) => player.id === id));
  if (!isDecided || format.cancelled || format.duelOff) return undefined;
  return expectedRows(contest).find(({ player }) => duellists?.includes(player) ?? true)?.player;
}

/** Every entry is a game that was played, and every game that finished in time is entered. */
export function auditEntries({ players, servers }, records) {
  for (const { id, venue, entries } of records.under('contest')) {
    for (const { player, deal, gameId, win } of entries) {
      const game = records.get('game', player.id, gameId);
      expect(game?.start.number, `${gameId} in ${id} was played`).toBe(deal);
      if (!win) continue;
      const score = 520 + Math.max(Math.floor(1000 - 2 * game.moveCount - Math.floor(game.elapsedMs / 1000) / 2), 0);
      expect([game.status, win.score], `${gameId} in ${id} has its game's score`).toEqual(['won', score]);
      expect(records.isRemoved(venue, player.id, win.at), `${gameId} was not removed from ${id}`).toBe(false);
    }
  }

  const steady = servers.filter(({ restless }) => !restless).map(({ id }) => id);
  for (const id of players.keys()) {
    for (const { id: gameId, contests, touchedAt, start } of records.under('game', id)) {
      for (const { kind, contest: contestId, countsUntil } of contests) {
        const contest = records.get('contest', contestId);
        const venue = contest?.venue ?? contestId.split('.')[2];
        const endsAt = kind === 'daily' ? countsUntil : Math.min(countsUntil, contest.closesAt);
        if (touchedAt >= endsAt || records.isRemoved(venue, id, touchedAt - CLOCK_ERROR_MS)) continue;
        if (kind === 'daily' && !steady.includes(venue)) continue;
        const entry = contest?.entries.find(({ player, deal }) => player.id === id && deal === start.number);
        expect(entry, `${gameId} of ${id} is entered in ${contestId}`).toBeDefined();
      }
    }
  }
}

/** Someone new each time, whom no rate limit slows. */
async function lookAt(town, server, message, id) {
  const onlooker = town.discord.person({ ...town.newcomer(), guildId: server.id });
  return (await town.insist(onlooker, (person) => person.send(message, id), '## ')).message;
}

/** Gives the counts of what it checked. */
export async function auditPosts(town, records) {
  const counts = { posts: 0, reminders: 0 };
  for (const server of town.servers.filter(({ timezone }) => timezone)) {
    const [posts, reminders] = [postsOf(town, server), remindersOf(town, server)];
    counts.posts += posts.length;
    counts.reminders += reminders.length;
    expect(repeatedDays(posts), `${server.timezone} has one post a day`).toEqual([]);
    expect(repeatedDays(reminders), `${server.timezone} has one reminder a day`).toEqual([]);
    for (const id of reminders.flatMap(({ message }) => message.pings)) {
      expect(town.players.get(id).remindedAt, `${id} asked to be reminded`).toContain(server.id);
    }
    if (server.restless) continue;

    for (const { message, day } of [...posts, ...reminders]) {
      // The day can turn while a post is on its way.
      expect([day, day + 1], 'a post is for its own day').toContain(dayOn(server, message.createdAt + CLOCK_ERROR_MS));
    }
    const { message, day } = posts.at(-1);
    const contest = records.get('contest', `daily.${day}.${server.id}`);
    const rows = contest ? expectedRows(contest) : [];
    expect(rowsIn(message), `the post of ${server.timezone} is up to date`).toEqual(rows.slice(0, ON_A_CARD));
    const standings = await lookAt(town, server, message, rankingId({ kind: 'daily', day }));
    expect(rowsIn(standings)).toEqual(rows.slice(0, ON_A_PAGE));
  }
  return counts;
}

const isResult = (message) => pressOn(message, 'result') !== undefined;

async function auditCard(town, card, contest, readAt) {
  const { id, closesAt } = contest;
  const server = town.servers.find((other) => other.id === card.channelId);
  const isLive = contest.card?.message === card.id && town.publicIn(server.id).includes(card);
  // A card that was posted just before a kill is left to its buttons.
  const shown = isLive ? card : await lookAt(town, server, card, customId('challenge', { id, enter: false }));
  // One that closes about now may be drawn either way.
  if (closesAt > readAt - 60_000 && closesAt < town.host.now() + CLOCK_ERROR_MS) return;
  expect({ rows: rowsIn(shown), winner: winnerIn(shown) }, `the card of ${id} is up to date`).toEqual({
    rows: expectedRows(contest).slice(0, ON_A_CARD),
    winner: expectedWinner(contest, readAt),
  });
}

export async function auditCards(town, records, readAt) {
  town.noteContestMessages();
  for (const card of [...town.contestMessages.values()].filter((message) => !isResult(message))) {
    await auditCard(town, card, records.get('contest', contestOf(card)), readAt);
  }
}

/** Whether a contest that has closed has a result to announce, and a card to announce it under. */
export function needsAnnouncing({ format, entries, card }) {
  const isCounted = ({ player }) => format.duel?.players.some(({ id }) => id === player.id);
  const wasPlayed = format.kind === 'tournament' ? !format.cancelled && entries.length > 0 : entries.some(isCounted);
  return wasPlayed && card !== undefined;
}

/** Once every contest has closed. Gives the counts of what it checked. */
export function auditAnnouncements(town, records, now) {
  town.noteContestMessages();
  const counts = { results: 0, resultsLost: 0, followUpsRepeated: 0 };
  const announced = [...town.contestMessages.values()].filter(isResult);
  for (const contest of records.under('contest').filter(({ venue }) => !venue.startsWith('dm-'))) {
    const { id, format, announcement, card } = contest;
    const copies = announced.filter((message) => contestOf(message) === id);
    // A follow-up has no nonce, so discord.js repeats one whose response was lost.
    const results = [...new Map(copies.map((copy) => [copy.cause?.interactionId ?? copy.id, copy])).values()];
    counts.followUpsRepeated += copies.length - results.length;
    counts.results += results.length;
    expect(results.length, `${id} is announced at most once`).toBeLessThan(2);
    // Where the bot cannot find out whether a result went out, it does not send another.
    const mayBeLost = announcement?.state === 'sent' && !announcement.message;
    if (mayBeLost) counts.resultsLost += 1 - results.length;
    else if (needsAnnouncing(contest)) expect(results.length, `${id} is announced`).toBe(1);
    if (!card || !announcement?.message) continue;
    expect(winnerIn(results[0]), `the result of ${id} agrees with its entries`).toBe(expectedWinner(contest, now));
    if (format.kind === 'tournament') expect(rowsIn(results[0])).toEqual(expectedRows(contest).slice(0, ON_A_CARD));
  }
  return counts;
}
