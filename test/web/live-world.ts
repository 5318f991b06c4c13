import { CLIENT_SECRET } from '../../src/demo/activities.ts';
import { fingerprintOf, predict } from '../../src/web/page/prediction.ts';
import { freePort } from '../support/ports.ts';
import { startWorld } from '../support/world.ts';
import { openSocket, postSession } from './socket.ts';

export const liveVariables = (port) => ({ PUBLIC_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port) });

/** The whole bot with its live table, which with `activity` also opens inside Discord. */
export async function startLiveWorld({ activity = false, variables = {}, ...options } = {}) {
  const port = await freePort();
  const secret = activity ? { DISCORD_CLIENT_SECRET: CLIENT_SECRET } : {};
  const world = await startWorld({
    entryPoint: activity,
    variables: { ...liveVariables(port), ...secret, ...variables },
    ...options,
  });
  return Object.assign(world, { port });
}

/** Presses a button that answers with a link, and gives its address. */
export async function linkFrom(person, message, label = 'Live table') {
  const answer = await person.press(message, label);
  return answer.message.buttons.find(({ url }) => url).url;
}

export const tokenOf = (link) => new URL(link).hash.slice(1);

export const sessionFor = async (port, link) =>
  (await (await postSession(port, { link: tokenOf(link) })).json()).session;

let pages = 0;

/** A page without a browser. `table` is the last one that it was sent. */
export async function openTable(port, session) {
  const client = await openSocket(port);
  client.send({ type: 'hello', session });
  const page = `page-${++pages}`;
  let sequence = 0;
  const live = {
    ...client,
    ...(await client.next('welcome')),
    /** Made on the table as it was last seen, after any `earlier` requests. */
    request(action, earlier = []) {
      const { game } = live.table;
      const state = game && predict(game, earlier);
      return {
        type: 'action',
        page,
        sequence: ++sequence,
        game: game?.id,
        seen: state && fingerprintOf(state),
        action,
      };
    },
    async submit(request) {
      client.send(request);
      const done = await client.next('done');
      live.table = done.table;
      return done;
    },
    act: (action, extra) => live.submit({ ...live.request(action), ...extra }),
    async play(words) {
      for (const word of words) await live.act({ kind: 'move', word });
    },
    /** Waits until it is sent such a table. */
    async until(isWanted) {
      while (!isWanted(live.table)) live.table = (await client.next('changed')).table;
      return live.table;
    },
  };
  return live;
}

export const joinFrom = async ({ port }, person, message) =>
  openTable(port, await sessionFor(port, await linkFrom(person, message)));
