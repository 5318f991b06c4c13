// The fixture holds today's formats. test/fixtures/make-release.test.ts says how to make it.
import { expect, test } from 'vitest';
import { RECORD_KINDS } from '../../src/store/keys.ts';
import { checked } from '../store/community.ts';
import { DATABASES, openFixture, readFixture, rowsOfFixture } from '../support/fixtures.ts';
import { DAY } from '../support/world.ts';
import { expectControlsAnswered, expectIdsKept, unaskedPosts, whatIsShown } from './shown.ts';

const { people, contests, shown } = readFixture('release-3');

test('it has every kind of record, in its latest version', async () => {
  const rows = await rowsOfFixture('release-3');
  expect(new Set(rows.map(({ key, value }) => `${key.split(':')[0]} ${JSON.parse(value).version}`))).toEqual(
    new Set(Object.entries(RECORD_KINDS).map(([name, { version }]) => `${name} ${version}`)),
  );
});

test('each custom id means what it did', () => expectIdsKept('release-3'));
test('each control is answered', { timeout: 300_000 }, () => expectControlsAnswered('release-3'));

test.each(DATABASES)('it opens whole on %s with no upgrade, and its tasks fall due', async (database) => {
  const world = await openFixture('release-3', database);
  const cast = Object.keys(people).map((who) => world.person(who));
  expect(await whatIsShown(cast, contests)).toEqual(shown);
  expect(world.logs.join()).not.toContain('Upgrading');

  await world.pass(8 * DAY);
  expect(unaskedPosts(world)).toEqual([
    expect.stringContaining('FreeCell daily, 19 Mar'),
    expect.stringContaining('**Ben** wins the duel'),
  ]);
  expect([await checked(world.database, { now: world.clock.now() }), world.errors()]).toEqual([[], []]);
});
