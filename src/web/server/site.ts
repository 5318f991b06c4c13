// What the HTTP and socket layers are given. They know nothing of games.
import type { Logger } from 'pino';
import type { ActionRequest, Language, LiveTable, Outcome, SessionGrant, SessionRequest } from '../protocol.ts';
import type { FailedSignIns, Limits } from './limits.ts';

export type RefusalReason = 'origin' | 'session' | 'malformed' | 'rate' | 'full' | 'slow';

/** One socket's view of the game. Its methods are called one at a time, and give nothing once the session has ended. */
export interface Seat {
  readonly player: string;
  readonly language: Language;
  read(): Promise<LiveTable | undefined>;
  act(request: ActionRequest): Promise<Outcome | undefined>;
  hasExpired(): boolean;
  /** Returns the function that unsubscribes. */
  subscribe(onChange: () => void): () => void;
}

export interface Site {
  readonly limits: Limits;
  readonly failedSignIns: FailedSignIns;
  readonly log: Pick<Logger, 'error'>;
  /** Present if the page may be opened as an Activity. */
  readonly applicationId?: string;
  allowsOrigin(origin: string | undefined): boolean;
  signIn(request: SessionRequest): Promise<SessionGrant | undefined>;
  seatFor(session: string): Promise<Seat | undefined>;
  onRefusal(why: RefusalReason): void;
  onAction(seconds: number): void;
}
