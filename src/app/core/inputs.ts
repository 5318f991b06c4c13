// What use cases accept, where that is not already the shape of a record.

import { z } from 'zod';
import { isPackedPosition } from '../../game/move-log.ts';
import { knownRules } from '../../store/schemas.ts';

export const ID = z.string().regex(/^[\w.-]{1,64}$/);
export const COUNT = z.int().nonnegative();
/** Up to the year 2243, which is well within what a date can hold. */
export const DAY = COUNT.max(100_000);
export const MONTH = COUNT.max(3000);
export const PERSON = z.object({ id: ID, name: z.string().max(200) });

export const GAME_REF = z.object({
  game: ID,
  revision: COUNT.optional(),
  once: z.object({ page: ID, sequence: COUNT }).optional(),
});

export const POSITION = z
  .object({ start: z.object({ kind: z.literal('position'), cards: z.string().max(100) }), rules: knownRules })
  .refine(({ start, rules }) => isPackedPosition(start.cards, rules), 'That position is not one whole deck');
