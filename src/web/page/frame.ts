// Everything around the cards: the title, the figures, the tools, the message line and the result.
import { TABLE_COLOURS } from '../../render/colours.ts';
import type { Button, LiveGame, LiveTable, PageAction, PageWords, Panel } from '../protocol.ts';
import type { Board } from './board.ts';
import { showKeys, showMenu } from './dialogs.ts';
import { button, element, icon, setText } from './dom.ts';
import { spoken } from './words.ts';

const ICONS = {
  undo: 'M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm16 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  hint: 'M9.5 21h5M9 17.5c0-3.5-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 8Z',
  pause: 'M8 5v14m8-14v14',
  keys: 'M3 6h18v12H3Zm4 4h0m3.3 0h0m3.4 0h0m3.3 0h0M8 14h8',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

/** What the page knows sooner than the server. */
export interface Predicted {
  readonly moveCount: number;
  readonly score: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly message?: string;
  readonly buttons: readonly Button[];
}

export class Frame {
  readonly node: HTMLElement;
  readonly #words: PageWords;
  readonly #board: Board;
  readonly #act: (action: PageAction) => void;
  readonly #title = element('h1');
  readonly #subtitle = element('p');
  readonly #figures = { moves: element('dd'), time: element('dd'), score: element('dd') };
  readonly #tools: Readonly<Record<keyof typeof ICONS, HTMLButtonElement>>;
  readonly #goal = element('p', { class: 'goal', 'aria-live': 'polite' });
  readonly #message = element('p');
  readonly #buttons = element('div', { class: 'buttons' });
  readonly #panel = element('section', { class: 'panel sheet', tabindex: '-1', hidden: '' });
  readonly #announcer = element('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });
  /** What each part was last drawn from. Drawing a part again would take the focus from its buttons. */
  readonly #drawn = new Map<string, string>();
  #menu: readonly Button[] = [];
  #offered: readonly Button[] = [];
  #clock = { elapsedMs: 0, clockRunsMs: 0, setAt: 0 };

  constructor(words: PageWords, board: Board, act: (action: PageAction) => void) {
    this.#words = words;
    this.#board = board;
    this.#act = act;
    const tool = (name: keyof typeof ICONS, onClick: () => void) =>
      button(`tool ${name}-tool`, onClick, icon(ICONS[name]), element('span', {}, words[name]));
    this.#tools = {
      undo: tool('undo', () => act({ kind: 'undo', count: 1 })),
      redo: tool('redo', () => act({ kind: 'redo' })),
      hint: tool('hint', () => act({ kind: 'hint' })),
      pause: tool('pause', () => act({ kind: 'pause' })),
      keys: tool('keys', () => showKeys(words)),
      menu: tool('menu', () => showMenu(words, this.#menu, act)),
    };
    const figures = (['moves', 'time', 'score'] as const).map((name) =>
      element('div', {}, element('dt', {}, words[name]), this.#figures[name]),
    );
    this.node = element(
      'main',
      { class: 'table' },
      element('div', { class: 'title' }, this.#title, this.#subtitle),
      element('dl', { class: 'figures' }, ...figures),
      this.#goal,
      board.node,
      this.#panel,
      element('div', { class: 'message' }, this.#message, this.#buttons),
      element('div', { class: 'tools' }, ...Object.values(this.#tools)),
      this.#announcer,
    );
    setInterval(() => this.#drawClock(), 250);
  }

  draw({ title, subtitle = '', look, watching, game, menu }: LiveTable, predicted: Predicted): void {
    const { message = '', buttons } = predicted;
    const isPlaying = game?.status === 'playing' && !watching;
    this.#menu = menu;
    this.#offered = buttons;
    if (this.#hasChanged('look', look)) {
      applyTheme(look.theme);
      this.#board.setLook(look);
    }
    if (this.#hasChanged('title', title)) document.title = title;
    this.node.classList.toggle('no-figures', !game || game.goal !== undefined);
    this.node.classList.toggle('watching', watching);
    setText(this.#title, title);
    setText(this.#subtitle, subtitle);
    setText(this.#goal, game?.goal?.sentence ?? '');
    setText(this.#figures.moves, String(predicted.moveCount));
    setText(this.#figures.score, String(predicted.score));
    this.#tools.undo.disabled = !predicted.canUndo;
    this.#tools.redo.disabled = !predicted.canRedo;
    this.#tools.hint.disabled = !isPlaying || !game.canHint;
    this.#tools.pause.disabled = !isPlaying || !game.canPause;
    if (this.#hasChanged('message', message)) {
      setText(this.#message, message);
      if (message) this.announce(message);
    }
    if (this.#hasChanged('buttons', buttons)) this.#buttons.replaceChildren(...this.#render(buttons));
  }

  showPanel(panel: Panel | undefined): void {
    if (!this.#hasChanged('panel', panel ?? null)) return;
    this.#panel.hidden = !panel;
    if (!panel) {
      this.#panel.replaceChildren();
      return;
    }
    this.#panel.setAttribute('aria-label', panel.heading);
    this.#panel.replaceChildren(
      element('h2', {}, panel.heading),
      ...(panel.score ? [element('p', { class: 'score' }, panel.score)] : []),
      ...panel.lines.map((line) => element('p', {}, line)),
      element('div', { class: 'buttons' }, ...this.#render(panel.buttons)),
    );
    this.#panel.focus({ preventScroll: true });
    this.announce([panel.score ?? [], panel.lines].flat().join('. '));
  }

  /** Presses one of the buttons beside the message, if it is there. */
  press(kind: PageAction['kind']): void {
    const offered = this.#offered.find(({ action }) => action.kind === kind);
    if (offered) this.#act(offered.action);
  }

  /** For a screen reader. */
  announce(sentence: string): void {
    this.#announcer.append(element('p', {}, spoken(this.#words, sentence)));
    if (this.#announcer.childElementCount > 3) this.#announcer.firstElementChild?.remove();
  }

  setClock(game: LiveGame | undefined): void {
    this.#clock = { elapsedMs: game?.elapsedMs ?? 0, clockRunsMs: game?.clockRunsMs ?? 0, setAt: performance.now() };
    this.#drawClock();
  }

  #drawClock(): void {
    const { elapsedMs, clockRunsMs, setAt } = this.#clock;
    const seconds = Math.floor((elapsedMs + Math.min(performance.now() - setAt, clockRunsMs)) / 1000);
    setText(this.#figures.time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  }

  #render(buttons: readonly Button[]): HTMLElement[] {
    return buttons.map(({ label, action, primary }) =>
      button(primary ? 'action primary' : 'action', () => this.#act(action), label),
    );
  }

  #hasChanged(part: string, value: unknown): boolean {
    const [before, after] = [this.#drawn.get(part), JSON.stringify(value)];
    this.#drawn.set(part, after);
    return before !== after;
  }
}

/** The same colours as the pictures in Discord. */
function applyTheme(theme: LiveTable['look']['theme']): void {
  const { style, dataset } = document.documentElement;
  dataset.theme = theme;
  for (const [name, colour] of Object.entries(TABLE_COLOURS[theme])) style.setProperty(`--${name}`, colour);
}
