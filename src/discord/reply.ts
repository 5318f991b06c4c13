import type {
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  ChatInputCommandInteraction,
  SharedSlashCommand,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { App, Visitor } from '../app/app.ts';
import type { Fields, PressName } from './custom-id.ts';
import type { Upload } from './upload.ts';

/** One message. */
export interface Screen {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly files: readonly Upload[];
  /** The only person whom it may notify. */
  readonly ping?: string;
}

/** A new message, or an `update` of the one pressed. After the first reply, `update` edits that reply's message. */
export interface MessageReply {
  readonly kind: 'public' | 'private' | 'update';
  readonly screen: Screen;
  /** More to say, worked out only once this has been sent. */
  readonly later?: AsyncIterable<MessageReply> | Iterable<MessageReply>;
}

export type Reply = MessageReply | { readonly kind: 'modal'; readonly modal: APIModalInteractionResponseCallbackData };

export interface Request {
  readonly app: App;
  readonly visitor: Visitor;
  readonly canAttach: boolean;
  /** Who can see the message that was pressed. Absent for a command. */
  readonly pressed?: 'public' | 'private';
}

/** `input` is the option chosen in a menu, or the text of a modal. */
export type Presses = {
  readonly [Name in PressName]: (request: Request, fields: Fields<Name>, input: string) => Promise<Reply> | Reply;
};

export interface CommandRequest extends Request {
  readonly options: ChatInputCommandInteraction['options'];
  readonly managesServer: boolean;
}

export interface Command<Data = SharedSlashCommand> {
  readonly data: Data;
  run(request: CommandRequest): Promise<Reply> | Reply;
}

export type Subcommand = Command<SlashCommandSubcommandBuilder>;
