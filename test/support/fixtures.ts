// A release's database and messages, as test/fixtures keeps them, behind today's bot.
import { copyFileSync, readFileSync } from 'node:fs';
import { afterAll } from 'vitest';
import { findGame } from '../../src/app/services/player-lock.ts';
import { blankMessage } from '../../src/demo/message.ts';
import { Clock, Flag } from '../../src/demo/protocol.ts';
import { playerKey } from '../../src/store/keys.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { POSTGRES_BIN, startPostgres } from './postgres.ts';
import { scratchFolder } from './scratch.ts';
import { startWorld } from './world.ts';

export const DATABASES = POSTGRES_BIN ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export const fixtureFile = (name) => new URL(`../fixtures/${name}`, import.meta.url);
export const readFixture = (name) => JSON.parse(readFileSync(fixtureFile(`${name}.json`), 'utf8'));

export function copyOfFixture(name) {
  const path = `${scratchFolder()}/${name}.sqlite`;
  copyFileSync(fixtureFile(`${name}.sqlite`), path);
  return `sqlite://${path}`;
}

export async function rowsOfFixture(name) {
  const database = await openDatabase(copyOfFixture(name));
  return database.query('SELECT key, value FROM keyv ORDER BY key').finally(() => database.close());
}

let starting;
afterAll(async () => (await starting)?.remove());

/** The table is as Keyv's adapter made it for release 1. All of a file's tests share one server. */
async function inPostgres(name) {
  starting ??= startPostgres();
  const postgres = await starting;
  const url = await postgres.newDatabase();
  const quoted = (text) => `$row$${text}$row$`;
  const rows = (await rowsOfFixture(name)).map(({ key, value }) => `(${quoted(key)}, ${quoted(value)})`);
  await postgres.query('CREATE TABLE keyv (key VARCHAR(255) PRIMARY KEY, value TEXT)', url);
  await postgres.query(`INSERT INTO keyv VALUES ${rows}`, url);
  return url;
}

/** The address of a new copy of it, on one of `DATABASES`. */
export const fixtureOn = (name, database = 'SQLite') =>
  database === 'SQLite' ? copyOfFixture(name) : inPostgres(name);

/** The bot has started on it at the moment when it was saved, and has done the work that was due. */
export async function openFixture(name, database = 'SQLite', options = {}) {
  const { clock, people, servers, messages } = readFixture(name);
  const url = await fixtureOn(name, database);
  const world = await startWorld({ url, startsAt: clock, ...options });
  await world.tick();

  const ids = new Clock(world.clock.now);
  const store = () => new Store(world.database);
  const player = (who) => store().read(playerKey(people[who].id));
  const person = (who, where = 'north') =>
    world.discord.person({ ...people[who], guildId: servers[where] ?? null, manageServer: who === 'ada' });

  /** A new copy of a message that the release posted, with whoever it answered. */
  function posted(key) {
    const { by, where, private: isPrivate, text, buttons, selects } = messages[key];
    const owner = person(by, where);
    const blank = blankMessage(ids, owner.channelId, { interactionId: ids.snowflake(), userId: owner.id }, isPrivate);
    return { owner, message: { ...blank, version: 1, flags: blank.flags | Flag.componentsV2, text, buttons, selects } };
  }

  return Object.assign(world, {
    person,
    player,
    posted,
    press(key, label, who) {
      const { owner, message } = posted(key);
      return (who ? person(who, messages[key].where) : owner).press(message, label);
    },
    game: async (who, id) =>
      (
        await findGame(
          { app: { store: store(), now: world.clock.now }, id: people[who].id, player: await player(who) },
          id,
        )
      ).value,
    errors: () => world.logs.filter((line) => line.includes('"level":"error"')),
  });
}

/** Each control of a message that can be used. A menu gives its first and its last choice. */
export function controlsOf({ buttons, selects }) {
  const enabled = ({ disabled }) => !disabled;
  const ends = (options) => [...new Set([options[0], options.at(-1)])];
  return [
    ...buttons.filter(enabled),
    ...selects
      .filter(enabled)
      .flatMap(({ customId, options }) => ends(options).map((option) => ({ ...option, customId }))),
  ];
}

/** Uses every control of every message, each on the database as it was at first, and hands `check` each answer. */
export async function useEveryControl(world, messages, check = () => {}) {
  await world.settled();
  await world.database.query('CREATE TABLE at_first AS SELECT * FROM keyv');
  for (const [key, record] of Object.entries(messages)) {
    for (const control of controlsOf(record)) {
      await world.settled();
      await world.database.query('DELETE FROM keyv');
      await world.database.query('INSERT INTO keyv SELECT * FROM at_first');
      // Enough to stay under every limit on one player's pace.
      world.clock.advance(2);
      const { owner, message } = world.posted(key);
      const answer = await owner.send(message, control.customId, control.value && [control.value]);
      await check({ key, record, control, owner, answer });
    }
  }
}
