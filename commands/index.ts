import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Command, Subcommand } from '../src/discord/reply.ts';
import { UNKNOWN } from '../src/discord/screens/refusals.ts';
import { remove, setup, tournament } from './admin.ts';
import { command } from './options.ts';
import { forget, help, history, settings, stats } from './player.ts';
import { deal, games, hint, move, newDeal, play, position, puzzle, undo } from './playing.ts';
import { challenge, daily, leaderboard } from './together.ts';

function group(data: SlashCommandBuilder, subcommands: Subcommand[]): Command {
  for (const subcommand of subcommands) data.addSubcommand(subcommand.data);
  const named = (name: string | null) => subcommands.find((subcommand) => subcommand.data.name === name);
  return {
    data,
    run: (request) => named(request.options.getSubcommand())?.run(request) ?? UNKNOWN,
    suggest: (typed, subcommand) => named(subcommand)?.suggest?.(typed, null) ?? [],
  };
}

const admin = command(new SlashCommandBuilder(), 'admin', 'freecell-admin')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .setContexts(InteractionContextType.Guild);

export const COMMANDS: readonly Command[] = [
  group(command(new SlashCommandBuilder(), 'freecell'), [
    play,
    newDeal,
    deal,
    move,
    games,
    history,
    position,
    daily,
    puzzle,
    challenge,
    stats,
    settings,
    help,
    forget,
  ]),
  undo,
  hint,
  leaderboard,
  group(admin, [setup, tournament, remove]),
];
