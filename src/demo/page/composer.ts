import {
  findCommand,
  openOption,
  parseCommandLine,
  type Runnable,
  type Suggestion,
  suggestions,
} from '../command-line.ts';
import type { Choice } from '../schemas.ts';
import type { Run } from './controls.ts';
import { byId, element } from './dom.ts';

const RETRY_MS = 500;

export type Complete = (name: string, option: string, typed: string) => Promise<Choice[]>;

/** Sets up the command box and its suggestions. Returns a function that loads a viewer's commands. */
export function startComposer(run: Run, complete: Complete): (address: string) => Promise<void> {
  const box = byId<HTMLInputElement>('command');
  const list = byId('suggestions');
  const problem = byId('problem');
  const start = byId<HTMLButtonElement>('start');
  let commands: Runnable[] = [];
  let latestAddress = '';
  let offered: Suggestion[] = [];
  let highlighted = -1;

  function offer(next: Suggestion[], highlight = -1): void {
    offered = next;
    highlighted = highlight;
    list.replaceChildren(...offered.map(suggestionRow));
    list.children[highlighted]?.scrollIntoView({ block: 'nearest' });
    box.ariaExpanded = String(offered.length > 0);
    box.setAttribute('aria-activedescendant', list.children[highlighted]?.id ?? '');
  }

  function suggestionRow({ label, detail, description, line }: Suggestion, index: number): HTMLElement {
    return element(
      'div',
      {
        id: `suggestion-${index}`,
        role: 'option',
        ariaSelected: String(index === highlighted),
        onclick: () => setLine(line),
      },
      element('b', {}, label),
      element('span', {}, detail),
      element('small', {}, description),
    );
  }

  function setLine(line: string): void {
    box.value = line;
    lineChanged();
  }

  function lineChanged(): void {
    problem.textContent = '';
    // Until a command is named, Enter completes one. After that it sends the line.
    offer(suggestions(box.value, commands), findCommand(box.value, commands) ? -1 : 0);
    void askBot(box.value);
  }

  async function askBot(line: string): Promise<void> {
    const open = openOption(line, commands);
    if (!open?.option.autocomplete) return;
    const choices = await complete(open.command.name, open.option.name, open.typed).catch(() => undefined);
    if (box.value !== line || document.activeElement !== box) return;
    if (!choices) problem.textContent = 'Loading options failed';
    else
      offer([...choices.map(({ name, value }) => open.suggest(name, String(value))), ...suggestions(line, commands)]);
  }

  async function send(): Promise<void> {
    const line = box.value;
    if (line.trim() === '') return;
    setLine('');
    try {
      await run(parseCommandLine(line, commands));
    } catch (error) {
      box.value ||= line;
      problem.textContent = (error as Error).message;
    }
  }

  box.oninput = lineChanged;
  box.onblur = () => offer([]);
  box.onkeydown = (event) => {
    const first = offered[Math.max(highlighted, 0)];
    if (!first) return;
    if (event.key === 'ArrowDown') offer(offered, (highlighted + 1) % offered.length);
    else if (event.key === 'ArrowUp') offer(offered, (highlighted > 0 ? highlighted : offered.length) - 1);
    else if (event.key === 'Escape') offer([]);
    else if (event.key === 'Tab' || (event.key === 'Enter' && highlighted >= 0)) setLine(first.line);
    else return;
    event.preventDefault();
  };
  // Keeps the focus in the box, whose blur would close the list before the click landed.
  list.onmousedown = (event) => event.preventDefault();
  byId('composer').onsubmit = (event) => {
    event.preventDefault();
    void send();
  };
  start.onclick = () => {
    setLine(start.value);
    void send();
  };

  return async (address) => {
    latestAddress = address;
    const registered = await registeredCommands(address);
    if (address !== latestAddress) return;
    commands = registered;
    const isFirstLoad = box.disabled;
    Object.assign(box, { disabled: false, placeholder: 'Type / for commands' });
    start.disabled = false;
    if (isFirstLoad) box.focus();
  };
}

/** The page may be opened before the bot has started. */
async function registeredCommands(address: string): Promise<Runnable[]> {
  for (;;) {
    const commands: Runnable[] = await (await fetch(address)).json();
    if (commands.length > 0) return commands;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
