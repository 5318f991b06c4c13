// Each bot writes its own records, so a checkout is measured on its own format, whatever that is.
import type { Person } from '../src/demo/local-discord.ts';
import { range } from './figures.ts';
import { type Mover, type Rig, startRig } from './load-rig.ts';
import { copyLastPlayer, playerId, REAL_PLAYERS, SHORT_WIN } from './population.ts';

export const personAt = ({ discord }: Rig, index: number): Person =>
  discord.person({ id: playerId(index), name: `Player ${index}` });

async function winAndDealAgain(person: Person): Promise<void> {
  await person.command('freecell deal', { number: SHORT_WIN.number });
  await person.command('freecell move', { moves: SHORT_WIN.opening });
  const { message } = await person.command('freecell move', { moves: SHORT_WIN.last });
  if (!message.buttons.some(({ label }) => label === 'Share')) throw new Error(`No win was shown: ${message.text}`);
  await person.command('freecell deal', { number: 617 });
}

/** Starts a bot on a database like that of `populate`, which the bot has written itself. */
export async function startCrowdedRig(program: string[], path: string, players: number): Promise<Rig> {
  const empty = await startRig(program, path);
  for (const index of range(1, REAL_PLAYERS)) await winAndDealAgain(personAt(empty, index));
  await empty.stop();
  await copyLastPlayer(path, players);
  return startRig(program, path);
}

export async function seat(
  rig: Rig,
  indexes: number[],
  sitDown: (person: Person, index: number) => Promise<Mover>,
): Promise<Mover[]> {
  const players = [];
  for (const index of indexes) players.push(await sitDown(personAt(rig, index), index));
  return players;
}
