import { endOfDay, isPosting, type Reminded, type Reminders, type Server, todayAt } from '../../contests/server.ts';
import { refuse } from '../../engine/result.ts';
import { HOUR_MS } from '../../game/calendar.ts';
import { attemptKey, dailyKey, linkKey, remindersKey } from '../../store/keys.ts';
import { readSanction } from '../../store/sanctions.ts';
import { flag } from '../../store/schemas.ts';
import type { Store } from '../../store/store.ts';
import { addTask } from '../../store/tasks.ts';
import { type Answer, show } from '../core/answer.ts';
import type { App } from '../core/app.ts';
import { useCase } from '../core/use-case.ts';
import { readServer } from '../services/contest-records.ts';
import { withPlayer } from '../services/player-lock.ts';
import { sendOnce } from './sending.ts';

// One ping a day for those who asked for it and have not played.

const BEFORE_END_MS = 4 * HOUR_MS;
const MAX_IGNORED = 3;
/** As many mentions as one message holds. */
const MAX_REMINDED = 150;

export const bookReminder = (app: App, id: string, server: Server, day: number): Promise<void> =>
  addTask(app.store, { dueAt: endOfDay(server, day) - BEFORE_END_MS, kind: 'remind', owner: id });

/** Switches the visitor's reminder here, and shows whether it is now on. Without `wanted`, it is switched over. */
export const setReminder = useCase([flag.optional()], (app, visitor, wanted?: boolean) =>
  withPlayer(app, visitor, async ({ store, id }): Promise<Answer<boolean>> => {
    const { venue } = visitor;
    const server = await readServer(store, venue);
    const record = remindersKey(venue);
    const { players } = await store.read(record);
    const wasOn = players.some((player) => player.id === id);
    const isOn = wanted ?? !wasOn;
    if (isOn === wasOn) return show(isOn);
    if (isOn) {
      if (!isPosting(server)) return refuse({ kind: 'notSetUp' });
      if ((await readSanction(store, venue, id)).ban) return refuse({ kind: 'banned' });
      if (players.length >= MAX_REMINDED) return refuse({ kind: 'remindersFull' });
      await store.flag(linkKey(id, record));
      // Someone who asks after today's time needs no ping at once.
      const today = todayAt(server, app.now());
      if (app.now() < endOfDay(server, today) - BEFORE_END_MS) await bookReminder(app, venue, server, today);
    }
    await store.update(record, (kept) => {
      const others = kept.players.filter((player) => player.id !== id);
      return { ...kept, players: isOn ? [...others, { id, ignored: 0 }] : others };
    });
    return show(isOn);
  }),
);

async function hasPlayed(store: Store, playerId: string, day: number): Promise<boolean> {
  const drawn = await store.readOrDefault(dailyKey(day));
  return drawn !== undefined && store.hasFlag(attemptKey(playerId, drawn.deal).key);
}

/** A player as they stand today: to be reminded, or not, or no longer on the list. */
async function reviewPlayer(store: Store, { id, ignored, remindedOn }: Reminded, day: number): Promise<Reminded[]> {
  if (await hasPlayed(store, id, day)) return [{ id, ignored: 0 }];
  const inARow = remindedOn === undefined || (await hasPlayed(store, id, remindedOn)) ? 0 : ignored + 1;
  return inARow < MAX_IGNORED ? [{ id, ignored: inARow, remindedOn: day }] : [];
}

export async function sendReminder(app: App, id: string): Promise<void> {
  const server = await readServer(app.store, id);
  const day = todayAt(server, app.now());
  const closesAt = endOfDay(server, day);
  // A task booked under another set-up, or held up until the next day, comes at the wrong time.
  if (!server.schedule || !isPosting(server) || app.now() < closesAt - BEFORE_END_MS) return;

  const record = remindersKey(id);
  const { players, latest } = await app.store.lock(record, async (store) => {
    const kept = await store.read(record);
    if (kept.players.length === 0 || (kept.latest?.day ?? 0) >= day) return kept;
    const reviewed: Reminded[] = [];
    for (const player of kept.players) reviewed.push(...(await reviewPlayer(store, player, day)));
    return store.amend(record, (): Reminders => ({ players: reviewed, latest: { day } }));
  });
  // If this is a second try, some may have played since the first.
  const due: string[] = [];
  for (const player of players) {
    if (player.remindedOn === day && !(await hasPlayed(app.store, player.id, day))) due.push(player.id);
  }
  if (due.length === 0) return;
  const { channel, locale } = server.schedule;
  await sendOnce(app, {
    channel,
    post: { kind: 'reminder', view: { day, closesAt, players: due }, language: server.language ?? locale },
    name: [record.key, day].join(),
    earlier: latest?.delivery,
    save: (delivery) => app.store.update(record, (kept) => ({ ...kept, latest: { day, delivery } })),
  });
}
