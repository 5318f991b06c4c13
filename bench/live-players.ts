// Live tables without a browser. Each sends what the page would, over a socket of its own.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { App, Visitor } from '../src/app/core/app.ts';
import { createLink, redeemLink } from '../src/app/play/live-sessions.ts';
import { readGame } from '../src/app/services/player-lock.ts';
import { replaySaved } from '../src/game/move-log.ts';
import {
  type ClientMessage,
  fingerprint,
  type History,
  type LiveGame,
  type PageAction,
  positionFromJson,
  type ServerMessage,
} from '../src/web/protocol.ts';
import type { SolvedGame } from './load-players.ts';
import type { Mover } from './load-rig.ts';
import { dealNumber, type, viewOf } from './population.ts';

export interface SignedIn {
  readonly id: string;
  readonly session: string;
  readonly games: readonly SolvedGame[];
}

export interface LivePlayer {
  readonly move: Mover;
  isOpen(): boolean;
  /** Whether the database has the game just as the last acknowledgement showed it. */
  isSaved(app: App): Promise<boolean>;
}

/** Starts the player's first game as `winner` does, and gets them a session. */
export async function signIn(app: App, visitor: Visitor, games: readonly SolvedGame[]): Promise<SignedIn> {
  const { number, typed } = games[0] as SolvedGame;
  const { game } = await dealNumber(app, visitor, number);
  if (typed.length > 0) await type(app, visitor, typed.map(({ word }) => word).join(' '));
  const request = { owner: visitor.id, game: game.id, locale: 'en-US', launch: false };
  const { url } = await viewOf(createLink({ ...app, liveTable: { url: '', activity: false } }, visitor, request));
  return { id: visitor.id, session: (await redeemLink(app, url.slice(1))) as string, games };
}

function fingerprintOf({ start, moves, autoPlay }: History): string {
  const dealt = positionFromJson(start);
  return fingerprint(replaySaved(dealt, moves, autoPlay).at(-1)?.after ?? dealt, moves.length);
}

type Reply = Extract<ServerMessage, { type: 'welcome' | 'done' }>;

async function connect(origin: string) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/socket`, { origin });
  await once(socket, 'open');
  let waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;
  socket.on('message', (data) => {
    const message: ServerMessage = JSON.parse(String(data));
    if (message.type === 'welcome' || message.type === 'done') waiting?.resolve(message);
  });
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', (code, reason) => waiting?.reject(new Error(`The socket closed with ${code} ${reason}`)));

  async function ask(message: ClientMessage): Promise<LiveGame & { history: History }> {
    const reply = await new Promise<Reply>((resolve, reject) => {
      waiting = { resolve, reject };
      socket.send(JSON.stringify(message), (error) => error && reject(error));
    });
    const { game } = reply.table;
    const objection = reply.type === 'done' && (reply.refusal ?? reply.question?.text);
    if (objection || !game?.history) throw new Error(objection || 'No cards were shown.');
    return { ...game, history: game.history };
  }
  return { ask, isOpen: () => socket.readyState === socket.OPEN };
}

/** Wins one game after another. */
export async function liveWinner(origin: string, { id, session, games }: SignedIn): Promise<LivePlayer> {
  const { ask, isOpen } = await connect(origin);
  let game = await ask({ type: 'hello', session });
  let sequence = 0;
  async function act(action: PageAction): Promise<void> {
    const seen = fingerprintOf(game.history);
    game = await ask({ type: 'action', page: 'bench', sequence: ++sequence, game: game.id, seen, action });
  }

  const steps = games.flatMap(({ number, pressed }) => pressed.map(({ word }) => ({ number, word })));
  let dealt = (games[0] as SolvedGame).number;
  return {
    isOpen,
    async move(onDealt) {
      const { number, word } = steps[0] as (typeof steps)[number];
      for (; dealt < number; dealt++) {
        await act({ kind: 'nextDeal' });
        onDealt();
      }
      const made = game.history.moves.length;
      await act({ kind: 'move', word });
      if (game.history.moves.length !== made + 1) throw new Error(`${word} was not played.`);
      steps.shift();
    },
    async isSaved(app) {
      const stored = await readGame(app, id, game.id);
      return stored.ok && stored.value.moves.join() === game.history.moves.join();
    },
  };
}
