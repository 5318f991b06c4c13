import type { Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.ts';
import { createQueues } from '../store/queues.ts';
import { WorkersBusy } from '../workers/pool.ts';
import { dispatch, type Handled, isHandled, turnAway } from './dispatch.ts';
import { apologise, BUSY } from './refusals.ts';
import type { Command, MessageReply, Reply } from './reply.ts';
import { Responder } from './responder.ts';

/** About half a second's work. Past it, people are told that the bot is busy. */
export const MAX_AT_WORK = 64;
/** So that one player cannot fill it. */
export const MAX_AT_WORK_EACH = 12;
/** With this many answers still on their way, even saying "busy" would only lengthen a queue. */
const MAX_IN_HAND = 1000;
const REMEMBERED = 5000;

export interface Report {
  outcome: 'answered' | 'busy' | 'failed' | 'undelivered' | 'dropped';
  deferred: boolean;
  seconds: number;
}

export interface Router {
  receive(interaction: Interaction): void;
  /** Resolves once every interaction in hand is done with. */
  drain(): Promise<void>;
}

/** Sees each interaction through: admitted or turned away, answered once, and its message's updates kept in order. */
export function createRouter(app: App, commands: readonly Command[], report: (report: Report) => void): Router {
  const inHand = new Set<Promise<void>>();
  const seen = new LRUCache<string, true>({ max: REMEMBERED });
  const lastUpdater = new LRUCache<string, string>({ max: REMEMBERED });
  const inTurn = createQueues();
  const atWork = new Set<Handled>();

  const logFailure = (err: unknown, what: string) =>
    app.log[err instanceof WorkersBusy ? 'debug' : 'error']({ err }, what);

  async function decide(interaction: Handled): Promise<{ reply: Reply; outcome: Report['outcome'] }> {
    const own = [...atWork].filter(({ user }) => user.id === interaction.user.id);
    if (atWork.size >= MAX_AT_WORK || own.length >= MAX_AT_WORK_EACH) {
      return { reply: turnAway(interaction, BUSY), outcome: 'busy' };
    }
    atWork.add(interaction);
    try {
      return { reply: await dispatch(app, commands, interaction), outcome: 'answered' };
    } catch (error) {
      logFailure(error, 'An interaction failed');
      return {
        reply: turnAway(interaction, apologise(error)),
        outcome: error instanceof WorkersBusy ? 'busy' : 'failed',
      };
    } finally {
      atWork.delete(interaction);
    }
  }

  // Two updates of one message in flight together could land in either order, and leave the older table showing.
  function sendFirst(interaction: Handled, responder: Responder, reply: Reply): Promise<void> {
    const { messageId } = responder;
    if (reply.kind !== 'update' || !messageId) return responder.first(reply);
    lastUpdater.set(messageId, interaction.id);
    return inTurn(messageId, () => responder.first(reply));
  }

  async function sendLater(interaction: Handled, responder: Responder, reply: MessageReply): Promise<void> {
    const { messageId } = responder;
    if (reply.kind !== 'update' || !messageId) return responder.next(reply);
    await inTurn(messageId, async () => {
      const isOvertaken = (lastUpdater.get(messageId) ?? interaction.id) !== interaction.id;
      if (!isOvertaken) await responder.next(reply);
    });
  }

  /** Gives what is left to say, once the first reply has been delivered. */
  async function answer(interaction: Handled, responder: Responder): Promise<MessageReply['later']> {
    const started = performance.now();
    let { reply, outcome } = await decide(interaction);
    try {
      await sendFirst(interaction, responder, reply);
      return 'later' in reply ? reply.later : undefined;
    } catch (err) {
      outcome = 'undelivered';
      app.log.warn({ err }, 'Discord did not take an answer');
      return undefined;
    } finally {
      report({ outcome, deferred: responder.deferred, seconds: (performance.now() - started) / 1000 });
    }
  }

  async function handle(interaction: Handled): Promise<void> {
    const responder = new Responder(interaction);
    for await (const reply of (await answer(interaction, responder)) ?? []) {
      await sendLater(interaction, responder, reply).catch((err) =>
        app.log.warn({ err }, 'Discord did not take a message'),
      );
    }
  }

  return {
    receive(interaction) {
      if (!isHandled(interaction)) return;
      // A gateway that resumes can deliver an event again.
      if (seen.has(interaction.id)) return;
      seen.set(interaction.id, true);
      if (inHand.size >= MAX_IN_HAND) return report({ outcome: 'dropped', deferred: false, seconds: 0 });

      const work = handle(interaction)
        .catch((error) => logFailure(error, 'What follows an answer failed'))
        .finally(() => inHand.delete(work));
      inHand.add(work);
    },
    async drain() {
      while (inHand.size > 0) await Promise.all(inHand);
    },
  };
}
