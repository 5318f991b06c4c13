import { formatsFor } from '../formats.ts';

export const formats = formatsFor('de');
export const { number, plural, and, or } = formats;

export const moves = (count: number) => plural(count, { one: '# Zug', other: '# Züge' });
/** After "in", "vor", "nach", "mit" and "von". */
export const movesDative = (count: number) => plural(count, { one: '# Zug', other: '# Zügen' });
export const cards = (count: number) => plural(count, { one: '# Karte', other: '# Karten' });
export const days = (count: number) => plural(count, { one: '# Tag', other: '# Tage' });
