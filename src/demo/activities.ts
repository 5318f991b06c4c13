// Running Activities, and the OAuth2 flow by which one learns who its player is.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { BlamelessError, DiscordError } from './http.ts';
import { type Identity, userJson } from './payloads.ts';
import { APPLICATION_ID, type Clock } from './protocol.ts';

export const CLIENT_SECRET = 'local-secret';
const TOKEN_LIFE_S = 7 * 86_400;

/** Everyone who launches the Activity in one channel shares an instance, until the last of them leaves. */
export interface Activity {
  instanceId: string;
  channelId: string;
  guildId: string | null;
}

interface Instance extends Activity {
  launchId: string;
  users: Set<string>;
}

const tokenRequest = z.object({
  client_id: z.string().optional(),
  client_secret: z.string().optional(),
  grant_type: z.literal('authorization_code'),
  code: z.string(),
});

export class Activities {
  readonly #clock: Clock;
  readonly #byChannel = new Map<string, Instance>();
  readonly #codes = new Map<string, Identity>();
  readonly #tokens = new Map<string, { who: Identity; expiresAt: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  join({ id, channelId, guildId }: Identity): Activity {
    let instance = this.#byChannel.get(channelId);
    if (!instance) {
      const launchId = this.#clock.snowflake();
      const instanceId = `i-${launchId}-${locationJson({ channelId, guildId }).id}`;
      instance = { instanceId, channelId, guildId, launchId, users: new Set() };
      this.#byChannel.set(channelId, instance);
    }
    instance.users.add(id);
    return { instanceId: instance.instanceId, channelId, guildId };
  }

  leave({ id, channelId }: Identity): void {
    const users = this.#byChannel.get(channelId)?.users;
    if (users?.delete(id) && users.size === 0) this.#byChannel.delete(channelId);
  }

  instanceJson(instanceId: string | undefined) {
    const instance = [...this.#byChannel.values()].find((candidate) => candidate.instanceId === instanceId);
    if (!instance) throw new BlamelessError('notFound');
    return {
      application_id: APPLICATION_ID,
      instance_id: instanceId,
      launch_id: instance.launchId,
      location: locationJson(instance),
      users: [...instance.users],
    };
  }

  /** The code that the SDK's `authorize` gives to a page. It can be exchanged once. */
  authorize(who: Identity): string {
    const code = randomUUID();
    this.#codes.set(code, who);
    return code;
  }

  /** `POST /oauth2/token`, which takes only a form. The client's id and secret are in it, or in a Basic header. */
  exchange(form: unknown, authorization = '') {
    const request = tokenRequest.safeParse(form instanceof URLSearchParams && Object.fromEntries(form)).data;
    if (!request) throw new DiscordError('invalidOAuthRequest');
    const basic = /^Basic (.+)/.exec(authorization)?.[1];
    const client = basic ? Buffer.from(basic, 'base64').toString() : `${request.client_id}:${request.client_secret}`;
    if (client !== `${APPLICATION_ID}:${CLIENT_SECRET}`) throw new BlamelessError('invalidClient');
    const who = this.#codes.get(request.code);
    if (!who) throw new BlamelessError('invalidGrant');

    this.#codes.delete(request.code);
    const token = randomUUID();
    this.#tokens.set(token, { who, expiresAt: this.#clock.now() + TOKEN_LIFE_S * 1000 });
    return { token_type: 'Bearer', access_token: token, expires_in: TOKEN_LIFE_S, scope: 'identify' };
  }

  /** `GET /users/@me` with a bearer token. */
  currentUser(authorization = '') {
    const grant = this.#tokens.get(/^Bearer (.+)/.exec(authorization)?.[1] ?? '');
    if (!grant || grant.expiresAt <= this.#clock.now()) throw new BlamelessError('unauthorized');
    return { ...userJson(grant.who), public_flags: 0, locale: grant.who.locale };
  }
}

function locationJson({ channelId, guildId }: Omit<Activity, 'instanceId'>) {
  return guildId
    ? { id: `gc-${guildId}-${channelId}`, kind: 'gc', channel_id: channelId, guild_id: guildId }
    : { id: `pc-${channelId}`, kind: 'pc', channel_id: channelId };
}
