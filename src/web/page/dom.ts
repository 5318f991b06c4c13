type Attributes = Readonly<Record<string, string>>;
type Child = Node | string | false | undefined;

function filled<Made extends Element>(made: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** Strings become text nodes. Nothing on this page is ever parsed as HTML. */
export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

const svgElement = (tag: string, attributes: Attributes, ...children: Child[]) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const icon = (path: string): SVGElement =>
  svgElement('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svgElement('path', { d: path }));

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/** Writing the same text again would cost a layout, and make a screen reader repeat it. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
export const wantsMotion = (): boolean => !reducedMotion.matches;

/**
 * Runs `task` once the next frame has been drawn. When a glide has started, the browser carries it on however busy the
 * page is, so whatever can wait is kept out of a move's first frame.
 */
export const afterFrame = (task: () => void): number => requestAnimationFrame(() => setTimeout(task));
