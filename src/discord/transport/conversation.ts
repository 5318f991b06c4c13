import { LRUCache } from 'lru-cache';
import { languagesOf } from '../../app/account/greeting.ts';
import type { App } from '../../app/core/app.ts';
import { createQueues } from '../../store/queues.ts';
import { catalogueFor } from '../../text/catalogue.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { type Delivered, follow } from '../events.ts';
import type { MessageReply, Reply, Request } from '../reply.ts';
import { type Handled, pressedGame, serverLocale, visitorOf } from './dispatch.ts';
import type { Objections } from './message.ts';
import { Responder, type Sent } from './responder.ts';

/** An update that waits this long for another shows that uploads are slow, and that its own may be too. */
const DEFER_QUEUED_AFTER_MS = 250;

/** Two updates of one message in flight together could land in either order, and leave the older table showing. */
export class Updates {
  readonly inTurn = createQueues();
  /** Of each message: the interaction that last changed it, when, and to what. */
  readonly latest = new LRUCache<string, { by: string; at: number; table?: MessageReply['table'] }>({ max: 5000 });
}

export const logFailure = ({ log }: App, err: unknown, what: string): void =>
  log[err instanceof WorkersBusy ? 'debug' : 'error']({ err }, what);

/** What all of a router's conversations have in common. */
interface Shared {
  readonly updates: Updates;
  readonly objections: Objections;
  isMemberOf(server: string): boolean;
}

export class Conversation {
  readonly request: Request;
  readonly responder: Responder;
  readonly #interaction: Handled;
  readonly #updates: Updates;
  readonly #startedAt = performance.now();

  constructor(app: App, interaction: Handled, shared: Shared, ageMs: number) {
    const { locale } = interaction;
    const visitor = visitorOf(interaction, shared.isMemberOf);
    function languageFor(audience: 'own' | 'everyone') {
      const { own, server } = languagesOf(app, visitor);
      return audience === 'everyone'
        ? catalogueFor(server, serverLocale(interaction), own, locale)
        : catalogueFor(own, locale);
    }
    this.#interaction = interaction;
    this.#updates = shared.updates;
    this.responder = new Responder(interaction, { objections: shared.objections, ageMs, languageFor });
    this.request = {
      app,
      visitor: { ...visitor, abandoned: this.responder.abandoned },
      pressed: this.responder.pressed,
      language: () => languageFor('own'),
      defer: () => void this.responder.defer(),
    };
  }

  answer(reply: Reply): Promise<Sent | undefined> {
    const { pressed } = this.responder;
    if (reply.kind !== 'modal' && reply.launchesActivity) return this.responder.launchActivity(() => reply);
    if (reply.kind !== 'update' || !pressed) return this.responder.first(reply);
    const waiting = setTimeout(() => this.responder.defer(), DEFER_QUEUED_AFTER_MS);
    return this.#updates.inTurn(pressed.id, async () => {
      clearTimeout(waiting);
      if (this.#isBehind(pressed.id, reply)) return this.responder.defer().then(() => pressed);
      this.#noteUpdate(pressed.id, reply);
      return this.responder.first(reply);
    });
  }

  /** A table that was shown before this press was read cannot be later, unless the database has since been restored. */
  #isBehind(message: string, { table }: MessageReply): boolean {
    const latest = this.#updates.latest.get(message);
    if (!table || !latest?.table || latest.at < this.#startedAt) return false;
    if (latest.table.game === table.game) return latest.table.revision > table.revision;
    // Another game has been dealt in the place of the one that was pressed.
    return table.game === pressedGame(this.#interaction);
  }

  #noteUpdate(message: string, { table }: MessageReply): void {
    this.#updates.latest.set(message, { by: this.#interaction.id, at: performance.now(), table });
  }

  /** Says what comes after a message. One thing that fails holds up no other. */
  async goOn(sent: Sent, { next, events = [] }: MessageReply): Promise<void> {
    if (next) await this.#followUp(next);
    for (const event of events) {
      await follow(this.request, event, this.#delivered(sent)).catch((error) =>
        logFailure(this.request.app, error, 'What follows an answer failed'),
      );
    }
  }

  #notTaken = (err: unknown): undefined => void this.request.app.log.warn({ err }, 'Discord did not take a message');

  async #followUp(reply: MessageReply): Promise<boolean> {
    const sent = await this.responder.followUp(reply).catch(this.#notTaken);
    if (sent) await this.goOn(sent, reply);
    return sent !== undefined;
  }

  #delivered(sent: Sent): Delivered {
    const { id: by } = this.#interaction;
    const { app, visitor } = this.request;
    // The bot's own edits keep the language that the message was drawn in.
    const locale = serverLocale(this.#interaction) ?? languagesOf(app, visitor).own ?? this.#interaction.locale;
    const { place } = visitor;
    const { id: message = by } = sent;
    return {
      posting: place && sent.id && !sent.isPrivate ? { ...place, locale, message } : undefined,
      followUp: (reply) => this.#followUp(reply),
      redraw: (reply) =>
        this.#updates.inTurn(message, async () => {
          const isOvertaken = (this.#updates.latest.get(message)?.by ?? by) !== by;
          if (isOvertaken) return;
          this.#noteUpdate(message, reply);
          await this.responder.edit(sent, reply).catch(this.#notTaken);
        }),
    };
  }
}
