// The page's one state: the server's last table, and the prediction on top of it. Every change is drawn from here.
import { cardOf, KING } from '../../engine/cards.ts';
import { type Move, movedCards } from '../../engine/moves.ts';
import { cardsHome, isWon, type Position } from '../../engine/position.ts';
import { formatMove, parseMove } from '../../notation/standard.ts';
import {
  type ActionRequest,
  type LiveTable,
  MAX_PENDING,
  type Outcome,
  type PageAction,
  type PageWords,
} from '../protocol.ts';
import { Board } from './board.ts';
import type { Connection } from './connection.ts';
import { ask } from './dialogs.ts';
import { afterFrame, wantsMotion } from './dom.ts';
import { Frame } from './frame.ts';
import { asCorrection } from './gestures.ts';
import { fingerprintOf, finishOf, type Prediction, positionIn, predict } from './prediction.ts';
import { sounds } from './sound.ts';
import { describeTurn, fill } from './words.ts';

/** Play goes on while these are on their way. Any other action may bring different cards. */
const PLAY_ACTIONS: readonly PageAction['kind'][] = ['move', 'correct', 'undo', 'redo', 'finish', 'hint'];
const POINTS_PER_CARD = 10;

export class Table {
  readonly words: PageWords;
  readonly board: Board;
  readonly frame: Frame;
  /** Called when the cards have moved, whoever moved them. */
  onCardsMoved = (): void => {};
  readonly #connection: Connection;
  #saved: LiveTable;
  #shown: Prediction | undefined;
  /** A refusal or other remark. It stays until the next action. */
  #remark: string | undefined;
  #lastWasTap = false;
  /** When the last card in flight will have landed. */
  #landsAt = 0;
  #nextSound = 0;
  #celebration: number | undefined;
  #hasCelebrated = false;

  constructor(words: PageWords, connection: Connection, saved: LiveTable) {
    this.words = words;
    this.#connection = connection;
    this.#saved = saved;
    this.board = new Board(words);
    this.frame = new Frame(words, this.board, (action) => this.act(action));
  }

  /** The position, if the player may move in it. */
  get playable(): Position | undefined {
    const { game, watching } = this.#saved;
    const position = this.#shown && positionIn(this.#shown);
    return position && this.#takesActions && !watching && game?.status === 'playing' && !isWon(position)
      ? position
      : undefined;
  }

  get saved(): LiveTable {
    return this.#saved;
  }

  /** `request` is this page's action that the table answers, if it answers one. */
  receive({ table, refusal, question, warning }: Outcome, request?: ActionRequest): void {
    const before = this.#shown;
    if (table.game?.id !== this.#saved.game?.id || table.game?.status !== this.#saved.game?.status)
      this.#remark = undefined;
    this.#saved = table;
    this.frame.setClock(table.game);
    // The actions that followed a refused one are refused too, and the first reason is the one to show.
    if (refusal && !this.#remark) this.refuse(refusal);
    this.#remark = warning ?? this.#remark;
    this.draw();
    const after = this.#shown;
    const hasMoved = before && after?.game === before.game && fingerprintOf(after) !== fingerprintOf(before);
    if (hasMoved) this.#lastWasTap = false;
    if (hasMoved && !request && !table.watching) this.#say(this.words.movedElsewhere);
    if (request && question) ask(question, () => this.#send({ ...request, confirmed: question.id }));
  }

  move(move: Move, isTap = false): void {
    const position = this.playable;
    if (!position) return;
    const last = this.#shown?.turns.at(-1);
    const canCorrect = this.#lastWasTap && (!this.#isCurrent || this.#saved.game?.canCorrect);
    const correction = last && canCorrect && asCorrection(last, move);
    if (correction) this.act({ kind: 'correct', word: formatMove(last.before, correction) });
    else this.act({ kind: 'move', word: formatMove(position, move) });
    this.#lastWasTap = isTap;
  }

  act(action: PageAction): void {
    if (this.#saved.watching || !this.#allows(action)) return;
    this.#lastWasTap = false;
    this.#send({ game: this.#saved.game?.id, seen: this.#shown && fingerprintOf(this.#shown), action });
  }

  refuse(sentence: string): void {
    sounds.refuse();
    this.#say(sentence);
  }

  draw(): void {
    const [before, after] = this.#predict();
    // The frame goes first, as a lesson's sentence takes room from the board.
    this.#drawFrame();
    if (before?.game !== after?.game) this.#replaceCards(after);
    else this.#moveCards(before, after);
    this.#drawMarks();
    this.#drawPanel();
  }

  #predict(): [before: Prediction | undefined, after: Prediction | undefined] {
    const [{ game }, before] = [this.#saved, this.#shown];
    this.#shown = game && predict(game, this.#connection.pending, before);
    return [before, this.#shown];
  }

  #allows({ kind }: PageAction): boolean {
    const { pending } = this.#connection;
    if (kind === 'undo' && !this.#shown?.turns.length) return false;
    if (kind === 'redo' && !this.#shown?.undone.length) return false;
    if (kind === 'hint' && pending.some(({ action }) => action.kind === 'hint')) return false;
    if (PLAY_ACTIONS.includes(kind)) return this.playable !== undefined;
    return this.#takesActions;
  }

  get #takesActions(): boolean {
    const { pending } = this.#connection;
    return pending.length < MAX_PENDING && pending.every(({ action }) => PLAY_ACTIONS.includes(action.kind));
  }

  #send(request: Parameters<Connection['send']>[0]): void {
    this.#remark = undefined;
    this.#connection.send(request);
    this.#moveCards(...this.#predict());
    afterFrame(() => this.draw());
  }

  #say(sentence: string): void {
    this.#remark = sentence;
    this.#drawFrame();
  }

  #replaceCards(state: Prediction | undefined): void {
    clearTimeout(this.#celebration);
    this.#celebration = undefined;
    this.#hasCelebrated = false;
    this.#landsAt = 0;
    this.#lastWasTap = false;
    if (state) this.board.deal(positionIn(state));
    else this.board.clear();
    this.onCardsMoved();
  }

  #moveCards(before: Prediction | undefined, after: Prediction | undefined): void {
    if (!before || !after || fingerprintOf(before) === fingerprintOf(after)) return;
    const firstNew = after.turns.findIndex((turn, index) => turn !== before.turns[index]);
    const turns = firstNew < 0 ? [] : after.turns.slice(firstNew);
    const landings = this.board.show(positionIn(after), turns);
    this.#landsAt = performance.now() + (wantsMotion() ? Math.max(0, ...landings) : 0);
    const last = turns.at(-1);
    this.onCardsMoved();
    afterFrame(() => this.frame.announce(last ? describeTurn(this.words, last) : this.words.undid));
    // A hidden page draws no frames, and would sound all the moves made elsewhere at once when it is shown again.
    cancelAnimationFrame(this.#nextSound);
    this.#nextSound = afterFrame(() => {
      sounds[last ? 'move' : 'undo']();
      sounds.home(landings);
    });
  }

  /** What the server said of its position is not shown on a later one. */
  get #isCurrent(): boolean {
    return this.#connection.pending.every(({ action }) => action.kind === 'hint');
  }

