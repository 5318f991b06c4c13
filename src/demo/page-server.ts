import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { z } from 'zod';
import type { Answer, Modal } from './answer.ts';
import type { Application } from './application.ts';
import { type Runnable, runnables } from './command-line.ts';
import { readBody, sendJson } from './http.ts';
import type { Interaction } from './interaction.ts';
import type { Message } from './message.ts';
import {
  type ClockEvent,
  LANGUAGES,
  type Outcome,
  type PageAction,
  PLACES,
  PLAYERS,
  ROLE,
  type ShownMessage,
} from './page-contract.ts';
import { createPerson, type Person } from './person.ts';
import { OptionType } from './protocol.ts';
import type { Choice } from './schemas.ts';

const HOUR_MS = 3_600_000;
const ASSETS = dirname(createRequire(import.meta.url).resolve('#assets/demo/index.html'));
// Found from the assets, because under the test runner this module is not itself in dist.
const SCRIPTS = join(ASSETS, '../../dist/src/demo');

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const PICTURE_TYPES: Record<string, string> = { '.png': 'image/png', '.gif': 'image/gif' };

const optionValue = z.union([z.string(), z.number(), z.boolean(), z.object({ id: z.string() })]);
const actionSchema: z.ZodType<PageAction> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: z.string(), options: z.record(z.string(), optionValue) }),
  z.object({
    kind: z.literal('use'),
    messageId: z.string(),
    customId: z.string(),
    values: z.string().array().optional(),
  }),
  z.object({ kind: z.literal('submit'), texts: z.string().array() }),
  z.object({ kind: z.literal('autocomplete'), name: z.string(), option: z.string(), typed: z.string() }),
  z.object({ kind: z.literal('authorize') }),
  z.object({ kind: z.literal('leaveActivity') }),
  z.object({ kind: z.literal('advance'), hours: z.int().min(1).max(24) }),
]);

type AdvanceClock = (ms: number) => Promise<void>;

/** Every other address is left to the Activity, whose own `/` is told apart by the SDK's `frame_id`. */
export function isPageUrl({ pathname, searchParams }: URL): boolean {
  if (pathname === '/') return !searchParams.has('frame_id');
  return /^\/(actions$|commands$|messages$|files\/|demo\/)/.test(pathname);
}

/** Serves the web page, and acts for whoever is using it. */
export class PageServer {
  readonly #app: Application;
  readonly #advanceClock: AdvanceClock | undefined;
  /** By player. */
  readonly #openModals = new Map<string, Modal>();
  readonly #streams = new Set<ServerResponse>();

  constructor(app: Application, advanceClock?: AdvanceClock) {
    this.#app = app;
    this.#advanceClock = advanceClock;
  }

  async serve(request: IncomingMessage, response: ServerResponse, { pathname, searchParams }: URL): Promise<void> {
    const person = this.#viewer(searchParams);
    const route = `${request.method} ${pathname}`;
    if (route === 'GET /commands') return sendJson(response, { status: 200, body: this.#commands(person) });
    if (route === 'GET /messages' && person) return this.#streamMessages(person, response);
    if (route === 'POST /actions' && person) return this.#serveAction(person, request, response);

    const [, messageId, name] = /^\/files\/(\d+)\/(.+)$/.exec(pathname) ?? [];
    if (messageId && name) return sendFile(response, this.#upload(messageId, name), PICTURE_TYPES[extname(name)]);
    const path = pagePath(pathname);
    const bytes = path ? await readFile(path).catch(() => undefined) : undefined;
    sendFile(response, bytes, PAGE_TYPES[extname(path ?? '')]);
  }

  #viewer(query: URLSearchParams): Person | undefined {
    const chosen = <Item extends { id: string }>(list: readonly Item[], name: string) =>
      list.find(({ id }) => id === query.get(name));
    const [player, place] = [chosen(PLAYERS, 'player'), chosen(PLACES, 'place')];
    if (!player || !place) return undefined;
    if (place.guildId) this.#app.servers.control(place.guildId).setCommunity(chosen(LANGUAGES, 'serverLanguage')?.id);
    return createPerson(this.#app, {
      ...player,
      guildId: place.guildId,
      channelId: place.guildId ? place.id : player.id,
      locale: chosen(LANGUAGES, 'language')?.id,
    });
  }

  #player(playerId: string, { guildId }: Person): Person | undefined {
    const player = PLAYERS.find(({ id }) => id === playerId);
    return player && createPerson(this.#app, { ...player, guildId });
  }

  /** In the person's language, with their server's channels and roles as choices. */
  #commands({ locale, guildId }: Partial<Person> = {}): Runnable[] {
    const places = guildId ? PLACES.filter((place) => place.guildId === guildId) : [];
    const offered: Partial<Record<number, Choice[]>> = {
      [OptionType.channel]: places.map(({ id, channel }) => ({ name: channel, value: id })),
      [OptionType.role]: [{ name: `@${ROLE.name}`, value: ROLE.id }],
    };
    return this.#app.commands
      .flatMap((command) => runnables(command, locale))
      .map((runnable) => ({
        ...runnable,
        options: runnable.options.map((option) => ({ ...option, choices: offered[option.type] ?? option.choices })),
      }));
  }

