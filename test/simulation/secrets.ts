// Everything that could give a deal away is noted as it reaches a client, and judged once the secrets are known.
import { expect } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { CLOCK_ERROR_MS, dayOn } from './clocks.ts';
import { pressOn } from './reading.ts';

/** Nearly every secret number has this many digits. A shorter one could be met by chance, and a timestamp is none. */
const LONG_NUMBER = /(?<![\w.-]|<t:)\d{8,10}(?![\w-])/g;
const MOVE = String.raw`[1-8a-d][1-8a-dh](?:v\d+)?`;
const LINE_OR_ANSWERS = new RegExp(String.raw`\b${MOVE}(?:(?: |",")${MOVE}){2}\b|"\d+>\w+":`);

export class Sightings {
  /** Each holds only the first time that a thing was seen. */
  numbers = new Map();
  games = new Map();
  #now;

  constructor(now) {
    this.#now = now;
  }

  /** Every request that Discord accepts. Who will read an answer is not known here. */
  inPayload = ({ route, payload }) =>
    this.#inText(JSON.stringify(payload), ['post', 'editPost'].includes(route) ? 'everyone' : 'someone');

  inMessage(message) {
    this.#inText(message.text + JSON.stringify(message.buttons), message.visibleTo ?? 'everyone');
    const hinted = pressOn(message, 'playHint')?.fields;
    if (hinted) this.ofGame('hint', hinted.owner, hinted.game);
  }

  onLiveTable(table, viewer, owner) {
    // The moves that were made are the player's own, and are checked against what they sent.
    const text = JSON.stringify({ ...table, game: { ...table.game, history: undefined } });
    expect(LINE_OR_ANSWERS.exec(text)?.[0], 'a page is sent no line to play').toBeUndefined();
    this.#inText(text, viewer.id);
    if (table.game?.hint && table.game.goal) {
      expect(viewer.puzzles.shown, 'a puzzle’s answer is shown only when asked for').toContain(table.game.id);
    }
    if (table.game?.hint) this.ofGame('hint', owner, table.game.id);
    if (table.game && viewer.id !== owner) this.ofGame('watch', owner, table.game.id);
  }

  /** `how` is `hint`, `watch`, or `study`, which shows a whole win. */
  ofGame(how, owner, game) {
    this.#note(this.games, { how, owner, game });
  }

  #inText(text, viewer) {
    for (const [number] of text.matchAll(LONG_NUMBER)) this.#note(this.numbers, { number: Number(number), viewer });
  }

  #note(seen, what) {
    const key = Object.values(what).join();
    if (!seen.has(key)) seen.set(key, { ...what, at: this.#now() + CLOCK_ERROR_MS });
  }
}

/** By deal number: the kind of contest, and whether it was still open anywhere at some time. */
function secretsIn(records, servers) {
  const secrets = new Map();
  for (const [key, { deal }] of records.entries('daily')) {
    const day = Number(key.split(':')[1]);
    const isOpen = (at) =>
      at < (day + 1) * DAY_MS || servers.some((server) => server.steady && dayOn(server, at) <= day);
    secrets.set(deal, { kind: 'daily', isOpen });
  }
  for (const { format, deals, closesAt } of records.under('contest')) {
    if (format.kind !== 'tournament' && !format.secret) continue;
    for (const deal of deals) secrets.set(deal, { kind: format.kind, isOpen: (at) => at < closesAt });
  }
  return secrets;
}

/** Gives the counts of what it checked. */
export function auditSecrets({ sightings, servers, players }, records) {
  const secrets = secretsIn(records, servers);
  const counts = { secrets: secrets.size, hint: 0, study: 0, watch: 0 };
  const openSecret = (deal, at) => (secrets.get(deal)?.isOpen(at) ? secrets.get(deal).kind : undefined);

  // Finishing a challenge earns its number. Of someone forgotten, that can no longer be checked.
  const mayHaveEarned = ({ viewer, number, at }) =>
    viewer === 'someone' ||
    players.get(viewer)?.forgetting ||
    records.under('game', viewer).some(({ start, touchedAt }) => start.number === number && touchedAt <= at);
  for (const sighting of sightings.numbers.values()) {
    const { number, viewer, at } = sighting;
    const kind = openSecret(number, at) ?? openSecret(number - 1, at);
    if (kind === 'challenge' && mayHaveEarned(sighting)) continue;
    expect(kind, `a secret number reached ${viewer}: ${number}`).toBeUndefined();
  }

  for (const { how, owner, game: id, at } of sightings.games.values()) {
    const game = records.gameOf(owner, id);
    if (game?.start.kind !== 'deal') continue;
    counts[how]++;
    const forbidden = {
      hint: ['tournament'],
      study: ['tournament', 'daily'],
      watch: ['tournament', 'daily', 'challenge'],
    };
    expect(forbidden[how], `secret cards were given away by a ${how} of ${id}`).not.toContain(
      openSecret(game.start.number, at),
    );
    if (how === 'hint') expect(game.practice, `a hint made ${id} a practice game`).toBeDefined();
  }
  return counts;
}
