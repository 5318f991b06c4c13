import { ComponentType, TextInputStyle } from 'discord.js';
import { look, play } from '../../app/playing.ts';
import type { GameRef } from '../../app/table.ts';
import { isRebuff } from '../../game/act.ts';
import { customId, type TableId } from '../custom-id.ts';
import { followedBy, notice, small, text } from '../parts.ts';
import { codeBlock } from '../plain-text.ts';
import type { MessageReply, Presses, Reply, Request } from '../reply.ts';
import { tableReply } from './table.ts';

export const MOVES_FIELD = 'moves';

/** Leaves room in a message for the reason. */
const MAX_ECHO = 3400;

function movesModal(id: TableId): Reply {
  const input = {
    type: ComponentType.TextInput,
    custom_id: MOVES_FIELD,
    style: TextInputStyle.Paragraph,
    placeholder: '3a 35 5h',
  } as const;
  const description = 'Each is from, then to: 3a is column 3 to cell a, 35 is column 3 to 5, and 5h is column 5 home.';
  return {
    kind: 'modal',
    modal: {
      custom_id: customId('typed', id),
      title: 'Type your moves',
      components: [{ type: ComponentType.Label, label: 'Moves', description, component: input }],
    },
  };
}

/** Discord empties the box on sending, so a line that was not played is handed back to be mended. */
function echo(line: string): string {
  const what = line.length > MAX_ECHO ? 'The start of your line, to copy:' : 'Your line, to copy:';
  return `${small(what)}\n${codeBlock(line.slice(0, MAX_ECHO).toWellFormed())}`;
}

export function withEcho(reply: MessageReply, line: string): MessageReply {
  return {
    ...reply,
    screen: { ...reply.screen, components: [...reply.screen.components, text(echo(line)).component] },
  };
}

export async function playLine(request: Request, line: string, ref?: GameRef): Promise<MessageReply> {
  const result = await play(request.app, request.visitor, { kind: 'line', text: line }, ref);
  const reply = tableReply(request, result, request.pressed ? 'here' : 'private');
  if (result.kind !== 'table') return withEcho(reply, line);
  return result.note && isRebuff(result.note) ? followedBy(reply, notice(`Nothing was played.\n${echo(line)}`)) : reply;
}

export const typingPresses = {
  async type(request, id) {
    const table = await look(request.app, request.visitor, id);
    return table.kind === 'table' && !table.note ? movesModal(id) : tableReply(request, table, 'here');
  },
  typed: (request, id, line) => playLine(request, line, id),
} satisfies Partial<Presses>;
