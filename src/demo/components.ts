import { ATTACHMENT_SCHEME, ComponentType } from './protocol.ts';
import type { ButtonComponent, Component, SelectComponent } from './schemas.ts';

type Part = Component | ButtonComponent | SelectComponent;

/** The components of one type, those inside rows included. */
export function partsOf<Type extends Part['type']>(components: readonly Part[], type: Type) {
  return allParts(components).filter((part): part is Extract<Part, { type: Type }> => part.type === type);
}

export function allParts(components: readonly Part[]): Part[] {
  const inRows = components.filter((part) => part.type === ComponentType.actionRow).map((row) => row.components);
  return components.concat(...inRows);
}

export function fileName({ url }: { url: string }): string {
  return url.slice(ATTACHMENT_SCHEME.length);
}

export function picturesNamed(components: readonly Component[]): { name: string; alt: string }[] {
  return partsOf(components, ComponentType.gallery)
    .flatMap(({ items }) => items)
    .map(({ media, description }) => ({ name: fileName(media), alt: description ?? '' }));
}

export function filesNamed(components: readonly Component[]): { name: string }[] {
  return partsOf(components, ComponentType.file).map(({ file }) => ({ name: fileName(file) }));
}
