import { SlashCommandSubcommandBuilder } from 'discord.js';
import { removeScores } from '../src/app/leaderboards.ts';
import { notice } from '../src/discord/parts.ts';
import { personOf } from '../src/discord/people.ts';
import { plain } from '../src/discord/plain-text.ts';
import type { Subcommand } from '../src/discord/reply.ts';

export const remove: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('remove')
    .setDescription('Take a player’s scores off this server’s boards')
    .addUserOption((option) => option.setName('player').setDescription('Whose scores').setRequired(true)),
  async run({ app, visitor, options, managesServer }) {
    // A server can open the command to anyone in its own settings, so Discord's check is not enough.
    if (!visitor.server || !managesServer) return notice('Only someone with Manage Server can remove scores.');
    const { id, name } = personOf(options.getUser('player', true), options.getMember('player'));
    await removeScores(app, visitor.server, id);
    return notice(
      `**${plain(name)}** is off this server’s boards. Their wins so far will not count here again; new ones will.`,
    );
  },
};
