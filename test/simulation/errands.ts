// What people do between games. Each takes a player and the server that they are on, which is absent in a DM.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { confirmingId, customId } from '../../src/discord/custom-id.ts';
import { watch } from './live-play.ts';
import { cancelTournament, changeSetUp, holdTournament, moderate } from './moderating.ts';
import { solvePuzzle } from './puzzles.ts';
import { contestOf, playersIn, pressOn, tableIn } from './reading.ts';

/** Few, so that games, challenges and earlier wins meet on one number. */
const DEALS = [1, 2, 3, 24, 617, 1941, 28527, 31465];

const recent = ({ town, random }, channel, isWanted) => random.pick(town.publicIn(channel).filter(isWanted).slice(-6));

/** Asks for a game. They agree to what it costs, and give one up if there is no room for it. */
async function startBy(player, send) {
  const { town, random } = player;
  const answer = await player.ask(send);
  if (!answer) return;
  const isBelow = answer.kind === 'update' && !tableIn(answer.message);
  const message = isBelow ? await Promise.race([answer.nextFollowUp().catch(() => {}), sleep(2000)]) : answer.message;
  if (!message) return;
  town.sightings.inMessage(message);
  player.take(message);
  const { name, fields, customId: yes } = pressOn(message, 'room', 'confirmDeal') ?? {};
  if (!name) return;
  const id =
    name === 'room' ? customId('roomFor', { ...fields, game: random.pick(message.selects[0].options).value }) : yes;
  await startBy(player, (person) => person.send(message, id));
}

const command = (name, options) => (player) =>
  startBy(player, (person) => person.command(name, options?.(player.random)));

async function dailyCard(player, server) {
  const post = server && player.town.publicIn(server.postChannel).findLast((message) => pressOn(message, 'today'));
  return post ?? (await player.ask((person) => person.command('freecell daily')))?.message;
}

async function playDaily(player, server) {
  const older = server && player.random() < 0.2 && recent(player, server.postChannel, (post) => pressOn(post, 'today'));
  const card = older || (await dailyCard(player, server));
  const press = card && pressOn(card, 'today', 'daily');
  if (press) await startBy(player, (person) => person.send(card, press.customId));
}

async function switchReminder(player, server) {
  const card = await dailyCard(player, server);
  const press = card && pressOn(card, 'remind');
  if (!press) return;
  player.remindedAt.add(server.id);
  await player.ask((person) => person.send(card, press.customId));
}

async function joinContest(player, server) {
  const cards = server ? player.town.publicIn(server.id).filter((message) => pressOn(message, 'challenge')) : [];
  const ownDuels = cards.filter((card) => new RegExp(`${player.name} · (has not|playing|taking)`).test(card.text));
  const tournaments = cards.filter(({ text }) => text.includes('tournament'));
  const card = player.random.pick(player.random.pick([ownDuels, ownDuels, tournaments, cards]).slice(-4));
  if (!card) return;
  await startBy(player, (person) => person.send(card, customId('challenge', { id: contestOf(card), enter: true })));
}

async function challenge(player, server) {
  const { town, random } = player;
  const other = random() < 0.7 && random.pick(town.staying(server).filter((anyone) => anyone !== player));
  const options = {
    ...(other && { opponent: other.at(server) }),
    ...(random() < 0.5 && { number: random.pick(DEALS) }),
  };
  const post = (person) => person.command('freecell challenge', options);
  const card = (await town.ask(player.at(server, server?.id), post, other ? [other] : []))?.message;
  const press = card && pressOn(card, 'challenge');
  if (press) await startBy(player, (person) => person.send(card, press.customId));
}

async function rematch(player, server) {
  const { town } = player;
  const isOwn = (message) => pressOn(message, 'rematch') && playersIn(message).includes(player.id);
  const result = server && recent(player, server.id, isOwn);
  if (!result) return;
  const named = playersIn(result).map((id) => town.players.get(id));
  if (named.some(({ forgetting }) => forgetting === 'asked')) return;
  await town.ask(player.at(server), (person) => person.send(result, pressOn(result, 'rematch').customId), named);
}

/** Of their last finished game, which may be a contest's that others are still playing. */
async function review(player) {
  const { table, finish } = [...player.games.values()].findLast((record) => record.table && record.finish) ?? {};
  // A long game takes seconds to review, and the same check guards a short one.
  if (finish?.status !== 'givenUp') return;
  const answer = await player.ask((person) => person.send(table.message, confirmingId(customId('review', table.id))));
  if (answer && pressOn(answer.message, 'replays')) player.town.sightings.ofGame('study', player.id, table.id.game);
}

/** They ask once, and never come back. */
async function forget(player) {
  const question = (await player.ask((person) => person.command('freecell forget')))?.message;
  if (!question || !pressOn(question, 'forget') || player.inDoubt > 0) return;
  player.forgetting = 'asked';
  const answer = await player.ask((person) => person.press(question, 'Delete everything'));
  if (!answer?.message.text.includes('I have deleted your data')) return;
  player.forgetting = 'done';
  if (player.page) expect(await player.page.connect(), 'forget ends a live session').toBe(false);
}

function lookAtBoard(player) {
  const board = player.random.pick(['best', 'month', 'week', 'daily', 'streak', 'run']);
  return player.ask((person) => person.command('leaderboard', { board }));
}

/** Each with its weight. */
export const ERRANDS = [
  [8, command('freecell play')],
  [6, command('freecell new')],
  [10, command('freecell deal', (random) => ({ number: random.pick(DEALS) }))],
  [14, playDaily],
  [36, joinContest],
  [8, challenge],
  [3, rematch],
  [5, watch],
  [5, solvePuzzle],
  [3, review],
  [3, switchReminder],
  [3, holdTournament],
  [1, cancelTournament],
  [1, changeSetUp],
  [2, moderate],
  [3, forget],
  [3, lookAtBoard],
];
