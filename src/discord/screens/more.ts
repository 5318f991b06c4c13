// What is behind a table's More button, and the ways from one game to the next.

import { look, viewTable } from '../../app/play/moves.ts';
import { endingWords } from '../../text/table-words.ts';
import { customId, type Fields, type TableId } from '../custom-id.ts';
import { button, buttonIf, inPlace, notice, row, small } from '../parts.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { startReply } from './games.ts';
import { browserButton, liveButton } from './live.ts';
import { actOnTable, type Panel, showPanel, tableReply } from './table.ts';
import { panelId } from './table-controls.ts';

/** For a press on a panel that has already asked. */
const agreed = (request: Request): Request => ({ ...request, visitor: { ...request.visitor, confirmed: true } });

const morePanel: Panel = (t, table, id) => {
  const { buttons, detail } = t;
  const { game, runAtStake } = table;
  return {
    lines: [undefined, runAtStake > 1 ? detail.newDealEndsRun(runAtStake) : detail.newDealKeeps],
    controls: [
      row(liveButton(t, table, id), browserButton(t, table, id)),
      row(
        buttonIf(buttons.pause, 'pause', game.canPause && customId('pause', id)),
        button(buttons.newDeal, customId('newDeal', id)),
      ),
      row(
        buttonIf(buttons.restart, 'restart', game.canRestart && panelId(id, 'restart')),
        button(buttons.giveUp, panelId(id, 'giveUp')),
      ),
      row(button(buttons.settings, customId('openSettings', {})), button(buttons.help, customId('openHelp', {}))),
      row(button(buttons.toBottom, customId('bottom', id)), button(buttons.back, panelId(id, 'piles'), 'main')),
    ],
  };
};

const PANELS: Record<Fields<'panel'>['panel'], Panel | undefined> = {
  piles: undefined,
  more: morePanel,
  restart: (t, table, id) => ({
    lines: endingWords(t, table, 'restart'),
    controls: [
      row(
        button(t.buttons.yesRestart, customId('restart', id), 'red'),
        button(t.buttons.keepPlaying, panelId(id, 'piles')),
      ),
    ],
  }),
  giveUp: (t, table, id) => ({
    lines: endingWords(t, table, 'giveUp'),
    controls: [
      row(
        button(t.buttons.yesGiveUp, customId('giveUp', id), 'red'),
        button(t.buttons.keepPlaying, panelId(id, 'piles')),
      ),
    ],
  }),
};

/** Where the new game cannot take the pressed table's place, that table goes back to its cards. */
async function dealAfter(
  request: Request,
  id: TableId,
  kind: 'another' | 'next',
  press: string,
): Promise<MessageReply> {
  const dealt = await startReply(request, { kind, id: id.game }, { press }, 'dealt');
  if (dealt.kind === 'update') return dealt;
  const old = await viewTable(request.app, request.visitor, id.game);
  return old.ok ? { ...tableReply(request, old, 'here'), next: dealt } : dealt;
}

export const morePresses = {
  panel: (request, id) => showPanel(request, id, PANELS[id.panel]),
  pause: (request, id) => actOnTable(request, id, { kind: 'pause' }),
  giveUp: (request, id) => actOnTable(agreed(request), id, { kind: 'giveUp' }),

  restart: (request, id) =>
    startReply(
      agreed(request),
      { kind: 'again', id: id.game },
      { replacing: id, press: `restart.${id.game}` },
      'dealt',
    ),
  again: (request, { game }) => startReply(request, { kind: 'again', id: game }, { press: `again.${game}` }, 'dealt'),
  newDeal: (request, id) => dealAfter(request, id, 'another', `new.${id.game}.${id.revision}`),
  nextDeal: (request, id) => dealAfter(request, id, 'next', `next.${id.game}`),

  async bottom(request, id) {
    const answer = await look(request.app, request.visitor, id);
    if (!answer.ok || answer.value.view.note) return tableReply(request, answer, 'here');
    return { ...inPlace(notice((t) => `${small(t.table.movedDown)}`)), next: tableReply(request, answer, 'below') };
  },
} satisfies Partial<Presses>;