  #drawMarks(): void {
    const game = this.#isCurrent ? this.#saved.game : undefined;
    const position = this.#shown && positionIn(this.#shown);
    const hint = position && game?.hint ? parseMove(position, game.hint) : undefined;
    this.board.mark('due', position?.home.flatMap((rank, suit) => (rank < KING ? cardOf(rank + 1, suit) : [])) ?? []);
    this.board.mark('hinted', position && hint ? movedCards(position, hint) : []);
    this.board.mark('marked', [], hint ? [hint.to] : game?.goal?.marked);
  }

  #message(): string | undefined {
    const { pending, isOnline } = this.#connection;
    if (pending.length >= MAX_PENDING) return fill(this.words.waiting, { count: pending.length });
    if (this.#remark) return this.#remark;
    if (!isOnline) return this.words.reconnecting;
    if (pending.length > 0) return this.#isCurrent ? this.words.searching : undefined;
    const isFresh = this.playable && this.#shown?.moveCount === 0 && !this.#saved.game?.goal;
    return this.#saved.message ?? (isFresh ? this.words.howToMove : undefined);
  }

  #drawFrame(): void {
    const [saved, shown] = [this.#saved, this.#shown];
    const playing = this.playable && shown;
    const canFinish = playing && !saved.game?.goal && finishOf(playing);
    const finish = { label: this.words.finish, action: { kind: 'finish' }, primary: true } as const;
    const isOver = !shown || saved.game?.status !== 'playing';
    this.frame.draw(saved, {
      moveCount: shown?.moveCount ?? saved.game?.moveCount ?? 0,
      score: isOver ? (saved.game?.score ?? 0) : POINTS_PER_CARD * cardsHome(positionIn(shown)),
      canUndo: Boolean(playing?.turns.length),
      canRedo: Boolean(playing?.undone.length),
      message: this.#message(),
      buttons: [...(this.#isCurrent || saved.game?.goal ? saved.buttons : []), ...(canFinish ? [finish] : [])],
    });
  }

  /** A win is shown once the server has confirmed it and the last card has landed. */
  #drawPanel(): void {
    const { game, panel } = this.#saved;
    const isWin = game?.status === 'won';
    this.frame.showPanel(isWin && !this.#hasCelebrated ? undefined : panel);
    if (!isWin || this.#celebration !== undefined) return;
    this.#celebration = setTimeout(() => {
      this.#hasCelebrated = true;
      if (this.#shown && isWon(positionIn(this.#shown))) this.board.celebrate();
      afterFrame(() => {
        sounds.win();
        this.#drawPanel();
      });
    }, this.#landsAt - performance.now());
  }
}
