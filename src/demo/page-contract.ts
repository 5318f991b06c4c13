// What the page and its server agree on.
import type { Modal } from './answer.ts';
import type { Message } from './message.ts';

export const PLAYERS = [
  { id: '700000000000000001', name: 'Player One', manageServer: true },
  { id: '700000000000000002', name: 'Player Two', manageServer: false },
] as const;

export const PLACES = [
  { id: '800000000000000000', name: 'Card Club', isServer: true },
  { id: '800000000004194304', name: 'Game Night', isServer: true },
  { id: 'dm', name: 'Direct message', isServer: false },
] as const;

/** Who is looking at the page, and at which place: an id from each list. */
export type Seat = { player: string; place: string };

export type ShownMessage = Pick<
  Message,
  'id' | 'private' | 'cause' | 'createdAt' | 'version' | 'deleted' | 'content' | 'components'
> & { fileSizes: Record<string, number> };

export type ShownModal = Omit<Modal, 'message'>;

export type PageAction =
  | { kind: 'command'; name: string; options: Record<string, string | number | boolean | { id: string }> }
  | { kind: 'use'; messageId: string; customId: string; values?: string[] }
  | { kind: 'submit'; texts: string[] };

export interface Outcome {
  message?: ShownMessage;
  modal?: ShownModal;
  error?: string;
}

/** The version is there for the browser's cache: an edit may reuse a name. */
export function fileUrl({ id, version }: ShownMessage, name: string): string {
  return `/files/${id}/${name}?version=${version}`;
}
