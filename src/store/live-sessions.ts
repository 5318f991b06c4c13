// A player's links to the live table, and the sessions that they were traded for. No token is stored, only its hash.
import { z } from 'zod';
import { shapeOf } from './record.ts';
import { count, text } from './schemas.ts';
import type { Task } from './tasks.ts';

/** Who asked, and where. The page acts as they would have acted there. */
export interface Asker {
  readonly name: string;
  readonly venue: string;
  readonly server?: string;
  readonly place?: { readonly channel: string; readonly locale?: string };
  readonly locale: string;
}

export interface LiveToken {
  /** A `launch` is a link that the Activity can also use, as Discord lets a launch carry nothing. */
  readonly kind: 'link' | 'launch' | 'session';
  readonly hash: string;
  readonly expiresAt: number;
  readonly asker: Asker;
  /** Another player's game. A session has that player's id only in its token. A link is deleted by their `forget`. */
  readonly watched?: { readonly game: string; readonly owner?: string };
}

export const liveTokens = z
  .array(
    shapeOf<LiveToken>({
      kind: z.enum(['link', 'launch', 'session']),
      hash: text,
      expiresAt: count,
      asker: shapeOf<Asker>({
        name: text,
        venue: text,
        server: text.optional(),
        place: z.strictObject({ channel: text, locale: text.optional() }).optional(),
        locale: text,
      }),
      watched: z.strictObject({ game: text, owner: text.optional() }).optional(),
    }),
  )
  .readonly();

/** The task that deletes the first of these to expire, and then sets the next such task. */
export const expiryTasks = (playerId: string, tokens: readonly LiveToken[]): Task[] =>
  tokens.length > 0
    ? [{ kind: 'expireSessions', owner: playerId, dueAt: Math.min(...tokens.map(({ expiresAt }) => expiresAt)) }]
    : [];
