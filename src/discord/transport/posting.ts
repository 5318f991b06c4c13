// Scheduled posts and edits, made with the bot's own token.
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AllowedMentionsTypes,
  type APIAllowedMentions,
  type APIMessage,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ShardClientUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Channels, Post } from '../../app/core/channels.ts';
import { type Block, isLasting } from '../../contests/posting.ts';
import { EVERYONE } from '../../contests/server.ts';
import { ok, refuse } from '../../engine/result.ts';
import { catalogueFor } from '../../text/catalogue.ts';
import { customId } from '../custom-id.ts';
import type { Draw, Screen } from '../reply.ts';
import { cardScreen, duellistIds, finishesScreen, resultScreen } from '../screens/cards.ts';
import { dailyPostScreen, playTodayId, reminderScreen } from '../screens/daily.ts';
import type { Connection } from './client.ts';
import { codeOf, MISSING_PERMISSIONS, messageBody, OBJECTIONS, type Objections, requestWith } from './message.ts';

/** Discord allows a bot 50 among all its processes. */
const REQUESTS_A_SECOND = 40;
const NONCE_LENGTH = 25;

const BLOCKS_BY_CODE: Readonly<Record<number, Block>> = {
  [RESTJSONErrorCodes.UnknownChannel]: 'channelGone',
  [RESTJSONErrorCodes.MissingAccess]: 'cannotView',
  [MISSING_PERMISSIONS]: 'cannotAttach',
  [RESTJSONErrorCodes.ThreadLocked]: 'threadLocked',
};

/** A refusal as a value. A failure that leaves the outcome unknown, or that is our own fault, is thrown on. */
function blockOf(error: unknown): Block {
  if (error instanceof RateLimitError) return 'temporary';
  const code = error instanceof Unpermitted ? MISSING_PERMISSIONS : codeOf(error);
  if (!code || code === RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw error;
  return BLOCKS_BY_CODE[code] ?? (OBJECTIONS[code] ? 'objected' : 'temporary');
}

/** A permission that the daily post lacks. It is for a moderator to grant, so the post is not drawn more plainly. */
class Unpermitted extends Error {}

interface Outgoing {
  readonly draw: Draw;
  /** An edit sends these too, or Discord would take the highlight away. */
  readonly mentions?: APIAllowedMentions;
  /** The id of a button by which it can be found again. */
  readonly marker?: string;
}

function outgoing(post: Post): Outgoing {
  switch (post.kind) {
    case 'daily': {
      const { view, role } = post;
      const mentions = role === EVERYONE ? { parse: [AllowedMentionsTypes.Everyone] } : { roles: role ? [role] : [] };
      return { draw: dailyPostScreen(view, role), mentions, marker: playTodayId(view.day) };
    }
    case 'card':
      return { draw: cardScreen(post.view), mentions: { users: duellistIds(post.view).slice(1) } };
    case 'result':
      return {
        draw: resultScreen(post.view),
        mentions: { users: duellistIds(post.view) },
        marker: customId('result', post.view),
      };
    case 'finishes':
      return { draw: finishesScreen(post.view) };
    case 'reminder':
      // A list of users holds only a hundred, and this message has no text but our own.
      return { draw: reminderScreen(post.view), mentions: { parse: [AllowedMentionsTypes.User] } };
  }
}

export function createChannels(rest: REST, { shards, shardCount }: Connection, objections: Objections): Channels {
  const gapMs = (1000 * shardCount) / (REQUESTS_A_SECOND * shards.length);
  const limited = new LRUCache<string, RateLimitError>({ max: 20_000, ttl: 1 });
  let gapEnded: Promise<unknown> = Promise.resolve();

  /** Each gap counts from when the last request really left. Times booked ahead would all fall due after a stall. */
  function takeTurn(): Promise<unknown> {
    const turn = gapEnded;
    gapEnded = turn.then(() => sleep(gapMs));
    return turn;
  }

  async function paced<T>(route: `/${string}`, request: () => Promise<unknown>): Promise<T> {
    // Asking again too soon would count towards a ban.
    if (limited.has(route)) throw limited.get(route);
    await takeTurn();
    try {
      return (await request()) as T;
    } catch (error) {
      if (error instanceof RateLimitError) limited.set(route, error, { ttl: Math.ceil(error.retryAfter) });
      throw error;
    }
  }

  function send(method: 'post' | 'patch', route: `/${string}`, channel: string, post: Post, fields: object = {}) {
    const reach = { files: `${post.kind}:${channel}`, names: channel };
    const { draw, mentions } = outgoing(post);
    const body = (screen: Screen) => ({ ...messageBody(screen, mentions), ...fields });
    return objections.deliver(draw, catalogueFor(post.language), reach, (screen) =>
      paced<APIMessage>(route, () => rest[method](route, requestWith(body(screen), screen.files))).catch((error) =>
        Promise.reject(post.kind === 'daily' && codeOf(error) === MISSING_PERMISSIONS ? new Unpermitted() : error),
      ),
    );
  }

  /** Discord does not say which permission is missing. Typing needs Send Messages alone, and leaves nothing behind. */
  function canSend(channel: string): Promise<boolean> {
    const route = Routes.channelTyping(channel);
    return paced(route, () => rest.post(route)).then(
      () => true,
      (error) => !isLasting(blockOf(error)),
    );
  }

  return {
    canSend,

    async post(channel, post, once) {
      const nonce = hash('sha256', once, 'base64url').slice(0, NONCE_LENGTH);
      try {
        return ok(
          (await send('post', Routes.channelMessages(channel), channel, post, { nonce, enforce_nonce: true })).id,
        );
      } catch (error) {
        const block = blockOf(error);
        return refuse(block === 'cannotAttach' && !(await canSend(channel)) ? 'cannotSend' : block);
      }
    },

    async edit({ channel, message }, post) {
      try {
        await send('patch', Routes.channelMessage(channel, message), channel, post);
        return ok(undefined);
      } catch (error) {
        if (codeOf(error) === RESTJSONErrorCodes.InvalidActionOnArchivedThread) return refuse('threadArchived');
        return refuse(codeOf(error) === RESTJSONErrorCodes.UnknownMessage ? 'messageGone' : blockOf(error));
      }
    },

    async find(channel, post, since) {
      const { marker } = outgoing(post);
      if (!marker) return refuse('cannotTell');
      const route = Routes.channelMessages(channel);
      const query = new URLSearchParams({ limit: '100' });
      const latest = await paced<APIMessage[]>(route, () => rest.get(route, { query })).catch((error) => {
        if (!isLasting(blockOf(error))) throw error;
        return [];
      });
      const found = latest.find(({ components }) => JSON.stringify(components ?? []).includes(`"${marker}"`));
      // Without Read Message History, Discord gives an empty list.
      const reachesBack =
        latest.length > 0 && (latest.length < 100 || Date.parse(latest.at(-1)?.timestamp ?? '') < since);
      return found || reachesBack ? ok(found?.id) : refuse('cannotTell');
    },

    // Discord sends every DM to shard 0.
    serves: (venue) => shards.includes(/^\d+$/.test(venue) ? ShardClientUtil.shardIdForGuildId(venue, shardCount) : 0),
  };
}
