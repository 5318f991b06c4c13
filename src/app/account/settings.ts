// What a player decides about themselves.

import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import type { Settings } from '../../store/player.ts';
import { settingsSchema } from '../../store/schemas.ts';
import { type Answer, askFirst, show } from '../core/answer.ts';
import { useCase } from '../core/use-case.ts';
import { deletePlayer } from '../services/delete-player.ts';
import { readPlayer, withPlayer } from '../services/player-lock.ts';

export const viewSettings = useCase([], async (app, { id }) => show((await readPlayer(app, id)).settings));

export const changeSettings = useCase([z.object({})], (app, visitor, changes: Partial<Settings>) =>
  withPlayer(app, visitor, async (locked): Promise<Answer<Settings>> => {
    const { player } = locked;
    const { data: changed, error } = settingsSchema.safeParse({ ...player.settings, ...changes });
    if (error) return refuse({ kind: 'invalidInput', problem: z.prettifyError(error) });
    // The coach makes every game practice.
    const runs = changed.coach && !player.settings.coach ? player.totals.map(({ run }) => run?.length ?? 0) : [];
    const agreed = askFirst(visitor, 'coach', { run: Math.max(0, ...runs) });
    if (!agreed.ok) return agreed;
    await locked.save({ ...player, settings: changed });
    app.languages.set(visitor.id, { language: changed.language });
    return show(changed);
  }),
);

export const forget = useCase([], async (app, { id, abandoned }) => {
  await deletePlayer(app, id, abandoned);
  app.languages.delete(id);
  return show(undefined);
});
