import { english } from '../../src/text/en/index.ts';
import { formatsFor } from '../../src/text/formats.ts';

const NOT_WORDS = ['tag', 'name', 'locales', 'formats', 'typing'];
const FIRST_SIGN = 0x4e00;

/** A catalogue's entries by their paths, such as `news.hint`. */
export function entriesOf(section, path = '') {
  return Object.entries(section)
    .filter(([key]) => path || !NOT_WORDS.includes(key))
    .flatMap(([key, entry]) =>
      typeof entry === 'object' ? entriesOf(entry, `${path}${key}.`) : [[path + key, entry]],
    );
}

/** A language in which each entry is one sign of its own, followed by whatever it was given. Its dates are Greek. */
export function madeUpLanguage() {
  const t = { ...Object.fromEntries(NOT_WORDS.map((key) => [key, english[key]])), formats: formatsFor('el') };
  const [signs, given] = [new Map(), new Map()];
  for (const [at, [path, entry]] of entriesOf(english).entries()) {
    const sign = String.fromCodePoint(FIRST_SIGN + at);
    const say = (...facts) => {
      given.set(path, facts);
      return [sign, ...facts.flat()].join(' ');
    };
    const keys = path.split('.');
    const section = keys
      .slice(0, -1)
      .reduce((parent, key) => Object.assign(parent, { [key]: parent[key] ?? {} })[key], t);
    section[keys.at(-1)] = typeof entry === 'string' ? sign : say;
    signs.set(path, sign);
  }
  return { t, signs, given };
}
