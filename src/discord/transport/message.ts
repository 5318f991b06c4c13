// Turns a screen into a request, and sends it again without files or names if Discord refuses those.
import { type APIAllowedMentions, DiscordAPIError, MessageFlags, type RequestData } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Draw, Screen, Upload } from '../reply.ts';

/** Discord's JSON error code. An error from the proxy in front of Discord has none. */
export const codeOf = (error: unknown): number | undefined =>
  error instanceof DiscordAPIError && typeof error.code === 'number' ? error.code : undefined;

export function messageBody({ components, files }: Screen, mentions: APIAllowedMentions = {}, isPrivate = false) {
  return {
    flags: MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0),
    components,
    attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
    allowed_mentions: { parse: [], ...mentions },
  };
}

/** discord.js sends JSON, or a multipart form if there are files. */
export const requestWith = (body: object, files: readonly Upload[] = []): RequestData => ({ body, files: [...files] });

export const MISSING_PERMISSIONS = 50013;

/** What Discord objects to, by the code of its refusal. */
export const OBJECTIONS: Readonly<Record<number, 'files' | 'names'>> = {
  20009: 'files',
  [MISSING_PERMISSIONS]: 'files',
  200000: 'names',
  400001: 'files',
};

/** Refusals count towards a ban, and Discord counts them over this long. */
const REMEMBER_MS = 10 * 60_000;

/** The keys under which each kind of refusal is remembered, such as the channel for files. */
export type Reach = Readonly<Record<'files' | 'names', string>>;

/** Remembers where Discord has refused files or names, so that later messages leave them out from the start. */
export class Objections {
  readonly #now: () => number;
  readonly #until = new LRUCache<string, number>({ max: 20_000 });

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Sends a message. There is time for only one retry, so the retry leaves out both files and names. */
  async deliver<T>(draw: Draw, t: Catalogue, reach: Reach, send: (screen: Screen) => Promise<T>): Promise<T> {
    const takes = (what: keyof Reach) => this.#now() >= (this.#until.get(`${what}:${reach[what]}`) ?? 0);
    const takesNames = takes('names');
    const screen = draw({ t, takesFiles: takes('files'), takesNames });
    try {
      return await send(screen);
    } catch (error) {
      const what = OBJECTIONS[codeOf(error) ?? 0];
      const canBePlainer = screen.files.length > 0 || (what === 'names' && takesNames);
      if (!what || !canBePlainer) throw error;
      this.#until.set(`${what}:${reach[what]}`, this.#now() + REMEMBER_MS);
      return send(draw({ t, takesFiles: false, takesNames: false }));
    }
  }
}
