import { formatsFor } from '../formats.ts';

export const formats = formatsFor('es');
export const { number, plural, and, or } = formats;

export const moves = (count: number) => plural(count, { one: '# jugada', other: '# jugadas' });
export const cards = (count: number) => plural(count, { one: '# carta', other: '# cartas' });
export const days = (count: number) => plural(count, { one: '# día', other: '# días' });
