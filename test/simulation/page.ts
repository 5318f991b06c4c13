// The live table's page without a browser, on a line that drops. It reconnects to either process.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { customId } from '../../src/discord/custom-id.ts';
import { DAY_MS } from '../../src/game/calendar.ts';
import { fingerprintOf } from '../../src/web/page/prediction.ts';
import { CLOSE_CODES } from '../../src/web/protocol.ts';
import { postSession } from '../web/socket.ts';
import { CLOCK_ERROR_MS } from './clocks.ts';
import { ORIGIN } from './host.ts';

async function anyBot({ town, random }) {
  const { bots } = town.host;
  while (!bots.some(({ port }) => port)) await Promise.race(bots.map(({ up }) => up));
  return random.pick(bots.filter(({ port }) => port));
}

/** Asks in Discord for a link to a game, and opens it. Gives nothing if any step is refused or lost. */
export async function openPage(player, message, { owner, game }) {
  const id = customId('live', { of: owner, game, inBrowser: true });
  const answer = await player.ask((person) => person.send(message, id));
  const url = answer?.message.buttons.find((button) => button.url)?.url;
  if (!url) return undefined;
  const { port } = await anyBot(player);
  const lastsUntil = player.town.host.now() + DAY_MS - CLOCK_ERROR_MS;
  const grant = await postSession(port, { link: new URL(url).hash.slice(1) }, { origin: ORIGIN })
    .then((response) => response.json())
    .catch(() => undefined);
  const page = grant && new Page(player, grant.session, owner, lastsUntil);
  return (await page?.connect()) ? page : undefined;
}

class Page {
  /** The last one that it was sent. */
  table;
  /** Each game that it has been shown since this was last cleared. */
  gamesShown = new Set();
  #id;
  #sequence = 0;
  #socket;
  #messages;
  #closeCode;
  #bot;

  constructor(player, session, owner, lastsUntil) {
    Object.assign(this, { player, session, owner, lastsUntil });
    this.#id = session.split('-')[1].slice(0, 12);
  }

  /** False once the session has ended. */
  async connect() {
    for (let tries = 0; this.#closeCode !== CLOSE_CODES.sessionEnded; tries++) {
      expect(tries, 'a page can reconnect').toBeLessThan(200);
      await sleep(tries * 20);
      this.#bot = await anyBot(this.player);
      const socket = new WebSocket(`ws://127.0.0.1:${this.#bot.port}/socket`, { origin: ORIGIN });
      socket.once('open', () => socket.send(JSON.stringify({ type: 'hello', session: this.session })));
      socket.once('close', (code) => {
        if (socket === this.#socket) this.#closeCode = code;
      });
      socket.on('error', () => {});
      this.#socket = socket;
      this.#messages = on(socket, 'message', { close: ['close'] });
      if (await this.next('welcome')) return true;
    }
    const { forgetting, town } = this.player;
    if (!forgetting) expect(town.host.now(), 'a session lasts a day').toBeGreaterThan(this.lastsUntil);
    return false;
  }

  close() {
    this.#socket.terminate();
  }

  /** The next message of a type, or nothing if the socket closes first. */
  async next(type) {
    for (;;) {
      const { value: [data] = [] } = await this.#messages.next().catch(() => ({}));
      if (!data) return undefined;
      const message = JSON.parse(data);
      if (message.table) this.#show(message.table);
      if (message.type === type) return message;
    }
  }

  #show(table) {
    this.table = table;
    this.gamesShown.add(table.game?.id);
    this.player.town.sightings.onLiveTable(table, this.player, this.owner);
  }

  /** An action on the cards as `state` predicts them. */
  request(action, state, confirmed) {
    const [game, seen] = [this.table.game?.id, state && fingerprintOf(state)];
    return { type: 'action', page: this.#id, sequence: ++this.#sequence, game, seen, action, confirmed };
  }

  /** Sends requests without waiting, and again after each drop. Gives their answers, unless the session ends. */
  async exchange(requests, onDrop) {
    const { town, random } = this.player;
    const answers = [];
    while (answers.length < requests.length) {
      const socket = this.#socket;
      await this.player.pace(requests.length - answers.length);
      for (const request of requests.slice(answers.length)) socket.send(JSON.stringify(request), () => {});
      if (!town.isOver && random() < 0.05) setTimeout(() => socket.terminate(), random() * 30);
      for (let done; answers.length < requests.length; answers.push(done)) {
        done = await this.next('done');
        if (!done) break;
        expect(done.sequence, 'actions are answered in order').toBe(requests[answers.length].sequence);
      }
      if (answers.length === requests.length) break;
      town.count('droppedSockets');
      onDrop?.(this.#bot);
      if (!(await this.connect())) return undefined;
    }
    return answers;
  }
}
