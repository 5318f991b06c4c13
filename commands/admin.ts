// Running FreeCell on a server.
import { ChannelType, PermissionFlagsBits, SlashCommandSubcommandBuilder } from 'discord.js';
import { postTournament } from '../src/app/contests/challenges.ts';
import { askToRemove } from '../src/app/contests/moderation.ts';
import { TOURNAMENT_DEALS, TOURNAMENT_HOURS } from '../src/contests/contest.ts';
import { EVERYONE } from '../src/contests/server.ts';
import type { Subcommand } from '../src/discord/reply.ts';
import { removalQuestion, setUpReply } from '../src/discord/screens/admin.ts';
import { cardReply } from '../src/discord/screens/cards.ts';
import { replyTo } from '../src/discord/screens/refusals.ts';
import { personOf } from '../src/discord/transport/dispatch.ts';
import { suggestZones } from '../src/game/time-zones.ts';
import { LANGUAGES } from '../src/text/catalogue.ts';
import {
  askedDifficulty,
  askedInteger,
  askedRules,
  cellsOption,
  choicesOf,
  command,
  difficultyOption,
  gameOption,
  option,
  rangeOption,
} from './options.ts';

const TAKES_POSTS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.PublicThread,
  ChannelType.AnnouncementThread,
] as const;

export const setup: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'setup')
    .addChannelOption((channel) => option('channel')(channel).addChannelTypes(...TAKES_POSTS))
    .addIntegerOption(rangeOption('hour', { least: 0, most: 23 }))
    .addStringOption((zone) => option('timezone')(zone).setMaxLength(64).setAutocomplete(true))
    .addRoleOption(option('role'))
    .addStringOption((language) =>
      option('language')(language).addChoices([
        ...LANGUAGES.map(({ tag, name }) => ({ name, value: tag })),
        ...choicesOf(['automatic']),
      ]),
    ),
  suggest: (typed) => suggestZones(typed, Date.now()).map(({ name, label }) => ({ name: label, value: name })),
  run(request) {
    const { visitor, options } = request;
    const [channel, role, language] = [
      options.getChannel('channel'),
      options.getRole('role'),
      options.getString('language'),
    ];
    const asked = {
      channel: channel?.id,
      hour: askedInteger(options, 'hour'),
      timeZone: options.getString('timezone') ?? undefined,
      // The role that everyone has shares its server's id.
      role: role && role.id === visitor.server ? EVERYONE : role?.id,
      language: language === 'automatic' ? null : (language ?? undefined),
    };
    // Discord gives the bot's permissions only for a channel that has just been named.
    const mentionsAnyRole =
      channel && 'app_permissions' in channel
        ? (BigInt(String(channel.app_permissions)) & PermissionFlagsBits.MentionEveryone) !== 0n
        : undefined;
    const isOpenToAll = role?.mentionable && asked.role !== EVERYONE;
    return setUpReply(request, asked, role ? isOpenToAll || mentionsAnyRole : undefined);
  },
};

export const tournament: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'tournament')
    .addIntegerOption(rangeOption('deals', TOURNAMENT_DEALS))
    .addIntegerOption(rangeOption('hours', TOURNAMENT_HOURS))
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption)
    .addStringOption(difficultyOption),
  async run({ app, visitor, options }) {
    const [deals, hours] = [askedInteger(options, 'deals'), askedInteger(options, 'hours')];
    return cardReply(
      await postTournament(app, visitor, {
        deals,
        hours,
        rules: askedRules(options),
        difficulty: askedDifficulty(options),
      }),
      'public',
    );
  },
};

export const remove: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'remove').addUserOption((player) =>
    option('removePlayer', 'player')(player).setRequired(true),
  ),
  run: async ({ app, visitor, options }) =>
    replyTo(
      await askToRemove(app, visitor, personOf(options.getUser('player', true), options.getMember('player'))),
      removalQuestion,
    ),
};
