import { finishedTable, replay } from '../../app/results.ts';
import { MAX_LINE_LENGTH } from '../../game/line.ts';
import { customId } from '../custom-id.ts';
import { button, notice, picture, row, screen, small, text, textFile } from '../parts.ts';
import { codeBlock, plain } from '../plain-text.ts';
import { refuse } from '../refusals.ts';
import type { Presses } from '../reply.ts';
import { counted, gameTitle } from '../words.ts';

/** Leaves room in a message for the words around the moves. */
const MAX_INLINE = 3400;

export const replayPresses = {
  async replays({ app, visitor, canAttach }, id) {
    const table = await finishedTable(app, visitor, id.game);
    if (table.kind !== 'table') return refuse(table);
    const { game } = table;
    const line = game.moves.join(' ');
    const isLong = line.length > MAX_INLINE;
    const how = small(
      `\`/freecell move\` takes them, ${line.length > MAX_LINE_LENGTH ? 'in parts' : 'as they are'}, on this deal with auto-play ${game.autoPlay ? 'on' : 'off'}.`,
    );
    return notice(
      `### ${gameTitle(game, app.now())}`,
      !line && text('You made no moves.'),
      line && !isLong && text('Your moves:', codeBlock(line), how),
      isLong && text('Your moves are too many for a message, so they come as a file.', how),
      isLong && canAttach && textFile('moves.txt', line),
      canAttach
        ? row(
            line && button('Watch my game', customId('watch', { ...id, whose: 'player' }), 'main'),
            button("Watch the solver's", customId('watch', { ...id, whose: 'solver' })),
          )
        : text(small('I may not attach files or animations in this channel.')),
    );
  },

  async watch({ app, visitor, canAttach }, { game: id, whose }) {
    if (!canAttach) return notice('I may not attach animations in this channel.');
    const result = await replay(app, visitor, id, whose);
    if (result.kind !== 'replay') return refuse(result);
    const { game, moves, gif } = result;
    const who = whose === 'player' ? plain(visitor.name) : 'The solver';
    return {
      kind: game.private ? 'private' : 'public',
      screen: screen(
        text(`**${gameTitle(game, app.now())}** · ${who} · ${counted(moves, 'move')}`),
        picture(gif, `An animated replay of ${counted(moves, 'move')}.`, 'gif'),
      ),
    };
  },
} satisfies Partial<Presses>;
