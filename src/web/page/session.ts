import type { SessionGrant, SessionRequest } from '../protocol.ts';
import { stored } from './storage.ts';

/** A tab keeps its own session, as another may be watching someone. A new tab takes the latest. */
const ofTab = stored('sessionStorage', 'session', '');
const latest = stored('localStorage', 'session', '');

/** Nothing if the server refuses. It throws if the server could not answer. */
export async function requestSession(request: SessionRequest): Promise<SessionGrant | undefined> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch('session', { method: 'POST', headers, body: JSON.stringify(request) });
  if (response.status === 429 || response.status >= 500) throw new Error(`The server answered ${response.status}`);
  return response.ok ? response.json() : undefined;
}

/** Trades the link's token for a session, or finds the one that this browser has. */
export async function sessionFromLink(): Promise<string | undefined> {
  const link = location.hash.slice(1);
  if (link) {
    const grant = await requestSession({ link });
    if (!grant) return undefined;
    history.replaceState(null, '', location.pathname);
    latest.set(grant.session);
  }
  if (link || !ofTab.get()) ofTab.set(latest.get());
  return ofTab.get() || undefined;
}
