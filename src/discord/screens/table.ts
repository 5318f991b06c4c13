import type { Answer, Question } from '../../app/core/answer.ts';
import type { GameRef, Table } from '../../app/core/views.ts';
import { hint } from '../../app/play/advice.ts';
import { look, perform, viewOthersGame } from '../../app/play/moves.ts';
import type { Action } from '../../game/actions.ts';
import { isFinished } from '../../game/game.ts';
import type { GameView } from '../../game/view.ts';
import type { Scene } from '../../render/scene.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { customId, type TableId } from '../custom-id.ts';
import { button, row, screen, small, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request } from '../reply.ts';
import { lessonScreen } from './lesson.ts';
import { browserButton, liveButton } from './live.ts';
import { puzzleScreen } from './puzzle.ts';
import { replyTo } from './refusals.ts';
import { faceDown, scenePart, showsPictures } from './scene.ts';
import { type Controls, finishedControls, isFirstScreen, panelId, playingControls } from './table-controls.ts';
import { headingLines, newsLines, type PanelLines } from './table-text.ts';

/** Another face of an unfinished table: other controls, other news, or another page of its menu. */
export type Panel = (
  t: Catalogue,
  table: Table,
  id: TableId,
) => { controls?: Controls; lines?: PanelLines; page?: number };

/**
 * `here` is the message that was pressed, and `below` is a new one that is as public as the game. A `dealt` game takes
 * the pressed message's place only where that is just as public as it is.
 */
export type Where = 'here' | 'dealt' | 'below' | 'private';

function sceneOf({ position, rules, choices, lastTurn }: GameView): Scene {
  if (!position) return faceDown(rules, 'paused');
  return choices?.advice?.kind === 'hint' ? { position, hint: choices.advice.move } : { position, lastMove: lastTurn };
}

export function tableMessage(table: Table, kind: MessageReply['kind'], panel?: Panel): MessageReply {
  const { game, player, settings } = table;
  const id = { owner: player.id, game: game.id, revision: game.revision };
  const scene = sceneOf(game);
  function draw(reader: Reader) {
    const { t } = reader;
    if (game.lesson) return lessonScreen(reader, table, scene.position, game.lesson, id);
    const { controls, lines, page } = panel?.(t, table, id) ?? {};
    if (game.puzzle) return puzzleScreen(reader, table, scene, game.puzzle, id, page);
    const [news, detail] = newsLines(reader, table, lines);
    return screen(
      text(...headingLines(reader, table)),
      (game.status !== 'won' || showsPictures(reader, settings)) && scenePart(reader, scene, settings),
      text(isFirstScreen(table) && !controls && t.tips.firstGoal, news, small(detail)),
      ...(controls ??
        (isFinished(game) ? finishedControls(t, table, id) : playingControls(t, table, scene.position, id, page))),
    );
  }
  return { kind, draw, table: id };
}

/** Every table that is asked for goes out through here, which is what keeps a private game out of a public message. */
export function tableReply(
  { pressed, visitor }: Request,
  answer: Answer<Table>,
  where: Where,
  panel?: Panel,
): MessageReply {
  return replyTo(answer, (table) => {
    const isPrivate = table.game.private || where === 'private';
    const fits = pressed?.isPrivate ? where === 'here' || isPrivate || visitor.privateOnly : !isPrivate;
    const isUpdate = pressed && fits && (where === 'here' || where === 'dealt');
    return tableMessage(table, isUpdate ? 'update' : isPrivate ? 'private' : 'public', panel);
  });
}

/** The table's cards have not moved since it was pressed, and its game goes on. */
export const isAsPressed = (answer: Answer<Table>): boolean =>
  answer.ok && !answer.value.view.note && !isFinished(answer.value.view.game);