  #upload(messageId: string, name: string): Buffer | undefined {
    const message = this.#app.channels.get(messageId);
    return message && [...message.pictures, ...message.files].find((file) => file.name === name)?.bytes;
  }

  /** Server-sent events: the channel so far, then each change. */
  #streamMessages(person: Person, response: ServerResponse): void {
    const { channels } = this.#app;
    const send = (message: Message) => {
      if (canSee(person, message)) response.write(`data: ${JSON.stringify(shown(message, person))}\n\n`);
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    channels.list(person.channelId).forEach(send);
    this.#sendClock(response);
    channels.on('change', send);
    this.#streams.add(response);
    response.on('close', () => {
      channels.off('change', send);
      this.#streams.delete(response);
    });
  }

  #sendClock(stream: ServerResponse): void {
    const clock: ClockEvent = { now: this.#app.channels.clock.now(), movable: this.#advanceClock !== undefined };
    stream.write(`event: clock\ndata: ${JSON.stringify(clock)}\n\n`);
  }

  /** If a press is deferred, the headers go ahead of the outcome, which tells the page to unlock its message. */
  async #serveAction(person: Person, request: IncomingMessage, response: ServerResponse): Promise<void> {
    let pressedId: string | undefined;
    const deferred = ({ facts, sourceId }: Interaction) => {
      if (pressedId && sourceId === pressedId && facts.userId === person.id) response.flushHeaders();
    };
    response.setHeader('content-type', 'application/json');
    this.#app.on('deferred', deferred);
    try {
      const action = actionSchema.parse((await readBody(request)).payload);
      if (action.kind === 'use') pressedId = action.messageId;
      response.end(JSON.stringify(await this.#act(person, action)));
    } catch (error) {
      response.end(JSON.stringify({ error: error instanceof Error ? error.message : String(error) } satisfies Outcome));
    } finally {
      this.#app.off('deferred', deferred);
    }
  }

  async #act(person: Person, action: PageAction): Promise<Outcome> {
    switch (action.kind) {
      case 'command': {
        const options = Object.entries(action.options).map(([name, value]) => [
          name,
          typeof value === 'object' ? this.#player(value.id, person) : value,
        ]);
        return this.#outcome(person, await person.command(action.name, Object.fromEntries(options)));
      }
      case 'use': {
        const message = this.#app.channels.get(action.messageId);
        if (!message || !canSee(person, message)) throw new Error('That message is gone.');
        return this.#outcome(person, await person.send(message, action.customId, action.values));
      }
      case 'submit': {
        const modal = this.#openModals.get(person.id);
        if (!modal) throw new Error('That form is no longer open.');
        return this.#outcome(person, await person.submit(modal, ...action.texts));
      }
      case 'autocomplete':
        return { choices: await person.autocomplete(action.name, action.option, action.typed) };
      case 'authorize':
        return { code: person.authorize() };
      case 'leaveActivity':
        person.leaveActivity();
        return {};
      case 'advance':
        if (!this.#advanceClock) throw new Error('This clock cannot be moved.');
        await this.#advanceClock(action.hours * HOUR_MS).finally(() => {
          for (const stream of this.#streams) this.#sendClock(stream);
        });
        return {};
    }
  }

  #outcome(person: Person, { message, modal, activity }: Answer): Outcome {
    if (activity) return { activity };
    if (!modal) return { message: shown(message, person) };
    this.#openModals.set(person.id, modal);
    return { modal: { customId: modal.customId, title: modal.title, components: modal.components } };
  }
}

function canSee({ id, channelId }: Person, message: Message): boolean {
  return message.channelId === channelId && (!message.private || message.visibleTo === id);
}

function shown(message: Message, viewer: Person): ShownMessage {
  const { id, cause, createdAt, version, deleted, content, components, files, pings } = message;
  const fileSizes = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes.length]));
  const highlighted = message.highlights.some((target) =>
    [viewer.id, `&${ROLE.id}`, '@everyone', '@here'].includes(target),
  );
  const facts = { id, private: message.private, cause, createdAt, version, deleted };
  return { ...facts, content, components, pings, fileSizes, highlighted };
}

function pagePath(pathname: string): string | undefined {
  if (pathname === '/') return join(ASSETS, 'index.html');
  const file = pathname.slice('/demo/'.length);
  if (/^[a-z-]+\.(css|svg)$/.test(file)) return join(ASSETS, file);
  if (/^(page\/)?[a-z-]+\.js$/.test(file)) return join(SCRIPTS, file);
  return undefined;
}

function sendFile(response: ServerResponse, bytes: Buffer | undefined, type = 'application/octet-stream'): void {
  response.writeHead(bytes ? 200 : 404, {
    'content-type': bytes ? type : 'text/plain',
    'content-security-policy': "default-src 'self'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
  });
  response.end(bytes ?? 'Not found');
}
