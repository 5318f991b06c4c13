// Playing contests through `app`, each player by a line of their own.

import { keepCardLive, viewCard } from '../../src/app/contests/cards.ts';
import { postChallenge, postTournament } from '../../src/app/contests/challenges.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { runDueTasks } from '../../src/app/jobs.ts';
import { start } from '../../src/app/play/dealing.ts';
import { perform } from '../../src/app/play/moves.ts';
import { readPlayer, withGames, withPlayer } from '../../src/app/services/player-lock.ts';
import { deal } from '../../src/engine/deal.ts';
import { positionKey } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { act } from '../../src/game/actions.ts';
import { replaySaved } from '../../src/game/move-log.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { at, MODERATOR, NORTH, openApp, unlimited, viewOf, win } from './app.ts';
import { unmarkedPieces } from './playing.ts';

export const HOUR = 3600;
export const DAY = 86_400;
/** Never plays, so that looking changes nothing. */
export const ONLOOKER = at(NORTH, { id: '700000000000000098', name: 'Onlooker' });
export const dayOf = (date) => Date.parse(date) / 1000 / DAY;

const TO_CELL = [...'12345678'].map((column) => [`${column}a`]);
const OPENINGS = [...TO_CELL, ...TO_CELL.flatMap(([first]) => [...'12345678'].map((column) => [first, `${column}b`]))];
const knownLines = new Map();

function* unlikeLines(number, cells) {
  const dealt = deal(number, rulesFor('freecell', cells));
  const visited = (line) => replaySaved(dealt, line, true).map(({ after }) => positionKey(after));
  const taken = [];
  for (const opening of OPENINGS) {
    const from = replaySaved(dealt, opening, true).at(-1).after;
    const rest = solve(from, { autoPlay: true }).line;
    if (!rest) continue;
    const line = [...opening, ...formatLine(from, rest, true)];
    const keys = visited(line);
    const isLike = (other) => keys.filter((key) => other.has(key)).length > 0.7 * Math.min(keys.length, other.size);
    if (taken.some(isLike)) continue;
    taken.push(new Set(keys));
    yield line;
  }
  throw new Error(`Deal ${number} has only ${taken.length} unlike lines`);
}

/** The `index`th of some wins of a deal, none of which is the same line as another. */
export function lineOf(number, index, cells = 4) {
  const key = `${number}/${cells}`;
  if (!knownLines.has(key)) knownLines.set(key, { lines: [], more: unlikeLines(number, cells) });
  const { lines, more } = knownLines.get(key);
  while (lines.length <= index) lines.push(more.next().value);
  return lines[index];
}

/** The bot picks deals from 5001 upwards, and so never one twice. The solver finds no par. */
export function openContests(options = {}) {
  const { picked = { last: 5000 } } = options;
  const searches = { pickDeal: () => ++picked.last, isLost: () => false, par: () => undefined, ...options.searches };
  const app = openApp({ ...options, searches });
  return Object.assign(app, { picked });
}

/** Another process on the same database, clock and Discord. */
export const reopen = ({ texts, clock, channels, picked }, changes) =>
  openContests({ texts, clock, channels: Object.assign(Object.create(channels), changes), picked });

export async function gameInHand(app, { id }) {
  const { unfinished, current } = await readPlayer(app, id);
  return unfinished.find((game) => game.id === current);
}

export async function ownLine(app, visitor, whose = visitor) {
  const { start, rules } = await gameInHand(app, visitor);
  return lineOf(start.number, (Number(whose.id.slice(-2)) - 1) % 4, rules.cells);
}

/** Wins the current game by the line of `like`, who is by default its own player. Gives the table, with its events. */
export async function finish(app, visitor, seconds = 60, like = visitor) {
  const { view, events } = (await win(app, visitor, { seconds, line: await ownLine(app, visitor, like) })).value;
  return { ...view, events };
}

/** Wins the current game a minute from now, with its timer set to what gives this score. */
export async function finishWith(app, visitor, score) {
  const game = await gameInHand(app, visitor);
  const { moveCount } = act(game, { kind: 'line', text: (await ownLine(app, visitor)).join(' ') }, app.now()).value;
  const elapsedMs = 2000 * (1520 - 2 * moveCount - score);
  if (elapsedMs < 0) throw new Error(`${moveCount} moves cannot score ${score}`);
  app.clock.advance(60);
  await withPlayer(app, visitor, (locked) =>
    locked.save(withGames(locked.player, [{ ...game, elapsedMs, touchedAt: app.now() }])),
  );
  return finish(app, visitor, 0);
}

export const giveUp = (app, visitor) => perform(unlimited(app), visitor, { kind: 'giveUp' });

/** Makes a move first, since Restart does nothing before one. */
export async function restart(app, visitor, id) {
  await perform(unlimited(app), visitor, { kind: 'tap', pile: '1' }, { game: id });
  return viewOf(start(unlimited(app), visitor, { kind: 'again', id }, { replacing: { game: id } }));
}

/** As a press of the card's button does. */
export async function enter(app, visitor, id) {
  await viewCard(unlimited(app), visitor, id);
  return viewOf(start(unlimited(app), visitor, { kind: 'contest', id }));
}

export async function playToday(app, visitor) {
  await viewDaily(unlimited(app), visitor);
  return viewOf(start(unlimited(app), visitor, { kind: 'daily' }));
}

export async function winToday(app, visitor, score = 1000) {
  await playToday(app, visitor);
  return finishWith(app, visitor, score);
}

/** Puts a card in a channel where the bot can edit it, and gives its id. */
export async function keepLive(app, view) {
  const message = (await app.channels.post('cards', { kind: 'card', view })).value;
  await keepCardLive(app, view, { channel: 'cards', message });
  return view.id;
}

export const challenge = async (app, visitor, request) =>
  keepLive(app, await viewOf(postChallenge(unlimited(app), visitor, request)));
export const tournament = async (app, request) =>
  keepLive(app, await viewOf(postTournament(unlimited(app), MODERATOR, request)));

/** Lets time pass, and has the bot do what has then fallen due. */
export async function pass(app, seconds = 30) {
  await app.idle();
  app.clock.advance(seconds);
  await runDueTasks(app);
}

export const cardOf = (app, id) => viewOf(viewCard(unlimited(app), ONLOOKER, id));
export const postsOf = (app, kind) => app.channels.posts.filter((post) => post.kind === kind);
export const scores = ({ rows }) => rows.map(({ player, score, streak }) => [player.name, streak ?? score]);
export const board = async (app, name, visitor = ONLOOKER) =>
  scores(await viewOf(viewLeaderboard(unlimited(app), visitor, name)));
export const streakOf = async (app, visitor) => (await viewOf(viewDaily(unlimited(app), visitor))).own.streak;

export async function winRandom(app, visitor, request) {
  await viewOf(start(unlimited(app), visitor, { kind: 'random', ...request }));
  return finish(app, visitor);
}

/** Plays all but the end of the current game, and gives the action that wins it. */
export async function nearlyWin(app, visitor) {
  const pieces = unmarkedPieces(await ownLine(app, visitor));
  for (const text of pieces.slice(0, -1)) await perform(unlimited(app), visitor, { kind: 'line', text });
  return { kind: 'line', text: pieces.at(-1) };
}

export const rowsNaming = ({ texts }, { id, name }) =>
  [...texts].filter((row) => row.join().includes(id) || row.join().includes(name));
