import { type Contest, dailyId, strikeOff, withoutPlayer } from '../../contests/contest.ts';
import { withoutDay } from '../../ranking/streak.ts';
import type { Person } from '../../ranking/win.ts';
import { memberKey, playerKey, remindersKey, serverKey } from '../../store/keys.ts';
import { isDamage } from '../../store/record.ts';
import { changeSanction, readSanction } from '../../store/sanctions.ts';
import { flag } from '../../store/schemas.ts';
import { type Answer, show } from '../core/answer.ts';
import type { Records } from '../core/app.ts';
import { ID, PERSON } from '../core/inputs.ts';
import { moderatorUseCase } from '../core/use-case.ts';
import { queueRedraw, readServer } from '../services/contest-records.ts';
import { finishDeleting, linkedKeys, takeOut } from '../services/delete-player.ts';
import { isHeldAt } from '../services/delete-server.ts';
// Taking a cheat off a server's boards and contests.

export const askToRemove = moderatorUseCase([PERSON], async (app, { venue }, player: Person) =>
  show({ player, banned: (await readSanction(app.store, venue, player.id)).ban !== undefined }),
);

/** A day that nobody else won no longer counts towards the server's streak, which its later cards show too. */
async function correctStreak(app: Records, { venue, format, entries }: Contest): Promise<void> {
  if (format.kind !== 'daily' || entries.some(({ win }) => win)) return;
  await app.store.lock(serverKey(venue), async (store) => {
    const server = await readServer(store, venue);
    const streaks = withoutDay(server.streaks, format.day);
    if (streaks === server.streaks) return;
    for (const { day } of server.posts) {
      if (day >= format.day) await queueRedraw({ ...app, store }, { id: dailyId(venue, day), venue });
    }
    await store.write(serverKey(venue), { ...server, streaks });
  });
}

/** Has a server refuse every win that a player has made so far. With `ban`, it refuses their later ones too. */
export const removeScores = moderatorUseCase([ID, flag.optional()], (from, visitor, playerId: string, ban?: boolean) =>
  from.store.lock(playerKey(playerId), async (store): Promise<Answer<undefined>> => {
    const [app, server] = [{ ...from, store }, visitor.venue];
    const player = await store.readOrDefault(playerKey(playerId));
    if (player.forgetting) await finishDeleting(app, playerId);
    visitor.abandoned?.throwIfAborted();
    const removal = { at: app.now(), lastDay: player.streaks[0]?.lastDay ?? 0 };
    await changeSanction(store, server, playerId, ban ? { removal, ban: { told: false } } : { removal });

    const member = memberKey(server, playerId);
    if (await store.hasFlag(member.key))
      await store.write(member, { name: (await store.readOrDefault(member)).name, wins: [] });
    const change = (contest: Contest) => (ban ? withoutPlayer : strikeOff)(contest, playerId);
    for await (const key of linkedKeys(store, playerId)) {
      if (!(await isHeldAt(store, server, key)) || (!ban && key === remindersKey(server).key)) continue;
      // A damaged board is rebuilt from its members' rows, which now leave them out.
      const changed = await takeOut(app, key, playerId, change).catch((error) =>
        isDamage(error) ? undefined : Promise.reject(error),
      );
      const hadWon = changed?.before.entries.some(
        (entry) => entry.player.id === playerId && (entry.win || entry.removed),
      );
      if (changed && hadWon) await correctStreak(app, changed.after);
    }
    return show(undefined);
  }),
);

/** Nothing that the player won before this counts. */
export const liftBan = moderatorUseCase([ID], (app, { venue }, playerId: string) =>
  app.store.lock(playerKey(playerId), async (store) => {
    if ((await readSanction(store, venue, playerId)).ban) {
      const lastDay = (await store.readOrDefault(playerKey(playerId))).streaks[0]?.lastDay ?? 0;
      await changeSanction(store, venue, playerId, { ban: undefined, removal: { at: app.now(), lastDay } });
    }
    return show(undefined);
  }),
);
