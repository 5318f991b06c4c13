import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { confirmingId, customId } from '../../src/discord/custom-id.ts';
import { positionKey } from '../../src/engine/position.ts';
import { setupAt } from '../../src/game/move-log.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { unmarkedPieces } from '../support/playing.ts';
import { ERRANDS } from './errands.ts';
import { playLive, SEARCH } from './live-play.ts';
import { pressesOn, pressOn, tableIn } from './reading.ts';

/** A little slower than the bot's rate limit, in the simulation's time. */
const PACE = { everyMs: 150, burst: 40 };

/** Someone who plays carelessly on a bad connection, and checks each table against those that came before. */
export class SimulatedPlayer {
  /** By id, what they have been shown of each game. */
  games = new Map();
  /** Requests that may yet store something of this player. */
  inDoubt = 0;
  /** Presses that may yet move a card. */
  movesInDoubt = 0;
  /** `asked`, and then `done` if they are told so. */
  forgetting;
  /** By server, what its moderator has been told is done. */
  sanctions = new Map();
  remindedAt = new Set();
  puzzles = { opened: new Set(), shown: new Set(), solved: new Set() };
  /** The last table in Discord, and the last live one. */
  table;
  page;
  #oldPresses = [];
  #restedAt = 0;

  /** Someone who `prefersLive` only deals in Discord. The others play there, and sometimes cross over. */
  constructor(town, random, { prefersLive }) {
    Object.assign(this, { town, random, prefersLive }, town.newcomer());
    this.home = random.pick(town.servers);
    this.server = this.home;
  }

  /** Without a server, in a DM. They play in a channel of their own, so that a refusal there reaches nobody else. */
  at(server, channelId = server && String(BigInt(server.id) + 100n + (BigInt(this.id) % 800n))) {
    return this.town.discord.person({ id: this.id, name: this.name, guildId: server?.id ?? null, channelId });
  }

  ask(send) {
    return this.town.ask(this.at(this.server), send);
  }

