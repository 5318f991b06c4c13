// Getting to the live table: a link that works once, the session that it is traded for, and what that session may see.
import { hash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { type Game, isFinished } from '../../game/game.ts';
import { turnsOf } from '../../game/move-log.ts';
import type { GameView } from '../../game/view.ts';
import { memberKey, playerKey, sessionsKey } from '../../store/keys.ts';
import type { Asker, LiveToken } from '../../store/live-sessions.ts';
import type { Settings } from '../../store/player.ts';
import { type Answer, show } from '../core/answer.ts';
import type { App, Visitor } from '../core/app.ts';
import { ID } from '../core/inputs.ts';
import { withNames } from '../core/names.ts';
import { useCase } from '../core/use-case.ts';
import type { Table } from '../core/views.ts';
import { whenSaved } from '../services/contest-records.ts';
import { LINK_MS, SESSION_MS, type TokenChange, updateTokens } from '../services/live-tokens.ts';
import { findGame, readGame, readPlayer, withCurrent, withPlayer } from '../services/player-lock.ts';
import { tableOf } from '../services/tables.ts';
import { resume } from './dealing.ts';

/** Of each kind, for one player. The oldest gives way. */
const TOKENS_KEPT = 10;

/** The player's id, which finds their record, then the secret, then the id of any player being watched. */
const TOKEN = /^(\d{1,20})-[\da-f]{64}(?:-(\d{1,20}))?$/;

const newToken = (playerId: string, watchedId?: string): string =>
  [playerId, randomBytes(32).toString('hex'), watchedId].filter(Boolean).join('-');

const hashOf = (token: string): string => hash('sha256', token);

export interface LiveSession {
  readonly visitor: Visitor;
  readonly locale: string;
  readonly expiresAt: number;
  readonly watched?: { readonly owner: string; readonly game: string };
}

export interface LinkRequest {
  readonly owner: string;
  readonly game: string;
  readonly locale: string;
  /** The Activity is about to be launched, and the link is only for if that fails. */
  readonly launch: boolean;
}

/** It takes the player's lock, so that it cannot put back what `forget` is deleting. */
const changeTokens = (app: App, playerId: string, change: TokenChange): Promise<void> =>
  app.store.lock(playerKey(playerId), (store) => updateTokens({ ...app, store }, playerId, change));

export const expireSessions = (app: App, playerId: string): Promise<void> =>
  changeTokens(app, playerId, (live) => live);

function withToken(tokens: readonly LiveToken[], added: LiveToken): LiveToken[] {
  const sameKind = tokens.filter(({ kind }) => kind === added.kind);
  return [added, ...sameKind.slice(0, TOKENS_KEPT - 1), ...tokens.filter(({ kind }) => kind !== added.kind)];
}

const askerOf = ({ name, venue, server, place }: Visitor, locale: string): Asker => ({
  name,
  venue,
  server,
  place,
  locale,
});

const LINK_REQUEST = z.object({ owner: ID, game: ID, locale: z.string().max(20), launch: z.boolean() });

/** A link to play the visitor's own game, which becomes their current one, or to watch another player's. */
export const createLink = useCase([LINK_REQUEST], async (app, visitor, request: LinkRequest) => {
  const { owner, game, locale, launch } = request;
  if (!app.liveTable) return refuse({ kind: 'noLiveTable' });
  const isOwn = owner === visitor.id;
  const found = !isOwn
    ? await readGame(app, owner, game)
    : await withPlayer(app, visitor, async (locked) => {
        const own = await findGame(locked, game);
        if (own.ok) await locked.save(withCurrent(locked.player, own.value));
        return own;
      });
  if (!found.ok) return found;
  if (!isOwn && found.value.private) return refuse({ kind: 'privateGame' });

  const token = newToken(visitor.id);
  const link: LiveToken = {
    kind: launch ? 'launch' : 'link',
    hash: hashOf(token),
    expiresAt: app.now() + LINK_MS,
    asker: askerOf(visitor, locale),
    watched: isOwn ? undefined : { owner, game },
  };
  await changeTokens(app, visitor.id, (tokens) => withToken(tokens, link));
  // Browsers send a fragment to no server, so no log can hold it.
  return show({ url: `${app.liveTable.url}#${token}`, watching: !isOwn });
});

function sessionFrom(app: App, playerId: string, { asker, watched }: Pick<LiveToken, 'asker' | 'watched'>) {
  const token = newToken(playerId, watched?.owner);
  const expiresAt = app.now() + SESSION_MS;
  const stored = { hash: hashOf(token), expiresAt, asker, watched: watched && { game: watched.game } };
  return { token, stored: { kind: 'session', ...stored } as const };
}

async function findToken(app: App, token: string) {
  const [, playerId, watchedId] = TOKEN.exec(token) ?? [];
  if (!playerId) return undefined;
  const wanted = hashOf(token);
  const stored = (await app.store.readOrDefault(sessionsKey(playerId))).find((kept) => kept.hash === wanted);
  return stored && app.now() < stored.expiresAt ? { playerId, watchedId, stored } : undefined;
}

/** Uses a link up, and gives a session's token. */
export async function redeemLink(app: App, token: string): Promise<string | undefined> {
  const found = await findToken(app, token);
  if (!found || found.stored.kind === 'session') return undefined;
  const session = sessionFrom(app, found.playerId, found.stored);
  let wasUnused = false;
  await changeTokens(app, found.playerId, (tokens) => {
    const others = tokens.filter((kept) => kept.hash !== found.stored.hash);
    wasUnused = others.length < tokens.length;
    return wasUnused ? withToken(others, session.stored) : tokens;
  });
  return wasUnused ? session.token : undefined;
}

/**
 * A session for someone whom Discord has vouched for. It opens what they last pressed for at this venue. If they came
 * by the Launch command, joined a friend or reloaded, it opens their current game or puzzle, unless that is finished.
 */
export const openActivity = useCase([z.string().max(20)], async (app, visitor, locale: string) => {
  const isLaunch = ({ kind }: LiveToken) => kind === 'launch';
  const pressed = (await app.store.readOrDefault(sessionsKey(visitor.id))).find(
    (kept) => isLaunch(kept) && kept.asker.venue === visitor.venue && app.now() < kept.expiresAt,
  );
  const current = await readGame(app, visitor.id);
  if (!pressed && (!current.ok || isFinished(current.value))) await resume(app, visitor);
  const { token, stored } = sessionFrom(app, visitor.id, pressed ?? { asker: askerOf(visitor, locale) });
  await changeTokens(app, visitor.id, (tokens) =>
    withToken(
      tokens.filter((kept) => !isLaunch(kept)),
      stored,
    ),
  );
  return show(token);
});

/** The name that a player goes by at a venue, if the bot has seen it. */
export async function knownName(app: App, venue: string, id: string): Promise<string | undefined> {
  const [named] = await withNames(app, venue, [{ player: { id, name: '' } }]);
  return named?.player.name || app.names.get(memberKey(venue, id).key);
}

export async function findSession(app: App, token: string): Promise<LiveSession | undefined> {
  const found = await findToken(app, token);
  if (found?.stored.kind !== 'session') return undefined;
  const { playerId: id, watchedId: owner, stored } = found;
  const { locale, ...asker } = stored.asker;
  // A nickname that has changed since must not be changed back.
  const visitor = { ...asker, id, name: (await knownName(app, asker.venue, id)) ?? asker.name };
  const watched = stored.watched && { owner: owner as string, game: stored.watched.game };
  return { visitor, locale, expiresAt: stored.expiresAt, watched };
}

/** The player's current game, or the one that they watch. It changes nothing, and so counts towards no rate limit. */
export async function viewLive(app: App, { visitor, watched }: LiveSession): Promise<Answer<Table>> {
  const id = watched?.owner ?? visitor.id;
  // A win is announced before its boards are written, and would otherwise show with no rank.
  await whenSaved(app.store, playerKey(id));
  const player = await readPlayer(app, id);
  const found = await findGame({ app, id, player }, watched?.game);
  if (!found.ok) return found;
  if (!watched) return show(await tableOf(visitor, { app, player }, found.value));
  if (found.value.private) return refuse({ kind: 'privateGame' });
  const owner = { ...visitor, id, name: (await knownName(app, visitor.venue, id)) ?? '' };
  const table = await tableOf(owner, { app, player }, found.value);
  return show({ ...table, game: withLastTurnOnly(table.game, found.value) });
}

/** A watcher gets what the public table shows. The whole line may be the solver's, or win a challenge that is now open. */
function withLastTurnOnly(view: GameView, game: Game): GameView {
  const last = view.lastTurn && turnsOf(game).at(-1);
  const log = view.position && {
    start: last?.before ?? view.position,
    moves: last ? game.moves.slice(-1) : [],
    undone: [],
  };
  return { ...view, log };
}

/** The viewer's own language and look, whoever's game they see. */
export const liveSettings = async (app: App, { visitor }: LiveSession): Promise<Settings> =>
  (await app.store.readOrDefault(playerKey(visitor.id))).settings;
