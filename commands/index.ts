import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { UNKNOWN } from '../src/discord/refusals.ts';
import type { Command, Subcommand } from '../src/discord/reply.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { deal } from './deal.ts';
import { forget } from './forget.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { leaderboard } from './leaderboard.ts';
import { move } from './move.ts';
import { newDeal } from './new.ts';
import { play } from './play.ts';
import { remove } from './remove.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';
import { undo } from './undo.ts';

function group(data: SlashCommandBuilder, subcommands: Subcommand[]): Command {
  for (const subcommand of subcommands) data.addSubcommand(subcommand.data);
  return {
    data,
    run: (request) =>
      subcommands.find(({ data }) => data.name === request.options.getSubcommand())?.run(request) ?? UNKNOWN,
  };
}

const freecell = new SlashCommandBuilder().setName('freecell').setDescription('Play FreeCell');
const admin = new SlashCommandBuilder()
  .setName('freecell-admin')
  .setDescription('Moderate this server’s FreeCell boards')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .setContexts(InteractionContextType.Guild);

export const COMMANDS: readonly Command[] = [
  group(freecell, [play, newDeal, deal, move, games, daily, challenge, stats, settings, help, forget]),
  undo,
  hint,
  leaderboard,
  group(admin, [remove]),
];
