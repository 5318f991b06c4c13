import { formatsFor } from '../formats.ts';

export const formats = formatsFor('pt-BR');
export const { number, plural, and, or } = formats;

export const moves = (count: number) => plural(count, { one: '# jogada', other: '# jogadas' });
export const cards = (count: number) => plural(count, { one: '# carta', other: '# cartas' });
export const days = (count: number) => plural(count, { one: '# dia', other: '# dias' });
