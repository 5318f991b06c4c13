// What a player operates: buttons, menus and modals.
import type { ButtonComponent, SelectComponent } from '../components.ts';
import type { PageAction, ShownModal } from '../page-contract.ts';
import { ButtonStyle, MAX_TEXT_INPUT, TextInputStyle } from '../protocol.ts';
import { element } from './dom.ts';

/** Acts for the player, and rejects if the bot did not answer. */
export type Run = (action: PageAction, onDeferred?: () => void) => Promise<void>;
export type Use = (customId: string, values?: string[]) => void;

const STYLE_NAMES = new Map(Object.entries(ButtonStyle).map(([name, style]) => [style, name]));

/** While a press is unanswered its control spins, and the message's other controls are disabled. */
export function showLock(message: HTMLElement, pressedId: string | undefined): void {
  for (const control of message.querySelectorAll<HTMLButtonElement>('[data-enabled-id]')) {
    const isPressed = control.dataset.enabledId === pressedId;
    control.disabled = pressedId !== undefined && !isPressed;
    control.ariaBusy = String(isPressed);
  }
}

function lockable(control: HTMLButtonElement, customId: string | null | undefined): HTMLButtonElement {
  if (!control.disabled) control.dataset.enabledId = customId ?? '';
  return control;
}

export function button({ style, emoji, label, url, custom_id, disabled }: ButtonComponent, use: Use): HTMLElement {
  const caption = element('span', {}, [emoji?.name, label].filter(Boolean).join(' '));
  const control = element(
    'button',
    { className: `button ${STYLE_NAMES.get(style)}`, disabled: disabled ?? false },
    caption,
  );
  control.onclick = () => (custom_id ? use(custom_id) : window.open(url ?? '', '_blank', 'noreferrer'));
  return lockable(control, custom_id);
}

export function selectMenu(select: SelectComponent, use: Use): HTMLElement {
  const placeholder = select.placeholder ?? 'Make a selection';
  const current = select.options.find((option) => option.default);
  const opener = element(
    'button',
    { role: 'combobox', ariaLabel: placeholder, ariaExpanded: 'false', disabled: select.disabled ?? false },
    element('span', { className: current ? '' : 'placeholder' }, current?.label ?? placeholder),
  );
  const rows = select.options.map((option) =>
    element(
      'button',
      { role: 'option', ariaSelected: String(option === current), tabIndex: -1, onclick: () => pick(option) },
      element('b', {}, option.emoji && `${option.emoji.name} `, option.label),
      option.description && element('small', {}, option.description),
    ),
  );
  const list = element('div', { role: 'listbox', ariaLabel: placeholder, hidden: true }, ...rows);
  const menu = element('div', { className: 'select' }, lockable(opener, select.custom_id), list);

  function setOpen(open: boolean): void {
    list.hidden = !open;
    opener.ariaExpanded = String(open);
    if (!open) return;
    const { top, bottom } = opener.getBoundingClientRect();
    const frame = (menu.closest('.scroller') ?? document.body).getBoundingClientRect();
    list.classList.toggle('above', frame.bottom - bottom < Math.min(list.offsetHeight, top - frame.top));
  }

  function pick(option: SelectComponent['options'][number]): void {
    opener.focus({ preventScroll: true });
    setOpen(false);
    // Discord sends nothing when the choice has not changed.
    if (option !== current) use(select.custom_id, [option.value]);
  }

  opener.onclick = () => setOpen(opener.ariaExpanded === 'false');
  menu.addEventListener('focusout', ({ relatedTarget }) => {
    if (!menu.contains(relatedTarget as Node | null)) setOpen(false);
  });
  // Safari gives a clicked button no focus, which would close the list under the pointer.
  menu.onmousedown = (event) => {
    event.preventDefault();
    opener.focus({ preventScroll: true });
  };
  menu.onkeydown = (event) => {
    if (event.key === 'Escape') {
      opener.focus();
      setOpen(false);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      const at = rows.indexOf(event.target as HTMLButtonElement);
      rows.at(event.key === 'ArrowDown' ? (at + 1) % rows.length : Math.max(at, 0) - 1)?.focus();
    }
  };
  return menu;
}

export function openModal({ title, components }: ShownModal, run: Run): void {
  const fields = components.map(field);
  const failure = element('div', { className: 'failure', role: 'alert' });
  const cancel = element('button', { type: 'button', className: 'button secondary' }, 'Cancel');
  const submit = element('button', { className: 'button primary' }, 'Submit');
  const form = element(
    'form',
    {},
    element('h2', {}, title),
    ...fields.map(({ view }) => view),
    failure,
    element('footer', {}, cancel, submit),
  );
  const dialog = element('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);

  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await run({ kind: 'submit', texts: fields.map(({ input }) => input.value) });
      dialog.close();
    } catch (error) {
      failure.replaceChildren('Something went wrong. Try again.', element('small', {}, (error as Error).message));
      submit.disabled = false;
    }
  };
  document.body.append(dialog);
  dialog.showModal();
}

function field({ label, description, component }: ShownModal['components'][number]) {
  const input = element(component.style === TextInputStyle.paragraph ? 'textarea' : 'input', {
    ariaLabel: label,
    value: component.value ?? '',
    placeholder: component.placeholder ?? '',
    required: component.required ?? true,
    minLength: component.min_length ?? 0,
    maxLength: component.max_length ?? MAX_TEXT_INPUT,
  });
  const view = element('label', {}, element('b', {}, label), description && element('small', {}, description), input);
  return { input, view };
}
