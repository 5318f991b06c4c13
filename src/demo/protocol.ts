// Discord's numbers, under the names that its documentation gives them.

export const ComponentType = {
  actionRow: 1,
  button: 2,
  select: 3,
  textInput: 4,
  textDisplay: 10,
  gallery: 12,
  file: 13,
  separator: 14,
  label: 18,
} as const;

export const ButtonStyle = { primary: 1, secondary: 2, success: 3, danger: 4, link: 5 } as const;
export const TextInputStyle = { short: 1, paragraph: 2 } as const;
export const OptionType = { subcommand: 1, string: 3, integer: 4, boolean: 5, user: 6, number: 10 } as const;
export const InteractionType = { command: 2, component: 3, modalSubmit: 5 } as const;
export const CallbackType = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, modal: 9 } as const;
export const Context = { server: 0, botDm: 1, privateChannel: 2 } as const;
export const Install = { server: 0, user: 1 } as const;

export const Flag = {
  suppressEmbeds: 1 << 2,
  ephemeral: 1 << 6,
  loading: 1 << 7,
  silent: 1 << 12,
  componentsV2: 1 << 15,
} as const;

export const Permission = {
  manageServer: 1 << 5,
  viewChannel: 1 << 10,
  sendMessages: 1 << 11,
  attachFiles: 1 << 15,
} as const;

export const ATTACHMENT_SCHEME = 'attachment://';
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;

const DISCORD_EPOCH = 1_420_070_400_000;
let serial = 0;

/** A new id. Libraries read the time of creation from its upper bits. */
export function snowflake(): string {
  serial = (serial + 1) % 2 ** 22;
  return String((BigInt(Date.now() - DISCORD_EPOCH) << 22n) + BigInt(serial));
}
