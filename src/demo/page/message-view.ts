import type { Part } from '../components.ts';
import { fileUrl, type ShownMessage } from '../page-contract.ts';
import { ComponentType, fileName } from '../protocol.ts';
import { timeView } from './clock.ts';
import { button, selectMenu, type Use } from './controls.ts';
import { type Child, element } from './dom.ts';
import { markdown, playerName } from './markdown.ts';

const BARE_SUIT = /([♠♥♦♣](?!\p{Variation_Selector}))/u;

export function messageView(message: ShownMessage, use: Use): HTMLElement {
  const dismiss = element('button', { className: 'as-link', onclick: () => view.remove() }, 'Dismiss message');
  const view: HTMLElement = element(
    'article',
    { id: message.id, className: message.private ? 'private' : '' },
    ...heading(message),
    element(
      'div',
      { className: 'parts' },
      message.version === 0 && element('div', { className: 'thinking' }, 'FreeCell is thinking…'),
      message.content && text(message.content),
      ...message.components.map((component) => part(component, message, use)),
    ),
    message.private && element('small', { className: 'only-you' }, 'Only you can see this • ', dismiss),
    element('div', { className: 'failure', role: 'alert' }),
  );
  view.classList.toggle('highlighted', message.highlighted);
  for (const mention of view.querySelectorAll<HTMLElement>('[data-target]')) {
    const pinged = mention.classList.toggle('pinged', message.pings.includes(mention.dataset.target ?? ''));
    mention.title = pinged ? 'Notified by this message' : 'Not notified';
  }
  markBareSuits(view);
  return view;
}

function heading({ cause, createdAt }: ShownMessage): Child[] {
  const command = cause?.command && element('span', { className: 'mention' }, cause.command);
  return [
    command && element('div', { className: 'cause' }, element('b', {}, playerName(cause.userId)), ' used ', command),
    element(
      'header',
      {},
      element('b', {}, 'FreeCell'),
      element('span', { className: 'app-tag' }, 'APP'),
      element('small', {}, timeView(createdAt, 'sent')),
    ),
  ];
}

function part(component: Part, message: ShownMessage, use: Use): HTMLElement {
  const group = (className: string, parts: Part[]) =>
    element('div', { className }, ...parts.map((inner) => part(inner, message, use)));
  switch (component.type) {
    case ComponentType.textDisplay:
      return text(component.content);
    case ComponentType.separator:
      return element('hr', {
        className: `${component.divider === false ? 'blank' : ''} ${component.spacing === 2 ? 'large' : ''}`,
      });
    case ComponentType.gallery: {
      const pictures = component.items.map((item) => picture(fileUrl(message, fileName(item.media)), item.description));
      return element('div', { className: 'gallery' }, ...pictures);
    }
    case ComponentType.thumbnail:
      return element('img', {
        className: 'thumbnail',
        src: fileUrl(message, fileName(component.media)),
        alt: component.description ?? '',
      });
    case ComponentType.file:
      return download(message, fileName(component.file));
    case ComponentType.button:
      return button(component, use);
    case ComponentType.select:
      return selectMenu(component, use);
    case ComponentType.actionRow:
      return group('row', component.components);
    case ComponentType.section:
      return element(
        'div',
        { className: 'section' },
        group('texts', component.components),
        part(component.accessory, message, use),
      );
    case ComponentType.container: {
      const container = group('container', component.components);
      const accent = component.accent_color?.toString(16).padStart(6, '0');
      if (accent) container.style.setProperty('--accent', `#${accent}`);
      return container;
    }
  }
}

/** Android draws a suit as an emoji unless U+FE0E follows it, so its view needs to find them. */
function markBareSuits(parent: Element): void {
  for (const child of [...parent.childNodes]) {
    if (child instanceof Element) markBareSuits(child);
    else {
      const pieces = (child.textContent ?? '').split(BARE_SUIT);
      child.replaceWith(
        ...pieces.map((piece, at) => (at % 2 ? element('span', { className: 'bare-suit' }, piece) : piece)),
      );
    }
  }
}

function text(source: string): HTMLElement {
  return element('div', { className: 'text' }, ...markdown(source));
}

function picture(src: string, alt: string | null | undefined): HTMLElement {
  return element(
    'figure',
    {},
    element('img', { src, alt: alt ?? '' }),
    alt && element('span', { className: 'alt-badge', title: alt, ariaHidden: 'true' }, 'ALT'),
  );
}

function download(message: ShownMessage, name: string): HTMLElement {
  const bytes = message.fileSizes[name] ?? 0;
  return element(
    'div',
    { className: 'file' },
    element('a', { href: fileUrl(message, name), download: name }, name),
    element('small', {}, bytes < 1024 ? `${bytes} bytes` : `${(bytes / 1024).toFixed(2)} KB`),
  );
}
