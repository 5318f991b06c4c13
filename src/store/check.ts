// The second half of a check: what is wrong, row by row, and how to put it right.

import { serverFindings } from './check-boards.ts';
import { dailyFindings, listFindings } from './check-contests.ts';
import { playerFindings } from './check-players.ts';
import { type Finding, rebuilt, type Survey } from './check-survey.ts';
import type { Database } from './database.ts';
import { DAMAGED_PREFIX, dailyKey, keyAt, linkKey, RECORD_KINDS } from './keys.ts';
import { Store } from './store.ts';

/** What goes with a row of each kind that is only set aside. The others hold nothing that is not made again. */
const LOST: Readonly<Record<string, string>> = {
  player: 'the player’s settings, games and totals',
  game: 'this game’s moves; it still counts in totals and on boards',
  history: 'one line of the player’s history',
  deals: 'the player’s results on a hundred deal numbers',
  days: 'a month of the player’s calendar',
  runs: 'the board of wins in a row, which fills again as players win',
  reminders: 'the list of players who asked for a reminder',
  sessions: 'the player’s links to the live table; they can ask for a new one',
  puzzle: 'the day’s puzzle; another will be made',
  sanction: 'one player’s ban or removal on this server',
  hashkey: 'every ban, and the record of past removals; moderators must ban those players again',
  board: 'its wins, which no other record holds',
  contest: 'the contest and its entries',
  daily: 'the day’s deal, which nobody is known to have played; another will be drawn',
  server: 'the server’s set-up and streak; a moderator must run /freecell-admin setup again',
};

async function* linkFindings(id: string, unlinked: readonly string[]): AsyncGenerator<Finding> {
  for (const named of unlinked) {
    const key = linkKey(id, { key: named });
    yield {
      key,
      state: 'missing',
      rebuild: { from: 'the record that names the player', write: (locked) => locked.flag(key) },
    };
  }
}

const isKeyOnly = (name: string): boolean => RECORD_KINDS[name as keyof typeof RECORD_KINDS] === RECORD_KINDS.link;

/** For a damaged row that follows from no player's or server's other rows. */
function lastResort(survey: Survey, key: string): Pick<Finding, 'rebuild' | 'lost'> {
  const [kind = '', first = ''] = key.split(':');
  if (isKeyOnly(kind)) return { rebuild: rebuilt('its key', keyAt('link', key), null) };
  if (kind === 'attempt') return { rebuild: rebuilt('its key', keyAt(kind, key), { gamesDealt: 0 }) };
  const deal = kind === 'daily' && survey.dailyDeals.get(Number(first));
  if (deal) return { rebuild: rebuilt('that day’s games', dailyKey(Number(first)), { deal }) };
  return { lost: LOST[kind] };
}

/** Each may be repaired as it comes. A row is set aside only after all that could be derived in its place. */
export async function* findingsOf(
  database: Database,
  survey: Survey,
  now: number,
  progress: (done: number, total: number) => void,
): AsyncGenerator<Finding> {
  const store = new Store(database);
  const parts = [
    ...Array.from(survey.unlinked, ([id, keys]) => linkFindings(id, keys)),
    ...Array.from(survey.players, (id) => playerFindings(store, survey, id)),
    ...Array.from(survey.servers, (id) => serverFindings(store, survey, id, now)),
    ...Array.from(survey.contests.keys(), (venue) => listFindings(store, survey, venue, now)),
    dailyFindings(store, survey),
  ];
  const left = new Set(survey.damaged.keys());
  for (const [index, part] of parts.entries()) {
    for await (const finding of part) {
      left.delete(finding.key);
      yield finding;
    }
    progress(index + 1, parts.length);
  }
  for (const key of left) yield { key, state: 'damaged', ...lastResort(survey, key) };
}

/** The damaged text is kept first, so a repair that is cut short loses nothing and can be run again. */
export function repair(database: Database, { key, state, rebuild }: Finding, now: number): Promise<void> {
  return new Store(database).lock({ key }, async (store) => {
    if (state === 'damaged') {
      const keep = 'INSERT INTO keyv (key, value) SELECT $1, value FROM keyv WHERE key = $2';
      await database.query(keep, [`${DAMAGED_PREFIX}${now}:${key}`, key]);
    }
    await (rebuild ? rebuild.write(store) : store.delete(key));
  });
}
