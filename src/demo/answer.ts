import type { Activity } from './activities.ts';
import type { Message } from './message.ts';
import type { Choice, ModalPayload } from './schemas.ts';

/** Discord would wait a quarter of an hour for an edit or a follow-up, which is no use to a test. */
const TIMEOUT_MS = 30_000;

export interface Modal {
  customId: string;
  title: string;
  components: ModalPayload['components'];
  /** The message whose button opened it. */
  message?: Message;
}

/** What a person first sees in answer to an interaction. */
export interface FirstAnswer {
  interactionId: string;
  kind: 'reply' | 'update' | 'modal' | 'choices' | 'followUp' | 'activity';
  deferred: boolean;
  /** With a modal, choices or an Activity, the message that was pressed, or a blank one after a command. */
  message: Message;
  modal?: Modal;
  choices?: Choice[];
  activity?: Activity;
}

export interface Answer extends FirstAnswer {
  /** The follow-ups after the first answer. It fills as they come. */
  followUps: Message[];
  /** Each call gives the next one in turn, whether or not it has already come. */
  nextFollowUp(): Promise<Message>;
  nextEdit(): Promise<Message>;
}

/** Hands over items in order, whether they come before or after they are asked for. */
class AsyncQueue<Item> {
  readonly #what: string;
  readonly #items: Item[] = [];
  readonly #waiting = new Set<{ resolve(item: Item): void; reject(reason: Error): void }>();

  constructor(what: string) {
    this.#what = what;
  }

  put(item: Item): void {
    const [first] = this.#waiting;
    if (!first) {
      this.#items.push(item);
      return;
    }
    this.#waiting.delete(first);
    first.resolve(item);
  }

  /** Rejects every call of `next` that is waiting. */
  fail(reason: Error): void {
    for (const { reject } of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  async next(): Promise<Item> {
    const ready = this.#items.shift();
    if (ready) return ready;
    const giveUp = () => this.fail(new Error(`No ${this.#what} came in ${TIMEOUT_MS / 1000} s`));
    const timer = setTimeout(giveUp, TIMEOUT_MS).unref();
    try {
      return await new Promise<Item>((resolve, reject) => this.#waiting.add({ resolve, reject }));
    } finally {
      clearTimeout(timer);
    }
  }
}

/** The person's side of one interaction. It does not keep the first answer, so that a long run can free its picture. */
export class Inbox {
  readonly #first = new AsyncQueue<FirstAnswer>('answer after the defer');
  readonly #followUps = new AsyncQueue<Message>('follow-up');
  readonly #edits = new AsyncQueue<Message>('edit');
  readonly #allFollowUps: Message[] = [];
  #answered = false;

  async answer(): Promise<Answer> {
    return {
      ...(await this.#first.next()),
      followUps: this.#allFollowUps,
      nextFollowUp: () => this.#followUps.next(),
      nextEdit: () => this.#edits.next(),
    };
  }

  deliver(answer: FirstAnswer): void {
    if (!this.#answered) {
      this.#answered = true;
      this.#first.put(answer);
    } else if (answer.kind === 'followUp') {
      this.#allFollowUps.push(answer.message);
      this.#followUps.put(answer.message);
    } else {
      this.#edits.put(answer.message);
    }
  }

  fail(reason: Error): void {
    for (const queue of [this.#first, this.#followUps, this.#edits]) queue.fail(reason);
  }
}
