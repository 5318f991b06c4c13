// The shape of everything that a browser may send.
import { z } from 'zod';
import { isNotation } from '../../notation/standard.ts';
import { type ClientMessage, PLAIN_ACTIONS, type SessionRequest } from '../protocol.ts';

const name = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .regex(/^[\w-]+$/);

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['move', 'correct']), word: z.string().refine(isNotation) }),
  z.strictObject({ kind: z.literal('undo'), count: z.int().positive() }),
  z.strictObject({ kind: z.enum(PLAIN_ACTIONS) }),
]);

export const clientMessage: z.ZodType<ClientMessage> = z.compile(
  z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('hello'), session: z.string().max(200) }),
    z.strictObject({
      type: z.literal('action'),
      page: name(32),
      sequence: z.int().positive(),
      game: name(64).optional(),
      seen: z.string().max(200).optional(),
      action,
      confirmed: name(64).optional(),
    }),
  ]),
);

export const sessionRequest: z.ZodType<SessionRequest> = z.union([
  z.strictObject({ link: name(200) }),
  z.strictObject({ code: z.string().min(1).max(200), instance: name(200) }),
]);

/** Nothing if the text is not JSON of that shape. */
export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
