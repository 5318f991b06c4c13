// Discord's numbers, under the names that its documentation gives them.

export const APPLICATION_ID = '900000000000000001';

export const ComponentType = {
  actionRow: 1,
  button: 2,
  select: 3,
  textInput: 4,
  section: 9,
  textDisplay: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
} as const;

export const ButtonStyle = { primary: 1, secondary: 2, success: 3, danger: 4, link: 5 } as const;
export const TextInputStyle = { short: 1, paragraph: 2 } as const;
export const CommandType = { slash: 1, entryPoint: 4 } as const;
export const EntryPointHandler = { app: 1, discord: 2 } as const;
export const ChannelType = { text: 0, dm: 1, thread: 11 } as const;
export const OptionType = {
  subcommand: 1,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
} as const;
export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;
export const CallbackType = {
  reply: 4,
  deferReply: 5,
  deferUpdate: 6,
  update: 7,
  choices: 8,
  modal: 9,
  launchActivity: 12,
} as const;
export const Context = { server: 0, botDm: 1, privateChannel: 2 } as const;
export const Intent = { guilds: 1 << 0 } as const;
export const Install = { server: 0, user: 1 } as const;

export const Flag = {
  suppressEmbeds: 1 << 2,
  ephemeral: 1 << 6,
  loading: 1 << 7,
  silent: 1 << 12,
  componentsV2: 1 << 15,
} as const;

export const Permission = {
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  MentionEveryone: 1n << 17n,
  SendMessagesInThreads: 1n << 38n,
  UseExternalApps: 1n << 50n,
} as const;

// biome-ignore format: one to a line would fill a screen.
export const LOCALES = [
  'bg', 'cs', 'da', 'de', 'el', 'en-GB', 'en-US', 'es-419', 'es-ES', 'fi', 'fr', 'hi', 'hr', 'hu', 'id', 'it',
  'ja', 'ko', 'lt', 'nl', 'no', 'pl', 'pt-BR', 'ro', 'ru', 'sv-SE', 'th', 'tr', 'uk', 'vi', 'zh-CN', 'zh-TW',
] as const;
export type Locale = (typeof LOCALES)[number];

export const MAX_TEXT_INPUT = 4000;
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;

export function fileName({ url }: { url: string }): string {
  return url.slice('attachment://'.length);
}

const DISCORD_EPOCH = 1_420_070_400_000;
const SERIAL_BITS = 22n;
// Shared, so that two Discords whose clocks stand at the same moment still give different ids.
let serial = 0n;

/** Discord's own time, which need not be the host's, and the ids that hold it in their upper bits. */
export class Clock {
  readonly now: () => number;
  #lastId = 0n;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Higher than the one before, even if time stands still or is put back. */
  snowflake(): string {
    const time = BigInt(Math.floor(this.now()) - DISCORD_EPOCH);
    const id = (time << SERIAL_BITS) + BigInt.asUintN(Number(SERIAL_BITS), ++serial);
    this.#lastId = id > this.#lastId ? id : this.#lastId + 1n;
    return String(this.#lastId);
  }
}
