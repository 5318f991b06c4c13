import { endOfDay, type Server } from '../contests/server.ts';
import { DAY_MS, MINUTE_MS, utcDayOf } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { DAILY_LIFE_DAYS } from '../game/origin.ts';
import { DAY_TURNS_KEY, dailyKey, unfinishedPrefix } from './keys.ts';
import type { Store } from './store.ts';
import { addTask } from './tasks.ts';

// How long a day's deal stays secret. It is the same on every server, so that is until no game can count for it anywhere.

/** A server reports its day's end daily, so one that has been silent this long has moved it. */
const TURN_KEPT_DAYS = 14;
/** Keys hold a time subtracted from this, so that the latest comes first. */
const FAR_FUTURE = 9_999_999_999_999;

/** Notes how long after midnight UTC a server's next few days end. */
export async function noteDayTurn(store: Store, server: Server, today: number): Promise<void> {
  const lateBy = (day: number) => Math.ceil((endOfDay(server, day) - (day + 1) * DAY_MS) / MINUTE_MS);
  const minutes = Math.max(lateBy(today), lateBy(today + 2));
  if (minutes <= 0 || ((await store.readOrDefault(DAY_TURNS_KEY))[minutes] ?? 0) >= today) return;
  await store.lock(DAY_TURNS_KEY, async (locked) => {
    const turns = Object.entries(await locked.readOrDefault(DAY_TURNS_KEY));
    const recent = turns.filter(([, day]) => day > today - TURN_KEPT_DAYS);
    await locked.write(DAY_TURNS_KEY, { ...Object.fromEntries(recent), [minutes]: today });
  });
}

async function closesEverywhereAt(store: Store, day: number): Promise<number> {
  const turns = Object.entries(await store.readOrDefault(DAY_TURNS_KEY));
  const lateBy = turns.flatMap(([minutes, seenOn]) => (seenOn > day - TURN_KEPT_DAYS ? Number(minutes) : []));
  return (day + 1) * DAY_MS + Math.max(0, ...lateBy) * MINUTE_MS;
}

export const unfinishedKey = (day: number, { id, dealtAt }: Pick<Game, 'id' | 'dealtAt'>): string =>
  `${unfinishedPrefix(day)}${FAR_FUTURE - (dealtAt + DAY_MS + 1)}:${id}`;

/** A game that was dealt while its day was open somewhere keeps that day secret until it ends, or for 24 hours. */
export async function holdSecret(store: Store, game: Game): Promise<void> {
  if (game.origin?.kind !== 'daily') return;
  const { day } = game.origin;
  if (game.dealtAt >= (await closesEverywhereAt(store, day))) return;
  await addTask(store, { dueAt: (day + DAILY_LIFE_DAYS) * DAY_MS, kind: 'expireDay', owner: String(day) });
  await store.flag(unfinishedKey(day, game));
}

export async function secretUntil(store: Store, day: number): Promise<number> {
  const { value: [latest] = [] } = await store.keys(unfinishedPrefix(day)).next();
  const heldUntil = latest ? FAR_FUTURE - Number(latest.split(':')[2]) : 0;
  return Math.max(await closesEverywhereAt(store, day), heldUntil);
}

/** The days that may be open somewhere, or still have games that count, with their deals. */
export async function recentDailies({
  store,
  now,
}: {
  store: Store;
  now(): number;
}): Promise<{ day: number; deal: number }[]> {
  const dailies: { day: number; deal: number }[] = [];
  const today = utcDayOf(now());
  for (let day = today - DAILY_LIFE_DAYS + 1; day <= today + 1; day++) {
    const drawn = await store.readOrDefault(dailyKey(day));
    if (drawn) dailies.push({ day, deal: drawn.deal });
  }
  return dailies;
}