  /** Waits until so many more actions would not be too fast. */
  async pace(actions) {
    const { host } = this.town;
    this.#restedAt = Math.max(this.#restedAt, host.now()) + actions * PACE.everyMs;
    while (this.#restedAt - host.now() > PACE.burst * PACE.everyMs) await sleep(50);
  }

  async play() {
    const { town, random } = this;
    // Pictures are the dearest part of a press, and the least of what is checked here.
    if (random() < 0.9) await this.#switchToText();
    while (!town.isOver && !this.forgetting) {
      if (this.table?.status !== 'playing') {
        this.server = random() < 0.7 ? this.home : random.pick([undefined, ...town.servers]);
        await random.weighted(ERRANDS)(this, this.server);
      } else if (this.table.id.revision === 0 && random() < 0.12) await this.#askTheSolver();
      else await (this.prefersLive ? playLive(this) : random.weighted(this.#moves).call(this));
      do await sleep(random() * 100);
      while (!this.prefersLive && town.hasHadEnoughPresses);
    }
  }

  #moves = [
    [30, this.#tap],
    [8, this.#doubleTap],
    [8, this.#crossedTaps],
    [6, this.#stalePress],
    [6, () => this.#pressNamed('undo', 'redo')],
    [2, () => this.#move((person) => person.command('undo'))],
    [1, this.#hint],
    [1, this.#pause],
    [1, () => this.#press(customId('giveUp', this.table.id))],
    [1, this.#walkAway],
    [6, this.#typeWin],
    [2, () => playLive(this)],
  ];

  async #switchToText() {
    const settings = (await this.ask((person) => person.command('freecell settings')))?.message;
    const id = customId('setting', { setting: 'textTable', value: 'true' });
    if (settings) await this.ask((person) => person.send(settings, id));
  }

  #walkAway() {
    this.table = undefined;
  }

  /** Pastes the cards of a fresh deal, which may be a contest's. */
  async #askTheSolver() {
    const { position, message, id } = this.table;
    if (!position || this.recordOf(id.game).servers.size > 0) return;
    const { start, rules } = setupAt(position);
    const answer = await this.ask((person) => person.send(message, customId('verdict', { ...rules, ...start })));
    const yes = answer && pressOn(answer.message, 'verdict');
    const confirmed = yes && (await this.ask((person) => person.send(answer.message, yes.customId)));
    const verdict = (confirmed ?? answer)?.message;
    if (verdict && pressOn(verdict, 'playFrom')) this.town.sightings.ofGame('study', this.id, id.game);
  }

  #someTap() {
    const taps = pressesOn(this.table.message).filter(({ name }) => ['tap', 'correct', 'resume'].includes(name));
    return this.random.pick(taps)?.customId ?? customId('undo', this.table.id);
  }

  async #tap(id = this.#someTap(), pressed = this.table) {
    const wasAlone = this.movesInDoubt === 0;
    const shown = await this.#press(id, pressed);
    if (!wasAlone || shown?.status !== 'playing' || shown.id.game !== pressed.id.game) return;
    if (!shown.position || !shown.moves || !pressed.moves || shown.message.text.includes('out of date')) return;
    expect(shown.moves, `a press applies at most once: ${id}`).toBeLessThanOrEqual(pressed.moves + 1);
  }

  #atOnce(ids) {
    const pressed = this.table;
    return Promise.all(ids.map((id) => sleep(this.random() * 40).then(() => this.#tap(id, pressed))));
  }

  #doubleTap() {
    return this.#atOnce(Array(2).fill(this.#someTap()));
  }

  #crossedTaps() {
    return this.#atOnce([this.#someTap(), this.#someTap()]);
  }

  #stalePress() {
    return this.#press(this.random.pick(this.#oldPresses) ?? this.#someTap());
  }

  #pressNamed(...names) {
    const press = pressOn(this.table.message, this.random.pick(names));
    return press && this.#press(press.customId);
  }

  async #hint() {
    await this.#press(confirmingId(customId('hint', { ...this.table.id, confirmed: true })));
    await this.#pressNamed('playHint', 'playHint', 'rewind');
  }

  async #pause() {
    await this.#press(customId('pause', this.table.id));
    await this.#pressNamed('resume');
  }

  /** Reads the cards off the table, as a player must where a deal's number is secret. */
  async #typeWin() {
    const { position, id } = this.table;
    if (!position) return;
    const { line } = solve(position, SEARCH);
    if (!line) return this.#press(customId(this.random() < 0.8 ? 'rewind' : 'giveUp', { ...id, count: 5000 }));
    for (const piece of unmarkedPieces(formatLine(position, line, true))) {
      const before = this.table;
      const box = await this.ask((person) => person.send(before.message, customId('type', before.id)));
      if (!box?.modal) return box && this.take(box.message);
      const submit = () => this.#move((person) => person.submit(box.modal, piece));
      await Promise.all([submit(), this.random() < 0.2 && submit()]);
      if (this.table.status !== 'playing' || this.table.id.revision !== before.id.revision + 1) return;
    }
  }

  #press(id, { message } = this.table) {
    this.#oldPresses.push(id);
    return this.#move((person) => person.send(message, id));
  }

  /** Makes a request that may move cards, and takes in the table that answers it. */
  async #move(send) {
    const record = this.recordOf(this.table.id.game);
    const known = record.table.id.revision;
    record.servers.add(this.server?.id);
    // `/undo` acts on whichever game is current.
    for (const other of this.games.values()) other.isExact = false;
    const bot = this.town.host.botFor(this.server?.id);
    const answer = await this.ask(send);
    if (!answer) {
      this.movesInDoubt++;
      void bot.ended.finally(() => this.movesInDoubt--).catch(() => {});
    }
    const shown = answer && this.take(answer.message);
    if (shown?.id.game === record.table.id.game) {
      expect(shown.id.revision, 'a move that was shown is saved').toBeGreaterThanOrEqual(known);
    }
    return shown;
  }

  /** The latest table in Discord, the position at each revision, and each server that it may have been played on. */
  recordOf(id) {
    if (!this.games.has(id)) this.games.set(id, { positions: new Map(), servers: new Set() });
    return this.games.get(id);
  }

  noteFinish(id, finish) {
    const record = this.recordOf(id);
    expect(finish, 'a game has one finish').toEqual(record.finish ?? finish);
    record.finish = finish;
  }

  /** Takes in the table that a message shows, if it shows one. */
  take(message) {
    const shown = tableIn(message);
    if (!shown) return undefined;
    const { game: id, revision } = shown.id;
    const record = this.recordOf(id);
    if (shown.position) {
      const key = positionKey(shown.position);
      expect(key, 'a revision has one position').toBe(record.positions.get(revision) ?? key);
      record.positions.set(revision, key);
    }
    if (shown.status !== 'playing') this.noteFinish(id, { status: shown.status, score: shown.score });
    if (revision < record.table?.id.revision) return shown;
    if (id !== this.table?.id.game) this.#oldPresses = [];
    record.table = shown;
    this.table = shown;
    return shown;
  }
}
