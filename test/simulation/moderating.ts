// What moderators do. Each errand is given a player only for their luck and their server.
import { pressOn } from './reading.ts';

const ZONES = ['Pacific/Auckland', 'Pacific/Honolulu', 'Europe/London', 'Asia/Kathmandu'];
const DONE = { remove: 'is off this server', ban: 'is banned from', liftBan: 'is lifted' };

export async function holdTournament({ town, random }, server) {
  const options = { deals: 2, hours: random.pick([1, 6, 30]) };
  if (server) await town.ask(server.moderator, (person) => person.command('freecell-admin tournament', options));
}

export async function cancelTournament({ town }, server) {
  let message = server && town.publicIn(server.id).findLast((card) => pressOn(card, 'cancel'));
  // The card's button, and then the question's.
  for (let presses = 0; presses < 2 && message && pressOn(message, 'cancel'); presses++) {
    const send = (person) => person.send(message, pressOn(message, 'cancel').customId);
    message = (await town.ask(server.moderator, send))?.message;
  }
}

/** A moderator who is not told that it is done asks again. */
export async function setUp(town, server, { hour, timezone } = server) {
  const options = { channel: server.postChannel, hour, timezone };
  await town.insist(server.moderator, (person) => person.command('freecell-admin setup', options), 'I post the daily');
}

export function changeSetUp({ town, random }) {
  const server = town.servers.find(({ restless }) => restless);
  const options = { hour: random.below(24), timezone: random.pick(ZONES) };
  town.count('setUps');
  return town.ask(server.moderator, (person) => person.command('freecell-admin setup', options));
}

/** Removes or bans someone, or lifts their ban. */
export async function moderate({ town, random }, server) {
  const target = random.pick(town.staying(server));
  if (!target) return;
  const { moderator, id } = server;
  const ask = (person) => person.command('freecell-admin remove', { player: target.at(server) });
  const question = (await town.ask(moderator, ask))?.message;
  const press = question && pressOn(question, 'liftBan', random.pick(['remove', 'ban']));
  if (!press) return;
  const told = target.sanctions.get(id) ?? {};
  target.sanctions.set(id, told);
  if (press.name === 'liftBan') told.mayBeLifted = true;
  await town.insist(moderator, (person) => person.send(question, press.customId), DONE[press.name]);
  told[press.name] = true;
  town.count(press.name);
}
