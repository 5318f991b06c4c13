// What the most expensive things that one player can do cost everyone else.
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { postTournament } from '../src/app/contests/challenges.ts';
import type { App } from '../src/app/core/app.ts';
import { MAX_UNFINISHED } from '../src/app/play/games.ts';
import { look } from '../src/app/play/moves.ts';
import { updateContest } from '../src/app/services/contest-records.ts';
import { MAX_PLAYERS, TOURNAMENT_DEALS } from '../src/contests/contest.ts';
import type { Person } from '../src/demo/person.ts';
import { customId } from '../src/discord/custom-id.ts';
import { deal } from '../src/engine/deal.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { formatBoard } from '../src/notation/board-text.ts';
import { countFrom, type Figure, inScratchFolder, ms, range } from './figures.ts';
import { personAt, seat } from './load-database.ts';
import { shuffler } from './load-players.ts';
import { BOT, drive, latencyOf, PER_SECOND, type Run, refusedOf, startRig } from './load-rig.ts';
import { dealNumber, fill, type, viewOf, visitorAt, winningLines } from './population.ts';

const OTHERS = 200;
const STRETCH = 400;
const ROUNDS = countFrom('FAIRNESS_ROUNDS', 5);
const LONG_GAME = 4500;
const HEAVY_PLAYER = 900_000;
const FINISHERS = range(900_001, 900_005);

/** A press to repeat, at a steady rate, while the others move. */
interface Load {
  readonly perSecond: number;
  press(): Promise<unknown>;
}

async function fillLongGames(app: App): Promise<void> {
  const visitor = visitorAt(HEAVY_PLAYER);
  for (const number of range(1, MAX_UNFINISHED)) {
    await dealNumber(app, visitor, 500 + number);
    // A king can wait in a cell for ever, where auto-play might take another card.
    const table = await viewOf(look(app, visitor));
    const highest = table.game.choices?.taps.toSorted((a, b) => b.card - a.card)[0];
    await type(app, visitor, `${highest?.word.charAt(0)}a`);
    for (const _ of range(1, 3)) await type(app, visitor, 'ab ba '.repeat(LONG_GAME / 6));
  }
}

/** Every place but the finishers' is taken, by a win of each deal. */
async function fillTournament(product: App, deals: readonly number[]): Promise<string> {
  const picks = [...deals];
  const app = { ...product, workers: { ...product.workers, run: async () => picks.shift() as never } };
  const { id } = await viewOf(postTournament(app, { ...visitorAt(1), moderates: true }, { deals: deals.length }));
  const entries = range(1, MAX_PLAYERS - FINISHERS.length).flatMap((index) =>
    deals.map((deal) => {
      const { id: playerId, name } = visitorAt(index);
      const trail = range(1, 4).map((part) => hash('sha512', [index, deal, part].join(), 'base64').slice(0, 84));
      const win = { score: 1000 + index, moves: 80, seconds: 300, at: app.now() };
      return { player: { id: playerId, name }, deal, gameId: `${index}-${deal}`, win, trail: trail.join('') };
    }),
  );
  await updateContest(app, id, (contest) => ({ ...contest, entries }));
  return id;
}

async function playFromHere(person: Person): Promise<Load> {
  const { modal } = await person.command('freecell position');
  if (!modal) throw new Error('No box opened for a position');
  const { message } = await person.submit(modal, formatBoard(deal(1, rulesFor('freecell'))));
  const id = message.buttons.find(({ label }) => label === 'Play from here')?.customId ?? '';
  return { perSecond: 8, press: () => person.send(message, id) };
}

async function tournamentFinishes(people: readonly Person[], id: string, deals: readonly number[]): Promise<Load> {
  // Any message of their own will do to press Play next on.
  const seated = await Promise.all(
    people.map(async (person) => ({ person, ...(await person.command('freecell games')) })),
  );
  const games = deals.map(winningLines).flatMap((lines) => seated.map((player) => ({ ...player, lines })));
  async function finishNext(): Promise<void> {
    const game = games.shift();
    if (!game) throw new Error('The tournament has run out of games');
    const { person, lines } = game;
    let { message } = await person.send(game.message, customId('enter', { id }));
    if (message.pictures.length === 0) throw new Error(`No table was dealt: ${message.text}`);
    for (const moves of lines) ({ message } = await person.command('freecell move', { moves }));
    if (!message.text.includes('You won')) throw new Error(`No win was shown: ${message.text}`);
  }
  return { perSecond: 1, press: finishNext };
}

async function compare(figure: string, load: Load, stretch: () => Promise<Run>): Promise<Figure> {
  const [quiet, loaded]: [Run[], Run[]] = [[], []];
  for (const _ of range(1, ROUNDS)) {
    quiet.push(await stretch());
    const presses = range(0, Math.ceil((load.perSecond * STRETCH) / PER_SECOND) - 1).map((index) =>
      sleep((1000 * index) / load.perSecond).then(load.press),
    );
    loaded.push(await stretch());
    await Promise.all(presses);
  }
  const [slowed, usual] = [latencyOf(loaded, 0.5), latencyOf(quiet, 0.5)];
  return {
    figure,
    measured: `${(slowed / usual).toFixed(2)}×: ${ms(slowed)}, p99 ${ms(latencyOf(loaded, 0.99))}`,
    peer: `${ms(usual)}, p99 ${ms(latencyOf(quiet, 0.99))} without`,
    target: 'at most 2×',
    met: slowed <= 2 * usual && refusedOf(loaded) === 0,
  };
}

export function benchFairness(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const path = `${folder}/fairness.sqlite`;
    const deals = range(700_001, 700_000 + TOURNAMENT_DEALS.most);
    let tournament = '';
    await fill(path, async (app) => {
      await fillLongGames(app);
      tournament = await fillTournament(app, deals);
    });
    const rig = await startRig(BOT, path);
    const others = await seat(rig, range(1001, 1000 + OTHERS), (person) => shuffler(person, 10));
    const stretch = () => drive(rig, others, STRETCH, PER_SECOND);
    await stretch();

    const heavy = await playFromHere(personAt(rig, HEAVY_PLAYER));
    const finishes = await tournamentFinishes(
      FINISHERS.map((index) => personAt(rig, index)),
      tournament,
      deals,
    );
    console.log(`Fairness: the median move of ${OTHERS} other players, at ${PER_SECOND} a second`);
    console.table([
      await compare('Play from here 8 times a second, with ten long games', heavy, stretch),
      await compare('A finish a second in a full tournament', finishes, stretch),
    ]);
    await rig.stop();
  });
}
