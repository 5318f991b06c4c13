import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { customId, isOnTable, parseCustomId } from '../../src/discord/custom-id.ts';
import { altText, isWon } from '../support/playing.ts';
import { WINNING_LINES } from '../support/winning-lines.ts';

/** How long a player waits for a bot that deferred, and may since have been killed. */
const PATIENCE_MS = 6000;

const tableIdOf = (message) =>
  message.buttons.map((button) => parseCustomId(button.customId)).find((press) => press && isOnTable(press))?.fields;

/** Someone who plays carelessly on a bad connection, and checks everything they are shown against the bot's promises. */
export class SimulatedPlayer {
  /** By game id: the highest revision shown, and the position shown at each. */
  games = new Map();
  /** By game id, the score shown. */
  wins = new Map();
  #table;
  #line;
  #oldPresses = [];
  /** Distinct presses that could still change the game, by custom id and text. */
  #unspent = new Map();
  #revision = 0;

  constructor(person, random, count) {
    Object.assign(this, { person, random, count });
  }

  async playUntil(isOver) {
    while (!isOver()) {
      if (this.#table && !isWon(this.#table)) {
        await this.#pick([
          this.#tap,
          this.#tap,
          this.#doubleTap,
          this.#crossedTaps,
          this.#stalePress,
          this.#undo,
          this.#hint,
          this.#typeWin,
        ]).call(this);
      } else {
        await this.#deal();
      }
      await sleep(this.random() * 200);
    }
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  async #deal() {
    const { deal, cells, line } = this.#pick(WINNING_LINES);
    const { message } =
      (await this.#ask(this.person.command('freecell deal', { number: deal, cells, private: true }))) ?? {};
    const id = message && tableIdOf(message);
    if (!id) return;
    [this.#table, this.#line, this.#revision, this.#oldPresses] = [message, line, id.revision, []];
    this.#unspent.clear();
    this.#see(message, 0);
  }

  #taps() {
    return this.#table.buttons.map((button) => button.customId).filter((id) => /^1:(tap|correct|redo):/.test(id));
  }

  #tap() {
    return this.#press(this.#pick(this.#taps()));
  }

  #doubleTap() {
    const id = this.#pick(this.#taps());
    return Promise.all([this.#press(id), sleep(this.random() * 40).then(() => this.#press(id))]);
  }

  /** Two taps on one table, which reach the bot in either order. */
  #crossedTaps() {
    const ids = [this.#pick(this.#taps()), this.#pick(this.#taps())];
    return Promise.all(ids.map((id) => sleep(this.random() * 40).then(() => this.#press(id))));
  }

  #stalePress() {
    return this.#press(this.#pick(this.#oldPresses));
  }

  #undo() {
    return this.#press(customId('undo', tableIdOf(this.#table)));
  }

  async #hint() {
    await this.#press(customId('hint', { ...tableIdOf(this.#table), confirmed: false }));
    await this.#press(this.#table.buttons.find(({ label }) => label === 'Play hint')?.customId);
  }

  async #typeWin() {
    await this.#press(customId('rewind', { ...tableIdOf(this.#table), count: 5000 }));
    if (isWon(this.#table)) return;
    const { modal } = (await this.#ask(this.person.press(this.#table, 'Type'))) ?? {};
    const submit = () => this.#send(modal.customId, () => this.person.submit(modal, this.#line));
    if (modal) await Promise.all([submit(), this.random() < 0.5 && submit()]);
  }

  async #press(id) {
    if (!id) return;
    this.#oldPresses.push(id);
    await this.#send(id, () => this.person.send(this.#table, id));
  }

  async #send(id, send) {
    const { game, revision } = parseCustomId(id).fields;
    const known = this.games.get(game).revision;
    if (!this.#unspent.has(id)) this.#unspent.set(id, revision);
    const answer = await this.#ask(send());
    if (answer) this.#see(answer.message, known);
  }

  async #ask(pending) {
    const answer = await Promise.race([pending.catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]);
    this.count(!answer ? 'unanswered' : answer.deferred ? 'deferred' : 'answered');
    if (answer?.message.text.includes('database is not answering')) this.count('databaseFailure');
    if (answer?.message.text.includes('went wrong')) this.count('workerDeath');
    if (answer?.message.text.includes('out of date')) this.count('stale');
    return answer;
  }

  #see(message, knownWhenAsked) {
    const id = tableIdOf(message);
    if (!id) return;
    const game = this.games.get(id.game) ?? { revision: 0, positions: new Map() };
    this.games.set(id.game, game);
    expect(id.revision, 'a move that was shown is saved').toBeGreaterThanOrEqual(knownWhenAsked);
    expect(altText(message), 'a revision has one position').toBe(game.positions.get(id.revision) ?? altText(message));
    game.positions.set(id.revision, altText(message));
    game.revision = Math.max(game.revision, id.revision);
    if (isWon(message)) this.wins.set(id.game, Number(/Score (\d+)/.exec(message.text)[1]));

    if (id.revision < this.#revision) return;
    this.#spendPresses(id.revision);
    this.#table = message;
  }

  /** Each change needs a press of its own, made on that revision or, for a tap, on the one before. */
  #spendPresses(reached) {
    for (; this.#revision < reached; this.#revision++) {
      const madeOn = (revision, isTap) =>
        [...this.#unspent].find(([id, at]) => at === revision && id.startsWith('1:tap') === isTap);
      // Spend first whichever would be of no use later.
      const [id] =
        madeOn(this.#revision, false) ?? madeOn(this.#revision - 1, true) ?? madeOn(this.#revision, true) ?? [];
      expect(id, 'a press applies at most once').toBeDefined();
      this.#unspent.set(id, undefined);
    }
  }
}
