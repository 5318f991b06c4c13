import { formatsFor } from '../formats.ts';

export const formats = formatsFor('en-GB');
export const { number, plural, and, or } = formats;

export const moves = (count: number) => plural(count, { one: '# move', other: '# moves' });
export const cards = (count: number) => plural(count, { one: '# card', other: '# cards' });
export const days = (count: number) => plural(count, { one: '# day', other: '# days' });

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
export const inWords = (count: number) => SMALL_NUMBERS[count] ?? number(count);
