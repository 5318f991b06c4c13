// Asks Discord who has opened the Activity, and where. What the page says of either could be forged.
import {
  type APIApplication,
  type APIUser,
  DiscordAPIError,
  type RESTGetAPIApplicationActivityInstanceResult as Instance,
  type REST,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from 'discord.js';
import type { Visitor } from '../../app/core/app.ts';
import { dmVenue } from './dispatch.ts';

export interface Identified {
  readonly visitor: Visitor;
  readonly locale: string;
  readonly accessToken: string;
}

export interface Activity {
  readonly applicationId: string;
  /** Nothing if the code is not good, or its user is not in that instance. */
  identify(code: string, instanceId: string): Promise<Identified | undefined>;
}

export async function connectActivity(rest: REST, clientSecret: string): Promise<Activity> {
  const { id: applicationId } = (await rest.get(Routes.currentApplication())) as APIApplication;

  async function ask(code: string, instanceId: string): Promise<Identified | undefined> {
    const form = { client_id: applicationId, client_secret: clientSecret, grant_type: 'authorization_code', code };
    const { access_token: accessToken } = (await rest.post(Routes.oauth2TokenExchange(), {
      auth: false,
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams(form),
      passThroughBody: true,
    })) as RESTPostOAuth2AccessTokenResult;
    const asUser = { auth: false, headers: { Authorization: `Bearer ${accessToken}` } };
    const user = (await rest.get(Routes.user(), asUser)) as APIUser;
    const instance = (await rest.get(Routes.applicationActivityInstance(applicationId, instanceId))) as Instance;
    if (!instance.users.includes(user.id)) return undefined;
    const server = instance.location.guild_id ?? undefined;
    const venue = server ?? dmVenue(instance.location.channel_id);
    const visitor = { id: user.id, name: user.global_name ?? user.username, server, venue };
    return { visitor, locale: user.locale ?? '', accessToken };
  }

  return {
    applicationId,
    identify: (code, instanceId) =>
      ask(code, instanceId).catch((error) => {
        const status = error instanceof DiscordAPIError && error.status;
        if (status === 400 || status === 404) return undefined;
        throw status === 401
          ? new Error('Discord refused DISCORD_CLIENT_SECRET. Copy it from the OAuth2 page.')
          : error;
      }),
  };
}
