// The servers and people of one run, and all that they have asked for.
import { setTimeout as sleep } from 'node:timers/promises';
import { SimulatedPlayer } from './player.ts';
import { seededRandom } from './random.mjs';
import { contestOf, idOf, nameOf } from './reading.ts';

/** How long someone waits for a bot that has deferred. */
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 300_000;

/** The first two keep their hour, and are on different shards. The last has set nothing up. */
const SERVERS = [
  { steady: true, hour: 2, timezone: 'America/Chicago' },
  { steady: true, hour: 18, timezone: 'Asia/Kolkata' },
  { restless: true, hour: 0, timezone: 'Pacific/Auckland' },
  {},
];

const TROUBLES = {
  databaseFailure: 'database is not answering',
  workerDeath: 'went wrong on my side',
  busy: 'too busy just now',
  stale: 'out of date',
};

const isBusy = ({ message }) => message?.text.includes(TROUBLES.busy);

export class Town {
  counts = { actions: 0 };
  /** By id. Those who have left too. */
  players = new Map();
  /** Cards and results by id, oldest first. The local Discord keeps only the latest few thousand answers. */
  contestMessages = new Map();
  isOver = false;
  #serial = 0;

  constructor(discord, host, sightings) {
    Object.assign(this, { discord, host, sightings });
    this.servers = SERVERS.map((server, at) => {
      const id = (190_000_000_000n + BigInt(at)) << 22n;
      const moderator = discord.person({ ...this.newcomer(), guildId: String(id), manageServer: true });
      return { ...server, id: String(id), postChannel: String(id + 1n), moderator };
    });
  }

  newcomer() {
    const serial = ++this.#serial;
    return { id: idOf(serial), name: nameOf(serial) };
  }

  count(what, by = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  /** A press costs many times what a live move does, so a long run has few. */
  get hasHadEnoughPresses() {
    return !this.isOver && this.counts.presses > 1000 + this.counts.actions / 12;
  }

  staying(server) {
    return [...this.players.values()].filter(({ home, forgetting }) => home === server && !forgetting);
  }

  /** One player after another, as each asks to be forgotten. */
  async keepSeatFilled(seat, habits) {
    for (let turn = 0; !this.isOver; turn++) {
      const player = new SimulatedPlayer(this, seededRandom(`${this.host.seed} seat ${seat} ${turn}`), habits);
      this.players.set(player.id, player);
      await player.play();
    }
  }

  /**
   * Has `person` do something in Discord, and gives the answer if one comes. Until it does or the process dies, the
   * request may yet store something of that person and of the `others` whom it names.
   */
  async ask(person, send, others = []) {
    const named = [this.players.get(person.id) ?? [], others].flat();
    for (const player of named) player.inDoubt++;
    const bot = this.host.botFor(person.guildId);
    await bot.up;
    const { ended } = bot;
    const patience = new AbortController();
    const gaveUp = sleep(PATIENCE_MS, undefined, patience).catch(() => undefined);
    const answer = await Promise.race([send(person).catch(ifUnanswered), gaveUp, ended.then(() => undefined)]);
    patience.abort();

    if (answer === NOT_CONNECTED) await sleep(100);
    else this.#note(answer);
    const clear = () => named.map((player) => player.inDoubt--);
    if (answer) clear();
    else void ended.then(clear, clear);
    // On a slow machine, asking again at once would keep the bot busy for good.
    if (!answer || isBusy(answer)) await sleep(1000);
    return answer === NOT_CONNECTED ? undefined : answer;
  }

  #note(answer) {
    this.count(!answer ? 'unanswered' : answer.deferred ? 'deferred' : 'answered');
    if (!answer) return;
    if (!this.isOver && !isBusy(answer)) for (const what of ['actions', 'presses']) this.count(what);
    this.sightings.inMessage(answer.message);
    for (const [trouble, words] of Object.entries(TROUBLES)) {
      if (answer.message.text.includes(words)) this.count(trouble);
    }
  }

  /** Asks again until the answer says these words. */
  async insist(person, send, words, others) {
    for (const deadline = performance.now() + LONGEST_WAIT_MS; ; await sleep(100)) {
      const answer = await this.ask(person, send, others);
      if (answer?.message.text.includes(words)) return answer;
      if (performance.now() > deadline) throw new Error(`No answer said "${words}". The last: ${answer?.message.text}`);
    }
  }

  noteContestMessages() {
    for (const message of this.servers.flatMap(({ id }) => this.publicIn(id)).filter(contestOf)) {
      this.contestMessages.set(message.id, message);
    }
  }

  /** Oldest first. Cards are in the channel that shares its server's id. */
  publicIn(channel) {
    return this.discord.messages(channel).filter((message) => !message.private);
  }
}

/** It reached no bot, and so tested nothing. */
const NOT_CONNECTED = Symbol('not connected');

/** Any other rejection is a mistake in the simulation. */
export function ifUnanswered(error) {
  if (error.message.includes('No bot is connected')) return NOT_CONNECTED;
  if (!/no answer within|refused:|came in \d+ s|was closed/.test(error.message)) throw error;
  return undefined;
}
