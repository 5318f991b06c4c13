import type { ShownModal } from '../page-contract.ts';
import { TextInputStyle } from '../protocol.ts';
import { element } from './dom.ts';
import type { Run } from './message-view.ts';

const MAX_INPUT = 4000;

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
    maxLength: component.max_length ?? MAX_INPUT,
  });
  const view = element('label', {}, element('b', {}, label), description && element('small', {}, description), input);
  return { input, view };
}
