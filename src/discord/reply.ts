// What a command or a screen is given, and what it gives back. None of it has been sent yet.
import type {
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  ChatInputCommandInteraction,
  SharedSlashCommand,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { AppEvent, Question } from '../app/core/answer.ts';
import type { App, Visitor } from '../app/core/app.ts';
import type { Catalogue } from '../text/catalogue.ts';
import type { Fields, PressName } from './custom-id.ts';

export interface Upload {
  /** Our own, so it never needs escaping. */
  readonly name: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

/** One message. */
export interface Screen {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly files: readonly Upload[];
}

/** Whom a message is drawn for, and what Discord will take where they are. */
export interface Reader {
  readonly t: Catalogue;
  readonly takesFiles: boolean;
  readonly takesNames: boolean;
}

/** A message is drawn as it is sent, so that one which Discord refuses can be drawn again more plainly. */
export type Draw = (reader: Reader) => Screen;

/** A new message, or an `update` of the one that was pressed. */
export interface MessageReply {
  readonly kind: 'public' | 'private' | 'update';
  readonly draw: Draw;
  /** The game that it shows. A table is in its player's language even in public, and never replaces a later one. */
  readonly table?: { readonly game: string; readonly revision: number };
  /** The only people whom it may notify. */
  readonly pings?: readonly string[];
  /** It asks this, and needs the buttons that answer. */
  readonly question?: Question;
  /** It needs the link that adds the bot to a server. */
  readonly needsInvite?: boolean;
  /** Nothing was done, so whatever was typed is handed back with it. */
  readonly refused?: boolean;
  /** It is sent only if Discord will not open the Activity. */
  readonly launchesActivity?: boolean;
  /** A new message to send after this one. */
  readonly next?: MessageReply;
  readonly events?: readonly AppEvent[];
}

export interface ModalReply {
  readonly kind: 'modal';
  readonly modal: (t: Catalogue) => APIModalInteractionResponseCallbackData;
}

export type Reply = MessageReply | ModalReply;

export interface Request {
  readonly app: App;
  readonly visitor: Visitor;
  /** The message that was pressed. Absent for a command. */
  readonly pressed?: { readonly id: string; readonly isPrivate: boolean };
  /** The visitor's own language. */
  language(): Catalogue;
  /** Acknowledges at once, before an answer that may be slow to upload. */
  defer(): void;
}

/** `input` is the option chosen in a menu, or the text of a modal. */
export type Presses = {
  readonly [Name in PressName]: (request: Request, fields: Fields<Name>, input: string) => Promise<Reply> | Reply;
};

export interface CommandRequest extends Request {
  readonly options: ChatInputCommandInteraction['options'];
}

export interface Command<Data = SharedSlashCommand> {
  readonly data: Data;
  run(request: CommandRequest): Promise<Reply> | Reply;
  /** What to offer for an option that completes itself. */
  suggest?(typed: string, subcommand: string | null): readonly { name: string; value: string }[];
}

export type Subcommand = Command<SlashCommandSubcommandBuilder>;
