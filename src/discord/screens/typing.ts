// The boxes for typed moves and pasted boards.
import { ComponentType, TextInputStyle } from 'discord.js';
import type { GameRef } from '../../app/core/views.ts';
import { look, perform } from '../../app/play/moves.ts';
import { judgePosition, judgeSetup, type Verdict } from '../../app/study/positions.ts';
import { MAX_UNMARKED_LINE } from '../../game/game.ts';
import type { GameSetup } from '../../game/move-log.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { gameTitle } from '../../text/words.ts';
import { customId, type Fields } from '../custom-id.ts';
import { type Button, bold, button, type Maybe, notice, row, screen, small, text, withPart } from '../parts.ts';
import { codeBlock } from '../plain-text.ts';
import type { MessageReply, ModalReply, Presses, Request } from '../reply.ts';
import { startReply } from './games.ts';
import { replyTo } from './refusals.ts';
import { scenePart } from './scene.ts';
import { isAsPressed, tableOrQuestion, tableReply } from './table.ts';

/** The name of the text in either box, and in `/freecell move`. */
export const TYPED_FIELD = 'moves';

/** Leaves room in a message for the reason. */
const MAX_ECHO = 3200;

type BoxWords = (t: Catalogue) => { title: string; label: string; description?: string };

export function textBox(
  id: string,
  placeholder: string,
  words: BoxWords,
  size: 'line' | 'paragraph' = 'paragraph',
): ModalReply {
  const component = {
    type: ComponentType.TextInput,
    custom_id: TYPED_FIELD,
    style: size === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
    placeholder,
  } as const;
  return {
    kind: 'modal',
    modal(t) {
      const { title, ...label } = words(t);
      return { custom_id: id, title, components: [{ type: ComponentType.Label, ...label, component }] };
    },
  };
}

export const withEcho = (reply: MessageReply, typed: string): MessageReply =>
  withPart(reply, 'below', ({ box }) =>
    text(small(typed.length > MAX_ECHO ? box.echoStart : box.echo), codeBlock(typed.slice(0, MAX_ECHO).toWellFormed())),
  );

export async function playLine(request: Request, line: string, ref?: GameRef): Promise<MessageReply> {
  const action = { kind: 'line', text: line, words: request.language().typing } as const;
  const answer = await perform(request.app, request.visitor, action, ref);
  const reply = await tableOrQuestion(request, answer, request.pressed ? 'here' : 'private', ref);
  const isRefused = answer.ok && answer.value.view.note?.kind === 'notNow';
  return isRefused
    ? {
        ...reply,
        next: withEcho(
          notice((t) => t.box.nothingPlayed),
          line,
        ),
      }
    : reply;
}

export const positionBox = (rules: Fields<'position'>): ModalReply =>
  textBox(customId('position', rules), ': JD KD 2S 4C 3S 6D 6S\n: 2D KC KS 5C TD 8S 9C\n…', ({ box }) => ({
    title: box.boardTitle,
    label: box.boardLabel,
    description: box.boardHelp,
  }));

/** A position from a private game stays private, as its contest may be open. */
const playFromButton = (t: Catalogue, setup: GameSetup, isPrivate: boolean): Maybe<Button> =>
  setup.start.kind === 'position' &&
  button(
    t.buttons.playFromHere,
    customId('playFrom', { ...setup.rules, ...setup.start, private: isPrivate || undefined }),
    'main',
  );

const verdictReply = ({ position, setup, settings, verdict, marked }: Verdict): MessageReply => ({
  kind: 'private',
  draw(reader) {
    const { t } = reader;
    return screen(
      text(bold(gameTitle(t, { name: { kind: 'position' }, rules: setup.rules }))),
      scenePart(reader, { position }, settings),
      text(
        bold(
          verdict.kind !== 'winnable'
            ? t.verdict[verdict.kind]
            : verdict.moves > 0
              ? t.verdict.winnable(verdict.moves)
              : t.verdict.inOrder,
        ),
        small(t.verdict.assumed(t.games[setup.rules.variant], setup.rules.cells)),
        small(marked ? t.verdict.marked : t.detail.unranked),
      ),
      row(playFromButton(t, setup, marked)),
    );
  },
});

export const typingPresses = {
  async type(request, id) {
    const answer = await look(request.app, request.visitor, id);
    if (!isAsPressed(answer)) return tableReply(request, answer, 'here');
    return textBox(customId('typed', id), '3a 35 5h', ({ box }) => ({
      title: box.movesTitle,
      label: box.movesLabel,
      description: box.movesHelp(MAX_UNMARKED_LINE),
    }));
  },
  typed: (request, id, line) => playLine(request, line, id),

  async position({ app, visitor, language }, rules, text) {
    return replyTo(
      await judgePosition(app, visitor, { text, rules, words: language().typing.boardWords }),
      verdictReply,
    );
  },
  verdict: async ({ app, visitor }, { cards, ...rules }) =>
    replyTo(await judgeSetup(app, visitor, { start: { kind: 'position', cards }, rules }), verdictReply),
  playFrom(request, { cards, private: isPrivate, ...rules }) {
    const setup = { start: { kind: 'position', cards }, rules } as const;
    return startReply(request, { kind: 'position', setup, source: { kind: 'pasted' } }, { private: isPrivate });
  },
} satisfies Partial<Presses>;
