import { formatsFor } from '../formats.ts';

export const formats = formatsFor('fr');
export const { number, plural, and, or } = formats;

export const moves = (count: number) => plural(count, { one: '# coup', other: '# coups' });
export const cards = (count: number) => plural(count, { one: '# carte', other: '# cartes' });
export const days = (count: number) => plural(count, { one: '# jour', other: '# jours' });
export const ordinal = (place: number) => (place === 1 ? '1er' : `${place}e`);
