import { type AutocompleteInteraction, DiscordAPIError, HTTPError, type Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App } from '../../app/core/app.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import type { Command, Reply } from '../reply.ts';
import { apologise, BUSY } from '../screens/refusals.ts';
import type { DiscordClock } from './clock.ts';
import { Conversation, logFailure, Updates } from './conversation.ts';
import { dispatch, type Handled, handingBack, isHandled } from './dispatch.ts';
import type { Objections } from './message.ts';
import { DEFER_AFTER_MS } from './responder.ts';

/** About half a second's work. Past it, people are told that the bot is busy. */
export const MAX_AT_WORK = 64;
/** So that one player cannot fill it. */
export const MAX_AT_WORK_EACH = 12;
/** With this many answers still on their way, even saying "busy" would only lengthen a queue. */
const MAX_PENDING = 1000;
const MAX_SUGGESTIONS = 25;

export interface Report {
  outcome: 'answered' | 'busy' | 'failed' | 'undelivered' | 'dropped';
  deferred: boolean;
  seconds: number;
}

export interface RouterParts {
  readonly commands: readonly Command[];
  readonly clock: DiscordClock;
  readonly objections: Objections;
  isMemberOf(server: string): boolean;
  report(report: Report): void;
}

export interface Router {
  receive(interaction: Interaction): void;
  /** Resolves once every pending interaction is done with. */
  drain(): Promise<void>;
}

/** Not if the interaction or its message is gone, or Discord has failed each of discord.js's tries. */
const isWorthAnApology = (error: unknown): boolean =>
  !(error instanceof HTTPError || (error instanceof DiscordAPIError && [401, 404].includes(error.status)));

/** Sees each interaction through: admitted or turned away, and answered once. */
export function createRouter(app: App, { commands, clock, objections, isMemberOf, report }: RouterParts): Router {
  const pending = new Set<Promise<void>>();
  const seen = new LRUCache<string, true>({ max: 5000 });
  const shared = { updates: new Updates(), objections, isMemberOf };
  const atWork = new Set<Handled>();
  const reportDropped = () => report({ outcome: 'dropped', deferred: false, seconds: 0 });

  async function decide(interaction: Handled, { request }: Conversation): Promise<[Reply, Report['outcome']]> {
    const own = [...atWork].filter(({ user }) => user.id === interaction.user.id);
    if (atWork.size >= MAX_AT_WORK || own.length >= MAX_AT_WORK_EACH) return [BUSY, 'busy'];
    atWork.add(interaction);
    try {
      return [await dispatch(request, commands, interaction), 'answered'];
    } catch (error) {
      if (error !== request.visitor.abandoned?.reason) logFailure(app, error, 'An interaction failed');
      return [apologise(error), error instanceof WorkersBusy ? 'busy' : 'failed'];
    } finally {
      atWork.delete(interaction);
    }
  }

  async function handle(interaction: Handled): Promise<void> {
    const [started, ageMs] = [performance.now(), clock.ageOf(interaction.createdTimestamp)];
    const conversation = new Conversation(app, interaction, shared, ageMs);
    const { responder } = conversation;
    // Its player may have seen it fail, or an earlier process may have answered it. Only Discord can tell.
    if (ageMs >= DEFER_AFTER_MS && !(await responder.defer().catch(() => undefined))) {
      app.log.info({ ageMs }, 'An interaction came too late, and changed nothing');
      return reportDropped();
    }

    let [reply, outcome] = await decide(interaction, conversation);
    const sent = await conversation.answer(handingBack(interaction, reply)).catch(async (err) => {
      outcome = 'undelivered';
      app.log.warn({ err }, 'Discord did not take an answer');
      // Or else a deferred command would be left "thinking". The reason has been logged, should this fail too.
      if (isWorthAnApology(err)) await responder.first(apologise(err)).catch(() => undefined);
      return undefined;
    });
    report({ outcome, deferred: responder.deferred, seconds: (performance.now() - started) / 1000 });
    if (sent && reply.kind !== 'modal') await conversation.goOn(sent, reply);
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const command = commands.find(({ data }) => data.name === interaction.commandName);
    const values = command?.suggest?.(interaction.options.getFocused(), interaction.options.getSubcommand(false)) ?? [];
    await interaction
      .respond(values.slice(0, MAX_SUGGESTIONS))
      .catch((err) => app.log.debug({ err }, 'Discord did not take some suggestions'));
  }

  return {
    receive(interaction) {
      if (!isHandled(interaction) && !interaction.isAutocomplete()) return;
      // A gateway that resumes can deliver an event again.
      if (seen.has(interaction.id)) return;
      seen.set(interaction.id, true);
      if (pending.size >= MAX_PENDING) return reportDropped();

      const work = (interaction.isAutocomplete() ? suggest(interaction) : handle(interaction))
        .catch((error) => logFailure(app, error, 'An interaction could not be handled'))
        .finally(() => pending.delete(work));
      pending.add(work);
    },
    async drain() {
      while (pending.size > 0) await Promise.all(pending);
    },
  };
}
