// What a moderator decides for a server.

import { z } from 'zod';
import { type Block, type Delivery, postingOf } from '../../contests/posting.ts';
import {
  endOfDay,
  postFor,
  rescheduled,
  type Schedule,
  type Server,
  todayAt,
  withPost,
} from '../../contests/server.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { UTC_MIDNIGHT } from '../../game/calendar.ts';
import { findZone } from '../../game/time-zones.ts';
import { type Answer, type Refusal, show } from '../core/answer.ts';
import type { App } from '../core/app.ts';
import type { Post } from '../core/channels.ts';
import { COUNT, ID } from '../core/inputs.ts';
import { moderatorUseCase } from '../core/use-case.ts';
import { readServer } from '../services/contest-records.ts';
import { bookDay, changeServer, dailyPost, inPostTurn, postName } from './daily-post.ts';

/** Only what is given changes. `null` clears a setting. */
export interface SetUpRequest {
  readonly channel?: string;
  readonly hour?: number;
  readonly timeZone?: string;
  readonly role?: string | null;
  readonly language?: string | null;
  readonly quiet?: boolean;
  /** The language to post in, unless one has been chosen. */
  readonly locale?: string;
}

const NAME = z.string().max(100);
const SET_UP = z
  .object({
    channel: ID,
    hour: COUNT.max(23),
    timeZone: NAME,
    role: ID.nullable(),
    language: NAME.nullable(),
    quiet: z.boolean(),
    locale: NAME,
  })
  .partial();

export interface SetUp extends Pick<Server, 'schedule' | 'language' | 'quiet'> {
  /** Absent without a daily post. */
  readonly nextPostAt?: number;
}

const changed = <T>(kept: T | undefined, asked: T | null | undefined): T | undefined =>
  asked === null ? undefined : (asked ?? kept);

/** Nothing for a server that has no daily post, and is not asking for one. */
function scheduleFor(kept: Schedule | undefined, request: SetUpRequest): Result<Schedule | undefined, Refusal> {
  const { channel = kept?.channel, hour = kept?.hour ?? UTC_MIDNIGHT.hour, timeZone: typed, role, locale } = request;
  if (!channel) {
    const isAboutPost = request.hour !== undefined || typed || role;
    const isAboutServer = request.language !== undefined || request.quiet !== undefined;
    return isAboutServer && !isAboutPost ? ok(undefined) : refuse({ kind: 'needsChannel' });
  }
  const zone = typed === undefined ? ok(kept?.timeZone ?? UTC_MIDNIGHT.timeZone) : findZone(typed);
  if (!zone.ok) {
    return refuse({
      kind: 'noSuchTimeZone',
      typed: typed ?? '',
      candidates: 'zones' in zone.refusal ? zone.refusal.zones : [],
    });
  }
  return ok({ channel, hour, timeZone: zone.value, role: changed(kept?.role, role), locale: kept?.locale ?? locale });
}

/** A post that Discord never answered counts as made, unless it is known not to be in its channel. */
async function settled(app: App, delivery: Delivery | undefined, post: Post): Promise<Delivery | undefined> {
  if (delivery?.state !== 'unsure') return delivery;
  const found = await app.channels.find(delivery.channel, post, delivery.startedAt);
  if (!found.ok) return { ...delivery, state: 'sent' };
  return found.value ? { ...delivery, state: 'sent', message: found.value } : undefined;
}

/** Puts today's card in the channel, which proves the permissions. One that is there already is edited. */
async function placeCard(
  app: App,
  id: string,
  server: Server,
  channel: string,
  day: number,
): Promise<Result<string, Block>> {
  const post = await dailyPost(app, id, server, day);
  const earlier = await settled(app, postFor(server, day), post);
  const standing = earlier?.channel === channel && postingOf(earlier);
  if (standing && (await app.channels.canSend(channel))) {
    const edited = await app.channels.edit(standing, post);
    const isThere = edited.ok || edited.refusal === 'threadArchived' || edited.refusal === 'temporary';
    if (isThere) return ok(standing.message);
  }
  // The role has been pinged once today already.
  const unpinged = earlier?.state === 'sent' ? { ...post, role: undefined } : post;
  // A new hour can begin a new day. If this set-up is then cut short, that day's own post must find this one.
  const save = (delivery?: Delivery) => changeServer(app, id, (kept) => withPost(kept, day, delivery));
  if (!earlier) await save({ channel, startedAt: app.now(), state: 'unsure' });
  const sent = await app.channels.post(channel, unpinged, postName(id, channel, day, earlier?.message));
  if (!earlier && !sent.ok) await save(undefined);
  return sent;
}

/** If today's card cannot be posted, the old set-up stands. */
export const setUp = moderatorUseCase([SET_UP], (app, { venue: id }, request: SetUpRequest) =>
  inPostTurn(app, id, async (): Promise<Answer<SetUp>> => {
    const before = await readServer(app.store, id);
    const asked = scheduleFor(before.schedule, request);
    if (!asked.ok) return asked;
    const schedule = asked.value;
    const choices = { language: changed(before.language, request.language), quiet: request.quiet ?? before.quiet };
    const now = app.now();
    const apply = (kept: Server): Server => ({ ...(schedule ? rescheduled(kept, schedule, now) : kept), ...choices });
    const server = apply(before);
    const day = todayAt(server, now);

    if (schedule) {
      const { channel } = schedule;
      const placed = await placeCard(app, id, server, channel, day);
      if (!placed.ok) return refuse({ kind: 'blocked', why: placed.refusal, channel });
      await bookDay(app, id, server, day);
      await changeServer(app, id, (kept) =>
        withPost(apply(kept), day, { channel, startedAt: now, state: 'sent', message: placed.value }),
      );
    } else {
      await changeServer(app, id, apply);
    }
    app.serverLanguages.set(id, { language: choices.language });
    return show({ schedule, ...choices, nextPostAt: schedule && endOfDay(server, day) });
  }),
);

export const stopPosts = moderatorUseCase([], (app, { venue: id }) =>
  inPostTurn(app, id, async (): Promise<Answer<undefined>> => {
    if (!(await readServer(app.store, id)).schedule) return refuse({ kind: 'notSetUp' });
    await changeServer(app, id, (kept) => rescheduled(kept, undefined, app.now()));
    return show(undefined);
  }),
);
