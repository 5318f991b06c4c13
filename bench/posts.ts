import { setTimeout as sleep } from 'node:timers/promises';
import { runDueTasks } from '../src/app/jobs.ts';
import type { RestRequest } from '../src/demo/local-discord.ts';
import { clocked, countFrom, type Figure, flatness, inScratchFolder, ms, range } from './figures.ts';
import { seat } from './load-database.ts';
import { shuffler } from './load-players.ts';
import { BOT, cpuOf, drive, latencyOf, PER_SECOND, type Run, refusedOf, startRig } from './load-rig.ts';
import { openProduct, populate } from './population.ts';
import { addServers, letFallDue, serverIds } from './posts-database.ts';

const SERVERS = countFrom('POST_SERVERS', 10_000);
const PLAYERS = 1000;
const STRETCH = 500;
/** Before the posts, and again after them. */
const QUIET_STRETCHES = 4;
/** About what the real Discord takes over a post with a picture. */
const POST_TAKES_MS = 300;
const DISCORD_LIMIT = 50;
/** Several of the bot's looks for work that is due. */
const SETTLED_AFTER_MS = 15_000;
const SCAN = { fewServers: 200, rounds: 40, dueARound: 5 };

/** A scan of the records, in our code or in the database's, would take longer where there are more of them. */
async function scanFigures(folder: string): Promise<Figure[]> {
  const open = async (servers: number) => {
    const path = `${folder}/scan-${servers}.sqlite`;
    await addServers(path, servers);
    return { path, ...(await openProduct(path)), posting: [] as number[], idle: [] as number[] };
  };
  const [few, many] = [await open(SCAN.fewServers), await open(10_000)];
  for (const _ of range(1, SCAN.rounds)) {
    for (const { path, app, posting, idle } of [few, many]) {
      await letFallDue(path, SCAN.dueARound);
      await clocked(posting, () => runDueTasks(app));
      await clocked(idle, () => runDueTasks(app));
    }
  }
  await Promise.all([few.close(), many.close()]);
  return [
    flatness(`Make ${SCAN.dueARound} posts, among 10,000 servers`, many.posting, few.posting, `${SCAN.fewServers}`, 2),
    flatness('Find that none is due', many.idle, few.idle, `${SCAN.fewServers}`, 2),
  ];
}

/** `times` are in order. */
function mostInASecond(times: readonly number[]): number {
  let [most, first] = [0, 0];
  for (const [last, time] of times.entries()) {
    while (time - (times[first] as number) >= 1000) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}

function playerFigures(during: Run[], quiet: Run[]): Figure[] {
  const row = (figure: string, share: number): Figure => {
    const [slowed, usual] = [latencyOf(during, share), latencyOf(quiet, share)];
    return { figure, measured: `${(slowed / usual).toFixed(2)}×: ${ms(slowed)}`, peer: `${ms(usual)} with no posts` };
  };
  const met = latencyOf(during, 0.5) <= 2 * latencyOf(quiet, 0.5) && refusedOf(during) === 0;
  return [
    { ...row('A move meanwhile, median', 0.5), target: 'at most 2×', met },
    row('A move meanwhile, p99', 0.99),
    {
      figure: 'Moves refused',
      measured: `${refusedOf(during)} of ${during.length * STRETCH}`,
      peer: `${refusedOf(quiet)} of ${quiet.length * STRETCH}`,
    },
  ];
}

async function rushHour(folder: string): Promise<Figure[]> {
  const path = `${folder}/rush.sqlite`;
  await populate(path, 10_000);
  await addServers(path, SERVERS);
  const rig = await startRig(BOT, path);
  const players = await seat(rig, range(1, PLAYERS), (person) => shuffler(person, 10));
  const stretch = () => drive(rig, players, STRETCH, PER_SECOND);
  async function stretches(): Promise<Run[]> {
    const runs = [];
    for (const _ of range(1, QUIET_STRETCHES)) runs.push(await stretch());
    return runs;
  }

  const requests: (RestRequest & { at: number })[] = [];
  rig.discord.faults.rest = (request) => {
    if (request.interactionId) return undefined;
    requests.push({ ...request, at: performance.now() });
    return { kind: 'delay', ms: POST_TAKES_MS };
  };
  const silenceMs = (since: number) => performance.now() - (requests.at(-1)?.at ?? since);

  await stretches();
  const before = await stretches();
  await letFallDue(path, SERVERS);
  const dueAt = performance.now();
  while (requests.length === 0 && silenceMs(dueAt) < SETTLED_AFTER_MS) await sleep(10);
  const [during, postsAtFirst]: [Run[], number] = [[], requests.length];
  let postsAtLast = postsAtFirst;
  // The stretch in which the posts end is partly quiet, and is left out.
  for (
    let run = await stretch();
    requests.length < SERVERS && silenceMs(dueAt) < SETTLED_AFTER_MS;
    run = await stretch()
  ) {
    during.push(run);
    postsAtLast = requests.length;
  }
  if (during.length === 0) throw new Error(`${requests.length} posts were too few to time any moves beside.`);
  const after = await stretches();
  const times = requests.map(({ at }) => at);
  const messagesIn = (channel: string) => rig.discord.messages(channel);
  const posted = serverIds(SERVERS).filter(
    (id) => messagesIn(id).length === 1 && messagesIn(id)[0]?.pictures[0],
  ).length;
  const [busiest, turnedAway] = [mostInASecond(times), rig.discord.forbidden()];
  await rig.stop();

  const quiet = [...before, ...after];
  const postCpuMs = ((cpuOf(during) - cpuOf(quiet)) * during.length * STRETCH) / (postsAtLast - postsAtFirst);
  return [
    {
      figure: 'Servers with exactly one post',
      measured: `${posted} of ${SERVERS}, by ${requests.length} requests`,
      target: 'all',
      met: posted === SERVERS && requests.length === SERVERS,
    },
    { figure: 'The last one, after', measured: `${(((times.at(-1) ?? dueAt) - dueAt) / 1000).toFixed(0)} s` },
    {
      figure: 'Most requests in any second',
      measured: `${busiest}, and ${turnedAway} turned away`,
      target: `at most ${DISCORD_LIMIT}`,
      met: busiest <= DISCORD_LIMIT && turnedAway === 0,
    },
    { figure: 'CPU a post', measured: ms(postCpuMs), peer: `${ms(cpuOf(quiet))} a move` },
    ...playerFigures(during, quiet),
  ];
}

export async function benchPosts(): Promise<void> {
  console.log(`Daily posts: ${SERVERS} servers due at once, beside ${PER_SECOND} moves a second`);
  console.table(await inScratchFolder(async (folder) => [...(await rushHour(folder)), ...(await scanFigures(folder))]));
}
