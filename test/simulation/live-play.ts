// Playing and watching at the live table. Once a run of moves is acknowledged, the game must stand as was predicted.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { isWon } from '../../src/engine/position.ts';
import { formatLine, formatMove } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { fingerprintOf, positionIn, predict } from '../../src/web/page/prediction.ts';
import { openPage } from './page.ts';

const LONGEST_RUN = 16;
const UNDO = { kind: 'undo', count: 1 };
const move = (word) => ({ kind: 'move', word });

export const SEARCH = { autoPlay: true, budget: 5000 };
export const progressOf = (state) => ({ cards: fingerprintOf(state), moveCount: state.moveCount });

class Sitting {
  /** The rest of a win. */
  #line = [];
  /** Moves that have been acknowledged, which a proxy or a restored tab might send again. */
  #sent = [];
  /** The share of turns that are detours. */
  #detours;
  hasEnded = false;

  constructor(player, page) {
    Object.assign(this, { player, page, town: player.town, random: player.random });
    // A short run needs quick wins, and a long one cheap actions.
    this.#detours = this.town.counts.actions < 3000 ? 0.2 : 0.5;
  }

  async #exchange(requests, onDrop) {
    const { player, page, town } = this;
    const record = player.recordOf(page.table.game.id);
    record.servers.add(player.server?.id);
    record.isExact = false;
    const answers = await page.exchange(requests, onDrop);
    this.hasEnded = !answers;
    const repeats = requests.filter((request) => this.#sent.includes(request)).length;
    if (answers) town.count('replayed', repeats);
    if (answers) for (const what of ['actions', 'liveActions']) town.count(what, requests.length - repeats);
    return answers;
  }

  /** One action by itself, with a yes to any question. */
  async act(action, confirmed) {
    const { page, player } = this;
    this.#line = [];
    // A deal that was cut off may still be under way, and store a game after its player has been forgotten.
    const onDrop = ({ ended }) => {
      player.inDoubt++;
      void ended.finally(() => player.inDoubt--).catch(() => {});
    };
    const [answer] =
      (await this.#exchange([page.request(action, predict(page.table.game, []), confirmed)], onDrop)) ?? [];
    if (answer?.question && !confirmed) await this.act(action, answer.question.id);
  }

  /** The next move of the win, or a detour that comes back to the same cards. */
  #nextActions(state) {
    const [position, luck] = [positionIn(state), this.random()];
    if (luck < this.#detours / 3 && state.turns.length > 0) return [UNDO, { kind: 'redo' }];
    const aside = luck < this.#detours && this.random.pick(legalMoves(position));
    return aside ? [move(formatMove(position, aside)), UNDO] : [move(this.#line.shift())];
  }

  /** Players open differently, so that few wins are copies. */
  #findLine(state) {
    const position = positionIn(state);
    if (state.turns.length < 3 && state.moveCount < 30) {
      const opening = this.random.pick(legalMoves(position));
      return opening ? [formatMove(position, opening)] : [];
    }
    return formatLine(position, solve(position, SEARCH).line ?? [], true);
  }

  async playSomeMoves() {
    const { page, player, random } = this;
    const { game } = page.table;
    let state = predict(game, []);
    if (this.#line.length === 0) this.#line = this.#findLine(state);
    if (this.#line.length === 0) {
      const goesBack = state.turns.length > 0 && state.moveCount < 30;
      return this.act(goesBack ? { kind: 'undo', count: state.turns.length } : { kind: 'giveUp' });
    }

    const [made, requests] = [[], []];
    for (const length = 1 + random.below(LONGEST_RUN); made.length < length && this.#line.length > 0; ) {
      for (const action of this.#nextActions(state)) {
        if (isWon(positionIn(state))) break;
        made.push(page.request(action, state));
        requests.push(made.at(-1));
        state = predict(game, made);
      }
      if (isWon(positionIn(state))) this.#line = [];
      // A repeat that fits the cards is the hardest kind to know for one.
      const fitting = this.#sent.filter(({ seen }) => seen === fingerprintOf(state));
      if (this.#sent.length > 0 && random() < (fitting.length > 0 ? 0.7 : 0.02)) {
        requests.push(random.pick(fitting.length > 0 ? fitting : this.#sent));
      }
    }

    const wasAlone = player.movesInDoubt === 0;
    page.gamesShown = new Set([game.id]);
    const answers = await this.#exchange(requests);
    this.#sent = [...this.#sent.slice(-30), ...made];
    if (!answers) return;
    // A press in Discord that was answered late can move the cards, or bring up another game.
    if (!wasAlone || page.gamesShown.size > 1) {
      this.#line = [];
      return this.town.count('crossedRuns');
    }
    const refusals = answers.flatMap(({ refusal }, at) => (made.includes(requests[at]) && refusal) || []);
    expect(
      { ...progressOf(predict(page.table.game, [])), refusals },
      `each acknowledged move in ${game.id} was applied once`,
    ).toEqual({ ...progressOf(state), refusals: [] });
    Object.assign(player.recordOf(game.id), { acknowledged: progressOf(state), isExact: true });
  }

  async takeTurn() {
    const { page, player, random, town } = this;
    const { id, status, score } = page.table.game;
    const luck = random();
    if (status === 'paused') return this.act({ kind: 'resume' });
    if (status === 'playing') {
      if (luck < 0.01) return this.act({ kind: random.pick(['hint', 'hint', 'giveUp', 'pause', 'restart']) });
      this.hasEnded = luck < 0.013;
      return this.hasEnded || this.playSomeMoves();
    }
    if (!player.recordOf(id).finish && status === 'won') town.count('wonLive');
    player.noteFinish(id, { status, score });
    this.hasEnded = luck < 0.5;
    return this.hasEnded || this.act({ kind: random.pick(['newDeal', 'nextDeal', 'daily']) });
  }
}

/** Takes the game on a Discord table to the live table, and perhaps plays some more there. */
export async function playLive(player) {
  const { message, id } = player.table;
  const page = await openPage(player, message, id);
  if (!page) return;
  player.page = page;
  const sitting = new Sitting(player, page);
  const isGame = () => page.table.game && !page.table.game.goal;
  while (!sitting.hasEnded && !player.town.isOver && isGame()) await sitting.takeTurn();
  page.close();
  player.table = undefined;
}

/** Asks to watch anyone's game, private or not, and tries to make a move in it. */
export async function watch(player, server) {
  const { town, random } = player;
  const isPlaying = (other) => other !== player && other.table && other.server === server;
  const table = server && random.pick([...town.players.values()].filter(isPlaying))?.table;
  const page = table && (await openPage(player, table.message, table.id));
  if (!page) return;
  await sleep(random() * 1000);
  const [answer] = (await page.exchange([page.request(UNDO, page.table.game && predict(page.table.game, []))])) ?? [];
  if (answer) expect(answer.refusal, 'a watcher cannot move').toContain('You are watching');
  page.close();
}
