// What the page and its server agree on.
import type { Activity } from './activities.ts';
import type { Modal } from './answer.ts';
import type { Message } from './message.ts';
import type { Choice } from './schemas.ts';

export const PLAYERS = [
  { id: '700000000000000001', name: 'Player One', manageServer: true },
  { id: '700000000000000002', name: 'Player Two', manageServer: false },
  { id: '700000000000000003', name: 'Player Three', manageServer: false },
  { id: '700000000000000004', name: 'Player Four', manageServer: false },
  { id: '700000000000000005', name: 'Player Five', manageServer: false },
  { id: '700000000000000006', name: 'Player Six', manageServer: false },
  { id: '700000000000000007', name: 'Player Seven', manageServer: false },
  { id: '700000000000000008', name: 'Player Eight', manageServer: false },
] as const;

const CARD_CLUB = '800000000000000000';
const GAME_NIGHT = '800000000004194304';

/** The id of a place on a server is its channel's. */
export const PLACES = [
  { id: CARD_CLUB, name: 'Card Club', channel: '#general', guildId: CARD_CLUB },
  { id: '800000000000000010', name: 'Card Club', channel: '#daily', guildId: CARD_CLUB },
  { id: GAME_NIGHT, name: 'Game Night', channel: '#general', guildId: GAME_NIGHT },
  { id: 'dm', name: 'Direct message', channel: '@FreeCell', guildId: null },
] as const;

/** Every player has it, on both servers. */
export const ROLE = { id: '600000000000000001', name: 'Players' } as const;

export const LANGUAGES = [
  { id: 'en-US', name: 'English' },
  { id: 'es-ES', name: 'Español' },
  { id: 'pt-BR', name: 'Português' },
  { id: 'fr', name: 'Français' },
  { id: 'de', name: 'Deutsch' },
] as const;

/** Who is looking at the page, at which place, and in what language: ids from the lists above. */
export type Viewer = { player: string; place: string; language: string; serverLanguage: string };

export type ShownMessage = Pick<
  Message,
  'id' | 'private' | 'cause' | 'createdAt' | 'version' | 'deleted' | 'content' | 'components' | 'pings'
> & { fileSizes: Record<string, number>; highlighted: boolean };

/** Sent once a stream has caught up with its channel, and after each move of the clock. */
export interface ClockEvent {
  now: number;
  movable: boolean;
}

export type ShownModal = Omit<Modal, 'message'>;

export type PageAction =
  | { kind: 'command'; name: string; options: Record<string, string | number | boolean | { id: string }> }
  | { kind: 'use'; messageId: string; customId: string; values?: string[] }
  | { kind: 'submit'; texts: string[] }
  | { kind: 'autocomplete'; name: string; option: string; typed: string }
  | { kind: 'authorize' }
  | { kind: 'leaveActivity' }
  | { kind: 'advance'; hours: number };

export interface Outcome {
  message?: ShownMessage;
  modal?: ShownModal;
  choices?: Choice[];
  activity?: Activity;
  /** For `authorize`. */
  code?: string;
  error?: string;
}

/** The version is there for the browser's cache: an edit may reuse a name. */
export function fileUrl({ id, version }: ShownMessage, name: string): string {
  return `/files/${id}/${name}?version=${version}`;
}
