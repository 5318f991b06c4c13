import type { Answer, Modal } from './answer.ts';
import type { Application } from './application.ts';
import type { Message } from './message.ts';
import { DEFAULT_GUILD_ID, type Identity } from './payloads.ts';
import { ComponentType, InteractionType, MAX_TEXT_INPUT } from './protocol.ts';
import type { Choice } from './schemas.ts';
import { autocompleteAction, commandAction, type OptionValues } from './slash-commands.ts';

export type Who = Pick<Identity, 'id' | 'name'> & Partial<Identity>;

/**
 * Someone using Discord. Each action resolves with the bot's real answer, waiting out a defer. It rejects if the client
 * would not have allowed it, if the answer was refused, or if none came in time.
 */
export interface Person extends Identity {
  /** A slash command, or `launch`, the Entry Point command. */
  command(name: string, options?: OptionValues): Promise<Answer>;
  /** The choices that the bot offers for what has been typed into an option so far. */
  autocomplete(name: string, option: string, typed: string, others?: OptionValues): Promise<Choice[]>;
  /** This and `choose` lock the message for this person until the bot acknowledges them. */
  press(message: Message, labelOrCustomId: string): Promise<Answer>;
  choose(message: Message, optionLabelOrValue: string): Promise<Answer>;
  /** One text for each of the modal's inputs. */
  submit(modal: Modal, ...texts: string[]): Promise<Answer>;
  /** Presses a button, or with values uses a menu, whether or not the message has it or is locked. */
  send(message: Message, customId: string, values?: string[]): Promise<Answer>;
  /** The OAuth2 code that an Activity's page gets from the SDK's `authorize`. */
  authorize(): string;
  leaveActivity(): void;
}

export function createPerson(app: Application, who: Who): Person {
  const me = identity(who);

  // The bot is sent the message as it now stands, however old the copy that was pressed.
  const current = (message: Message) => app.channels.get(message.id) ?? app.channels.put(message);

  function checkVisible(message: Message): void {
    if (current(message).deleted) throw new Error('That message has been deleted.');
    if (message.private && message.visibleTo !== me.id) throw new Error(`${me.name} cannot see that private message.`);
  }

  function use(description: string, message: Message, customId: string, values?: string[]) {
    const data = { custom_id: customId, component_type: values ? ComponentType.select : ComponentType.button, values };
    const here = { ...me, channelId: message.channelId };
    return [here, { type: InteractionType.component, description, data, message: current(message) }] as const;
  }

  return {
    ...me,

    command: async (name, options = {}) => app.runCommand(me, name, commandAction(app, me, name, options)),

    async autocomplete(name, option, typed, others = {}) {
      const action = autocompleteAction(app, me, name, { name: option, value: typed }, others);
      return (await app.interact(me, action)).choices ?? [];
    },

    async press(message, wanted) {
      checkVisible(message);
      const enabled = message.buttons.filter(({ disabled, customId }) => customId && !disabled);
      const button = enabled.find(({ customId }) => customId === wanted) ?? enabled.find(labelled(wanted));
      if (!button) throw missing('button', wanted, enabled);
      return app.interactLocking(...use(`press ${button.label}`, message, button.customId));
    },

    async choose(message, wanted) {
      checkVisible(message);
      const enabled = message.selects
        .filter(({ disabled }) => !disabled)
        .flatMap(({ customId, options }) => options.map((option) => ({ ...option, customId })));
      const option = enabled.find(({ value }) => value === wanted) ?? enabled.find(labelled(wanted));
      if (!option) throw missing('option', wanted, enabled);
      if (option.default) throw new Error(`"${option.label}" is already chosen, so Discord would send nothing.`);
      return app.interactLocking(...use(`choose ${option.label}`, message, option.customId, [option.value]));
    },

    async submit(modal, ...texts) {
      const components = modal.components.map((field, index) => filledIn(field, texts[index] ?? ''));
      return app.interact(me, {
        type: InteractionType.modalSubmit,
        description: `submit ${modal.title}`,
        data: { custom_id: modal.customId, components },
        message: modal.message && current(modal.message),
      });
    },

    send: async (message, customId, values) => app.interact(...use(`send ${customId}`, message, customId, values)),
    authorize: () => app.activities.authorize(me),
    leaveActivity: () => app.activities.leave(me),
  };
}

function identity({ id, name, guildId = DEFAULT_GUILD_ID, ...rest }: Who): Identity {
  if (!/^\d+$/.test(id + (guildId ?? ''))) throw new Error('The ids of people and servers are strings of digits.');
  return {
    id,
    name,
    nick: rest.nick ?? null,
    locale: rest.locale ?? 'en-US',
    guildId,
    channelId: rest.channelId ?? guildId ?? id,
    manageServer: rest.manageServer ?? false,
    appCanAttach: rest.appCanAttach ?? true,
    userInstall: Boolean(rest.userInstall || rest.forcedPrivate),
    forcedPrivate: rest.forcedPrivate ?? false,
  };
}

function filledIn({ type, label, component: input }: Modal['components'][number], value: string) {
  const [least, most] = [input.min_length || 1, input.max_length ?? MAX_TEXT_INPUT];
  const leftOut = value === '' && input.required === false;
  if (!leftOut && (value.length < least || value.length > most)) {
    throw new Error(`"${label}" must be ${least} to ${most} characters long.`);
  }
  return { type, component: { type: input.type, custom_id: input.custom_id, value } };
}

/** A variation selector cannot be seen, so it need not be given. */
function labelled(wanted: string): (control: { label: string }) => boolean {
  const visible = (text: string) => text.replace(/\p{Variation_Selector}/gu, '');
  return ({ label }) => visible(label) === visible(wanted);
}

function missing(kind: string, wanted: string, enabled: readonly { label: string }[]): Error {
  const labels = enabled.map(({ label }) => label).join(' | ');
  return new Error(`The message has no enabled ${kind} "${wanted}". It has: ${labels || 'none'}`);
}
