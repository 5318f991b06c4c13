export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text nodes, so nothing that a person or the bot writes is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const built = Object.assign(document.createElement(tag), properties);
  built.append(...children.filter((child): child is Node | string => Boolean(child)));
  return built;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Found;
}