const questionPanel =
  ({ asked, cost }: Question): Panel =>
  (t, _, id) => ({
    lines: [
      asked === 'hint' ? t.news.confirmHint : t.news.confirmPaste,
      cost.run ? t.detail.endsRun(cost.run) : cost.others?.length ? t.detail.otherGameToo : t.detail.ranksLast,
    ],
    controls: [
      row(
        asked === 'hint'
          ? button(t.buttons.showHint, customId('hint', { ...id, confirmed: true }), 'main')
          : button(t.buttons.playThem, customId('playProposed', id), 'main'),
        button(t.buttons.noThanks, panelId(id, 'piles')),
      ),
    ],
  });

/** As `tableReply`, but whether a hint or a pasted line may make the game practice is asked on its table. */
export async function tableOrQuestion(
  request: Request,
  answer: Answer<Table>,
  where: Where,
  ref?: GameRef,
): Promise<MessageReply> {
  if (answer.ok || answer.refusal.kind !== 'needsConfirmation') return tableReply(request, answer, where);
  const table = await look(request.app, request.visitor, ref);
  return tableReply(request, table, where, isAsPressed(table) ? questionPanel(answer.refusal) : undefined);
}

export async function actOnTable(request: Request, id: TableId, action: Action): Promise<MessageReply> {
  return tableReply(request, await perform(request.app, request.visitor, action, id), 'here');
}

/** An option of the table's menu is a move, a page, or a button that had no room. */
function chooseFromMenu(request: Request, id: TableId, value: string): Promise<MessageReply> {
  const [kind, detail = ''] = value.split(' ');
  if (kind === 'page') return showPanel(request, id, () => ({ page: Number(detail) || 0 }));
  if (kind === 'correct' || kind === 'move') return actOnTable(request, id, { kind, word: detail });
  if (kind === 'undo') return actOnTable(request, id, { kind, count: Number(detail) });
  return actOnTable(request, id, kind === 'finish' || kind === 'redo' ? { kind } : { kind: 'move', word: value });
}

export async function showPanel(request: Request, id: TableId, panel?: Panel): Promise<MessageReply> {
  const answer = await look(request.app, request.visitor, id);
  return tableReply(request, answer, 'here', isAsPressed(answer) ? panel : undefined);
}

/** For someone who pressed on another player's table. */
export async function onlookerReply({ app, visitor }: Request, id: TableId): Promise<MessageReply> {
  return replyTo(await viewOthersGame(app, visitor, id.owner, id.game), (game) => {
    const sameDeal = game?.name.kind === 'number' && customId('deal', { ...game.rules, number: game.name.number });
    return {
      kind: 'private',
      draw: ({ t }) =>
        screen(
          text(sameDeal ? t.table.othersDeal : t.table.othersGame),
          row(button(sameDeal ? t.buttons.playDeal : t.buttons.playFreeCell, sameDeal || customId('play', {}), 'main')),
          row(liveButton(t, app, id), browserButton(t, app, id)),
        ),
    };
  });
}

export const tablePresses = {
  tap: (request, id) => actOnTable(request, id, { kind: 'tap', pile: id.aim }),
  move: (request, id) => actOnTable(request, id, { kind: 'move', word: id.word }),
  playHint: (request, id) => actOnTable(request, id, { kind: 'move', word: id.word }),
  correct: (request, id) => actOnTable(request, id, { kind: 'correct', word: id.word }),
  menu: chooseFromMenu,
  playProposed: (request, id) => actOnTable(request, id, { kind: 'playProposed' }),
  undo: (request, id) => actOnTable(request, id, { kind: 'undo', count: 1 }),
  rewind: (request, id) => actOnTable(request, id, { kind: 'undo', count: id.count }),
  redo: (request, id) => actOnTable(request, id, { kind: 'redo' }),
  autoFinish: (request, id) => actOnTable(request, id, { kind: 'finish' }),
  resume: (request, id) => actOnTable(request, id, { kind: 'resume' }),
  async hint(request, id) {
    const visitor = { ...request.visitor, confirmed: id.confirmed };
    return tableOrQuestion(request, await hint(request.app, visitor, id), 'here', id);
  },
} satisfies Partial<Presses>;
