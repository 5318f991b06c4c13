import { RECORD_KINDS, sanctionKey } from '../../src/store/keys.ts';
import { openDatabase } from '../../src/store/open.ts';
import { decode } from '../../src/store/record.ts';

/** Every record at one moment. */
export async function readRecords(url) {
  const database = await openDatabase(url, { upkeep: 'beside' });
  const rows = await database.query('SELECT key, value FROM keyv').finally(() => database.close());
  const all = new Map(rows.map(({ key, value }) => [key, decode(RECORD_KINDS[key.split(':')[0]], key, value)]));
  const get = (...parts) => all.get(parts.join(':'));
  const listed = [...all];
  function entries(...parts) {
    const prefix = `${parts.join(':')}:`;
    return listed.filter(([key]) => key.startsWith(prefix));
  }
  const sanctionOf = (server, id) => (all.has('hashkey') && get(sanctionKey(get('hashkey'), server, id).key)) || {};
  return {
    get,
    entries,
    sanctionOf,
    under: (...parts) => entries(...parts).map(([, data]) => data),
    gameOf: (playerId, id) =>
      get('game', playerId, id) ?? get('player', playerId)?.unfinished.find((game) => game.id === id),
    naming: ({ id, name }) =>
      rows.filter(({ key, value }) => (key + value).includes(id) || value.includes(`"${name}"`)).map(({ key }) => key),
    isRemoved(server, id, at) {
      const { ban, removal } = sanctionOf(server, id);
      return ban !== undefined || at <= removal?.at;
    },
  };
}
