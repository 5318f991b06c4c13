import { SlashCommandBuilder } from 'discord.js';
import { play } from '../src/app/playing.ts';
import type { Command } from '../src/discord/reply.ts';
import { tableReply } from '../src/discord/screens/table.ts';
import { MAX_MOVES } from '../src/game/game.ts';

export const undo: Command = {
  data: new SlashCommandBuilder()
    .setName('undo')
    .setDescription('Take back your last FreeCell move')
    .addIntegerOption((option) =>
      option.setName('count').setDescription('How many moves (default: 1)').setMinValue(1).setMaxValue(MAX_MOVES),
    ),
  async run(request) {
    const { app, visitor, options } = request;
    const table = await play(app, visitor, { kind: 'undo', count: options.getInteger('count') ?? 1 });
    return tableReply(request, table, 'private');
  },
};
