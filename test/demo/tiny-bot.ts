import { once } from 'node:events';
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  Routes,
  SlashCommandBuilder,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Answer,
  type LocalDiscord,
  type LocalDiscordOptions,
  startLocalDiscord,
} from '../../src/demo/local-discord.ts';

export const V2: number = MessageFlags.IsComponentsV2;
export const PRIVATE: number = MessageFlags.Ephemeral;

export const COMMANDS = [
  new SlashCommandBuilder().setName('ping').setDescription('Answer me'),
  new SlashCommandBuilder()
    .setName('game')
    .setDescription('Play')
    .addSubcommand((deal) =>
      deal
        .setName('deal')
        .setDescription('Deal a game')
        .addIntegerOption((option) =>
          option.setName('number').setDescription('Which').setRequired(true).setMinValue(1).setMaxValue(1000),
        )
        .addIntegerOption((option) =>
          option
            .setName('cells')
            .setDescription('Cells')
            .addChoices({ name: 'Four', value: 4 }, { name: 'Three', name_localizations: { fr: 'Trois' }, value: 3 }),
        )
        .addStringOption((option) => option.setName('moves').setDescription('Moves').setMaxLength(10))
        .addBooleanOption((option) => option.setName('private').setDescription('Hide it'))
        .addUserOption((option) => option.setName('opponent').setDescription('Against whom')),
    ),
  new SlashCommandBuilder()
    .setName('setup')
    .setDescription('Post daily')
    .setDescriptionLocalizations({ fr: 'Publier chaque jour' })
    .addChannelOption((option) => option.setName('channel').setDescription('Where').setRequired(true))
    .addRoleOption((option) => option.setName('role').setDescription('Whom to ping'))
    .addStringOption((option) => option.setName('zone').setDescription('Time zone').setAutocomplete(true)),
].map((command) => command.toJSON());

export const text = (content: string) => ({ type: 10, content });
export const button = (label: string, more = {}) => ({ type: 2, style: 2, label, custom_id: `id:${label}`, ...more });
export const row = (...components: object[]) => ({ type: 1, components });
export const gallery = (name: string, description = 'A table') => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});
export const select = (...labels: string[]) => ({
  type: 3,
  custom_id: 'menu',
  options: labels.map((label) => ({ label, value: `value:${label}` })),
});
export const section = (content: string, accessory: object) => ({ type: 9, components: [text(content)], accessory });
export const thumbnail = (name: string) => ({ type: 11, media: { url: `attachment://${name}` } });
export const container = (...components: object[]) => ({ type: 17, accent_color: 0x248046, components });
export const field = (more = {}) => ({
  type: 18,
  label: 'Moves',
  component: { type: 4, custom_id: 'moves', style: 2, ...more },
});
export const modal = (more = {}) => ({ custom_id: 'type', title: 'Type moves', components: [field()], ...more });

/** A message with one button, `Go`. */
export const says = (content: string, flags = 0) => ({
  flags: V2 | flags,
  components: [text(content), row(button('Go'))],
});

export async function connect(discord: LocalDiscord, options: Partial<ClientOptions> = {}): Promise<Client> {
  const client = new Client({ intents: [], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  const entryPoint = discord.commands.filter(({ type }) => type === 4);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: [...COMMANDS, ...entryPoint] });
  return client;
}

export async function emptyDiscord(options?: LocalDiscordOptions): Promise<LocalDiscord> {
  const discord = await startLocalDiscord(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A local Discord with a bot that does nothing by itself: the test plays the bot's side as well as the person's. */
export async function startTinyBot(options?: LocalDiscordOptions) {
  const discord = await emptyDiscord(options);
  const client = await connect(discord);
  const ann = discord.person({ id: '1', name: 'Ann' });

  async function received<Received, Seen = Answer>(answer: Promise<Seen>): Promise<[Received, Promise<Seen>]> {
    // Many tests never await the person's answer.
    answer.catch(() => {});
    return [
      await new Promise<Received>((resolve) => client.once('interactionCreate', (it) => resolve(it as Received))),
      answer,
    ];
  }
  const command = (answer = ann.command('ping')) => received<ChatInputCommandInteraction>(answer);

  async function posted(payload: object = says('First')) {
    const [interaction, answer] = await command();
    await interaction.reply(payload);
    return (await answer).message;
  }

  return {
    discord,
    client,
    ann,
    command,
    posted,
    component: received<MessageComponentInteraction>,
    typing: received<AutocompleteInteraction, unknown>,
    submission: received<ModalSubmitInteraction>,
  };
}
