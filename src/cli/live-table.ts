// Puts the live table together: the web server, the use cases behind it, and Discord for the Activity.
import type { REST } from 'discord.js';
import type { App } from '../app/core/app.ts';
import { knownName, openActivity, redeemLink } from '../app/play/live-sessions.ts';
import { connectActivity } from '../discord/transport/activity.ts';
import type { SessionGrant, SessionRequest } from '../web/protocol.ts';
import { seatFor } from '../web/server/seat.ts';
import { startWebServer, type WebServer, type WebServerOptions } from '../web/server/server.ts';
import type { BotSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

export type LiveReports = Pick<WebServerOptions, 'onAction' | 'onRefusal'>;

export async function startLiveTable(
  app: App,
  rest: REST,
  settings: BotSettings & { PUBLIC_URL: string },
  reports: LiveReports = { onAction() {}, onRefusal() {} },
): Promise<WebServer> {
  const { PUBLIC_URL, WEB_HOST: host, WEB_PORT: port, DISCORD_CLIENT_SECRET: secret } = settings;
  const activity = secret ? await connectActivity(rest, secret) : undefined;

  async function signIn(request: SessionRequest): Promise<SessionGrant | undefined> {
    if ('link' in request) {
      const session = await redeemLink(app, request.link);
      return session ? { session } : undefined;
    }
    const identified = await activity?.identify(request.code, request.instance);
    if (!identified) return undefined;
    const { visitor, locale, accessToken } = identified;
    // OAuth2 does not tell a nickname.
    const name = (await knownName(app, visitor.venue, visitor.id)) ?? visitor.name;
    const opened = await openActivity(app, { ...visitor, name }, locale);
    return opened.ok ? { session: opened.value.view, accessToken } : undefined;
  }

  const applicationId = activity?.applicationId;
  const origins = [new URL(PUBLIC_URL).origin, ...(activity ? [`https://${applicationId}.discordsays.com`] : [])];
  const site = { log: app.log, applicationId, signIn, seatFor: (token: string) => seatFor(app, token), ...reports };
  return startWebServer({ host, port, origins, ...site }).catch((error: NodeJS.ErrnoException) => {
    const isPort = error.syscall === 'listen' || error.syscall === 'getaddrinfo';
    throw isPort
      ? new SetupError(`Cannot serve the live table: ${error.message}. Change WEB_PORT or WEB_HOST.`)
      : error;
  });
}
