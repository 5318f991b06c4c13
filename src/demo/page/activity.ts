// Discord's side of the Embedded App SDK: an iframe, and the messages that it exchanges with this page.
import type { Activity } from '../activities.ts';
import { APPLICATION_ID } from '../protocol.ts';
import { byId, element } from './dom.ts';

const Opcode = { handshake: 0, frame: 1, close: 2 } as const;
const INVALID_CLIENT_ID = { code: 4007, message: 'Invalid Client ID' };
const WEEK_MS = 7 * 86_400_000;

/** What the frame needs from the rest of the page. */
export interface ActivityHost {
  platform: 'desktop' | 'mobile';
  locale: string;
  /** Resolves with an OAuth2 code for the player. */
  authorize(): Promise<string>;
  onLeave(): void;
}

interface Request {
  cmd: string;
  nonce: string;
  evt?: string;
  client_id?: string;
  args?: Partial<Record<'client_id' | 'access_token' | 'url', string>>;
}

let current: { close(): void; host: ActivityHost } | undefined;

export function leaveActivity(): void {
  current?.close();
  current?.host.onLeave();
  current = undefined;
}

/** Shows the Activity in place of the channel, until the player leaves it or it closes itself. */
export function openActivity({ instanceId, channelId, guildId }: Activity, host: ActivityHost): void {
  const query = new URLSearchParams({
    frame_id: crypto.randomUUID(),
    instance_id: instanceId,
    platform: host.platform,
    channel_id: channelId,
    ...(guildId && { guild_id: guildId }),
  });
  const frame = element('iframe', { src: `/?${query}`, title: 'Activity', onload: () => frame.focus() });
  const send = (opcode: number, payload: object) => frame.contentWindow?.postMessage([opcode, payload], origin);

  async function receive({ source, data }: MessageEvent<unknown>): Promise<void> {
    if (source !== frame.contentWindow || !Array.isArray(data)) return;
    const [opcode, request] = data as [number, Request];
    if (opcode === Opcode.close) return leaveActivity();
    if (opcode === Opcode.frame) {
      return send(Opcode.frame, { cmd: request.cmd, nonce: request.nonce, ...(await answer(request, host)) });
    }
    if (request.client_id !== APPLICATION_ID) return send(Opcode.close, INVALID_CLIENT_ID);
    const config = { api_endpoint: `//${location.host}/api`, environment: 'production' };
    send(Opcode.frame, { cmd: 'DISPATCH', evt: 'READY', nonce: null, data: { v: 1, config } });
  }

  function close(): void {
    removeEventListener('message', receive);
    frame.remove();
  }

  current?.close();
  current = { close, host };
  addEventListener('message', receive);
  byId('activity').append(frame);
}

async function answer({ cmd, evt, args = {} }: Request, host: ActivityHost): Promise<object> {
  const success = (data: object | null) => ({ evt: null, data });
  const failure = (data: { code: number; message: string }) => ({ evt: 'ERROR', data });
  switch (cmd) {
    case 'AUTHORIZE':
      return args.client_id === APPLICATION_ID ? success({ code: await host.authorize() }) : failure(INVALID_CLIENT_ID);
    case 'AUTHENTICATE': {
      const { access_token } = args;
      const response = await fetch('/api/v10/users/@me', { headers: { authorization: `Bearer ${access_token}` } });
      if (!response.ok) return failure({ code: 4009, message: 'Invalid access token' });
      return success({
        access_token,
        user: await response.json(),
        scopes: ['identify'],
        expires: new Date(Date.now() + WEEK_MS).toISOString(),
        application: { id: APPLICATION_ID, name: 'FreeCell', description: '' },
      });
    }
    case 'USER_SETTINGS_GET_LOCALE':
      return success({ locale: host.locale });
    case 'OPEN_EXTERNAL_LINK': {
      const opened = /^https?:\/\//.test(args.url ?? '');
      if (opened) window.open(args.url, '_blank', 'noreferrer');
      return success({ opened });
    }
    case 'SUBSCRIBE':
    case 'UNSUBSCRIBE':
      return success({ evt });
    case 'CAPTURE_LOG':
    case 'SET_ORIENTATION_LOCK_STATE':
      return success(null);
    default:
      // As an older Discord client answers a command that it lacks.
      return failure({ code: 4002, message: `Invalid command: ${cmd}` });
  }
}
