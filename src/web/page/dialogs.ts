import type { Button, PageAction, PageWords, Question } from '../protocol.ts';
import { button, element } from './dom.ts';
import { setSound } from './sound.ts';
import { preferences } from './storage.ts';

/** Any button in it closes it, and so does a click outside. The browser keeps the focus inside, and gives it back. */
function open(heading: string, ...content: HTMLElement[]): void {
  const body = element('div', { class: 'sheet' }, element('h2', {}, heading), ...content);
  const dialog = element('dialog', { 'aria-label': heading }, body);
  const closeIfAsked = ({ target }: Event) =>
    (target === dialog || (target as Element).closest('button')) && dialog.close();
  dialog.addEventListener('click', closeIfAsked, { capture: true });
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

const closer = (label: string) => button('action', () => {}, label);
const row = (...buttons: HTMLElement[]) => element('div', { class: 'buttons' }, ...buttons);

/** No comes first, so that a stray Enter changes nothing. */
export function ask({ text, yes, no }: Question, onYes: () => void): void {
  open(text, row(closer(no), button('action primary', onYes, yes)));
}

function toggle(label: string, isOn: boolean, onChange: (isOn: boolean) => void): HTMLElement {
  const input = element('input', { type: 'checkbox', role: 'switch' });
  input.checked = isOn;
  input.addEventListener('change', () => onChange(input.checked));
  return element('label', { class: 'toggle' }, label, input);
}

export function showMenu(words: PageWords, items: readonly Button[], act: (action: PageAction) => void): void {
  open(
    words.menu,
    element('div', { class: 'menu' }, ...items.map(({ label, action }) => button('action', () => act(action), label))),
    toggle(words.sound, preferences.sound.get(), setSound),
    toggle(words.tapTwice, preferences.tapTwice.get(), preferences.tapTwice.set),
    row(
      button('action', () => showKeys(words), words.keys),
      closer(words.close),
    ),
  );
}

export function showKeys(words: PageWords): void {
  const keys: [keys: string[], does: string][] = [
    [['←', '→'], words.keyPile],
    [['↑', '↓'], words.keyCount],
    [['Enter', words.space], words.keyPick],
    [['1–9', '0'], words.keyColumn],
    [['Esc'], words.keyCancel],
    [['A'], words.keySend],
    [['U', 'Z', 'Ctrl+Z'], words.undo],
    [['Y'], words.redo],
    [['H'], words.hint],
    [['F'], words.finish],
    [['N'], words.keyDeal],
    [['P'], words.pause],
    [['M'], words.sound],
    [['?'], words.keys],
  ];
  const entries = keys.flatMap(([names, does]) => [
    element('dt', {}, ...names.map((name) => element('kbd', {}, name))),
    element('dd', {}, does),
  ]);
  open(words.keys, element('dl', { class: 'keys' }, ...entries), row(closer(words.close)));
}
