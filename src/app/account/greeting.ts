import type { Server } from '../../contests/server.ts';
import { playerKey, serverKey } from '../../store/keys.ts';
import { changeSanction, readSanction } from '../../store/sanctions.ts';
import { type Answer, show, type Warning } from '../core/answer.ts';
import type { App, Visitor } from '../core/app.ts';
import { readServer } from '../services/contest-records.ts';
// What a front end needs before it answers a visitor: their language, and any warning that is waiting for them.

/** Languages that were chosen in the bot, over Discord's. */
export interface Languages {
  readonly own?: string;
  readonly server?: string;
}

function warningsAbout({ schedule, stopped, missedDay }: Server): Warning[] {
  if (!schedule) return [];
  const { channel } = schedule;
  if (stopped) return stopped.told ? [] : [{ kind: 'postsStopped', why: stopped.why, channel }];
  return missedDay === undefined ? [] : [{ kind: 'postMissed', day: missedDay, channel }];
}

/** It has an allowance of its own, which also limits the screens that need no use case. */
export async function greet(app: App, visitor: Visitor): Promise<Answer<Languages>> {
  const { id, server: serverId, moderates } = visitor;
  const allowed = app.limits.take('press', `greeting:${id}`);
  if (!allowed.ok) return allowed;

  if (!app.languages.has(id)) {
    app.languages.set(id, { language: (await app.store.readOrDefault(playerKey(id))).settings.language });
  }
  if (!serverId || (!moderates && app.serverLanguages.has(serverId))) return show(languagesOf(app, visitor));
  const server = await readServer(app.store, serverId);
  // The bot is still in use here, installed on a user.
  if (server.leftAt) await app.store.update(serverKey(serverId), (kept) => ({ ...kept, leftAt: undefined }));
  app.serverLanguages.set(serverId, { language: server.language });
  return show(languagesOf(app, visitor), moderates ? warningsAbout(server) : []);
}

export const languagesOf = (app: App, { id, venue }: Visitor): Languages => ({
  own: app.languages.get(id)?.language,
  server: app.serverLanguages.get(venue)?.language,
});

/** The visitor has been shown this warning. */
export async function markTold(app: App, { id, venue }: Visitor, warning: Warning): Promise<void> {
  if (warning.kind === 'banned') {
    return app.store.lock(playerKey(id), async (store) => {
      if ((await readSanction(store, venue, id)).ban) await changeSanction(store, venue, id, { ban: { told: true } });
    });
  }
  await app.store.update(serverKey(venue), (server) => ({
    ...server,
    missedDay: undefined,
    stopped: server.stopped && warning.kind === 'postsStopped' ? { ...server.stopped, told: true } : server.stopped,
  }));
}
