import { expect, test } from 'vitest';
import { plain } from '../../src/discord/plain-text.ts';

test.each([
  ['Ada Lovelace', 'Ada Lovelace'],
  ['@everyone', '@\u200Beveryone'],
  ['**x**', '\\*\\*x\\*\\*'],
  ['[a](https://example.com)', '\\[a\\]\\(https\\://example\\.com\\)'],
  ['# big', '\\# big'],
  ['<@1>', '\\<@\u200B1\\>'],
  ['a\n> b', 'a \\> b'],
  ['end\\', 'end\\\\'],
  ['\u202Eשלום\u2069', '\u2068שלום\u2069'],
  [`z${'\u0301'.repeat(30)}`, '\u2068z\u0301\u0301\u0301\u2069'],
])('%j is written %j', (name, written) => {
  expect(plain(name)).toBe(written);
});

test('a long name is cut between characters, not inside one', () => {
  expect(plain('👍🏽👍🏽👍🏽👍🏽👍🏽', 4)).toBe('\u2068👍🏽👍🏽👍🏽…\u2069');
});
