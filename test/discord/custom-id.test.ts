import fc from 'fast-check';
import { expect, test } from 'vitest';
import { confirmingId, customId, parseCustomId } from '../../src/discord/custom-id.ts';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { setupAt } from '../../src/game/move-log.ts';
import { seeded } from '../support/random-games.ts';

const LONGEST = setupAt(deal(1, rulesFor('eightoff')));
const token = fc.stringMatching(/^[\w.-]{1,20}$/);
const table = { owner: fc.bigInt(0n, 2n ** 64n).map(String), game: token, revision: fc.nat() };
const presses = fc.oneof(
  fc.tuple(fc.constant('tap'), fc.record({ ...table, aim: fc.constantFrom(...'18ad') })),
  fc.tuple(fc.constant('hint'), fc.record({ ...table, confirmed: fc.boolean() })),
  fc.tuple(fc.constant('help'), fc.record({ page: fc.option(fc.nat(), { nil: undefined }) })),
  fc.tuple(fc.constant('deal'), fc.constant({ variant: 'seahaven', cells: 4, number: 8_589_934_591 })),
  fc.tuple(fc.constant('playFrom'), fc.constant({ ...LONGEST.rules, cards: LONGEST.start.cards, private: true })),
  fc.tuple(fc.constant('play'), fc.constant({})),
);

test('custom ids round-trip, with room to be confirmed within 100 characters', () => {
  fc.assert(
    fc.property(presses, ([name, fields]) => {
      const id = customId(name, fields);
      expect(parseCustomId(id)).toEqual({ name, fields: { ...fields } });
      expect(parseCustomId(confirmingId(id))).toEqual({ name, fields: { ...fields }, confirmedWith: '' });
    }),
    seeded(500),
  );
});

test('a damaged id is refused, or is exactly the id of what it is read as', () => {
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(':', '0', '-', ' ', 'e9'));
  fc.assert(
    fc.property(presses, fc.nat(60), fc.nat(3), junk, ([name, fields], at, cut, added) => {
      const whole = customId(name, fields);
      const id = whole.slice(0, at) + added + whole.slice(at + cut);
      const press = parseCustomId(id);
      const written = press ? customId(press.name, press.fields) : id;
      expect(press?.confirmedWith === undefined ? written : confirmingId(written, press.confirmedWith)).toBe(id);
    }),
    seeded(2000),
  );
});

test.each([
  '',
  '2:play',
  '1:constructor',
  '1:__proto__',
  '1:undo:1:g',
  '1:undo:1:g:-1',
  '1:deal:freecell:4:0',
  `1:play${':'.repeat(999)}`,
])('%j is not one of ours', (id) => expect(parseCustomId(id)).toBeUndefined());
