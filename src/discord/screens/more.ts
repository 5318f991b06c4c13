import { look } from '../../app/playing.ts';
import { dayOf } from '../../game/calendar.ts';
import { isFinished } from '../../game/game.ts';
import { customId, type Fields, type TableId } from '../custom-id.ts';
import { button, disabled, followedBy, row, screen, small, text } from '../parts.ts';
import type { Presses, Request } from '../reply.ts';
import { gamesReply, startReply } from './games.ts';
import { actOnTable, type Panel, showPanel, tableReply } from './table.ts';

const opens = (label: string, id: TableId, panel: Fields<'panel'>['panel']) =>
  button(label, customId('panel', { ...id, panel }));

const more: Panel = ({ game }, id) => ({
  controls: [
    row(
      game.contest || game.status === 'paused' ? disabled('Pause', 'pause') : button('Pause', customId('pause', id)),
      opens('Restart', id, 'restart'),
      opens('Give up', id, 'giveUp'),
    ),
    row(
      button('New deal', customId('newDeal', id)),
      button('Settings', customId('openSettings', {})),
      button('Help', customId('openHelp', {})),
    ),
    row(
      button('Bring to bottom', customId('bottom', id)),
      button('Back', customId('panel', { ...id, panel: 'piles' }), 'main'),
    ),
  ],
});

const PANELS: Record<Fields<'panel'>['panel'], Panel | undefined> = {
  piles: undefined,
  more,
  restart: ({ game }, id, now) => ({
    said: [
      'Give up, and deal these cards again?',
      game.contest?.kind === 'daily' && game.contest.day < dayOf(now)
        ? 'Its day is over, so a new game keeps no streak.'
        : 'The new game will rank as a repeat.',
    ],
    controls: [row(button('Yes, restart', customId('restart', id), 'red'), opens('Keep playing', id, 'piles'))],
  }),
  giveUp: (_, id) => ({
    said: ['Give up this game?', 'It counts as played and not won.'],
    controls: [row(button('Yes, give up', customId('giveUp', id), 'red'), opens('Keep playing', id, 'piles'))],
  }),
};

/** A game dealt from a private message is private. From a public one, the player's setting decides. */
const privacyOf = ({ pressed }: Request) => (pressed === 'private' ? { private: true } : {});

export const morePresses = {
  panel: (request, id) => showPanel(request, id, PANELS[id.panel]),
  async giveUpGame(request, _, game) {
    const table = await look(request.app, request.visitor, { game });
    const isOpen = table.kind === 'table' && !isFinished(table.game);
    return followedBy(
      await gamesReply(request),
      tableReply(request, table, 'private', isOpen ? PANELS.giveUp : undefined),
    );
  },
  pause: (request, id) => actOnTable(request, id, { kind: 'pause' }),
  giveUp: (request, id) => actOnTable(request, id, { kind: 'giveUp' }),

  restart(request, id) {
    const options = { replacing: id, press: `restart.${id.game}`, ...privacyOf(request) };
    return startReply(request, { kind: 'again', id: id.game }, options, 'here');
  },

  again(request, id) {
    const options = { press: `again.${id.game}`, ...privacyOf(request) };
    return startReply(request, { kind: 'again', id: id.game }, options, 'here');
  },

  async newDeal(request, id) {
    const table = await look(request.app, request.visitor, id);
    if (table.kind === 'table' && table.note) return tableReply(request, table, 'here');
    const rules = table.kind === 'table' ? table.game.rules : undefined;
    const options = { press: `new.${id.game}`, ...privacyOf(request) };
    return startReply(request, { kind: 'random', ...rules }, options, 'here');
  },

  async bottom(request, id) {
    const table = await look(request.app, request.visitor, id);
    if (table.kind !== 'table' || table.note) return tableReply(request, table, 'here');
    const moved = text(small('This table has moved down. `/freecell play` brings it back at any time.'));
    return { kind: 'update', screen: screen(moved), later: [tableReply(request, table, 'below')] };
  },
} satisfies Partial<Presses>;
