import type { Table } from '../../app/table.ts';
import { cardName, isRed } from '../../engine/cards.ts';
import { type Move, movedCards } from '../../engine/moves.ts';
import { formatMove, placeName } from '../../engine/notation.ts';
import { canAutoFinish, type Turn } from '../../engine/play.ts';
import { type Place, type Position, piles, samePlace, topCard } from '../../engine/position.ts';
import { positionOf, turnsOf } from '../../game/history.ts';
import { aimOf, corrections, otherMoves, tapMoves } from '../../game/taps.ts';
import { customId, type TableId } from '../custom-id.ts';
import { type Button, button, disabled, menu, type Part, row } from '../parts.ts';
import { moveWords, placeWords } from '../words.ts';

/** What fits across a phone without wrapping. */
const PILES_A_ROW = 4;
const CONTEXT_BUTTONS = 3;
/** One of a menu's 25 options turns the page. */
const MOVES_A_PAGE = 24;
export const PAGE_OPTION = 'page';

function pileRows(position: Position, buttonFor: (pile: Place) => Button): Part[] {
  return (['cell', 'column'] as const).flatMap((kind) => {
    const buttons = piles(position)
      .filter((pile) => pile.kind === kind)
      .map(buttonFor);
    const rows = Math.ceil(buttons.length / PILES_A_ROW);
    return Array.from({ length: rows }, (_, at) => row(...buttons.slice(at * PILES_A_ROW, (at + 1) * PILES_A_ROW)));
  });
}

const blank = (pile: Place): Button => disabled(placeName(pile), placeName(pile));

function pileButton(position: Position, id: TableId, pile: Place, tap: Move | undefined, hint: Move | undefined) {
  const card = topCard(position, pile);
  if (card === undefined) return blank(pile);
  const style = isRed(card) ? 'red' : 'plain';
  if (!tap) return disabled(cardName(card), placeName(pile), style);
  return tap === hint
    ? button(`★ ${cardName(card)}`, customId('move', { ...id, word: formatMove(position, tap) }), 'green')
    : button(cardName(card), customId('tap', { ...id, aim: aimOf(position, tap) }), style);
}

function destinationLabel(position: Position, { to, count }: Move): string {
  if (to.kind !== 'column') return to.kind === 'home' ? 'Home' : 'Cell';
  const onto = topCard(position, to);
  return onto === undefined ? `Empty${count > 1 ? ` ×${count}` : ''}` : cardName(onto);
}

const redirectButtons = (turn: Turn, id: TableId): Button[] =>
  corrections(turn).map((move) =>
    button(
      `→ ${destinationLabel(turn.before, move)}`,
      customId('correct', { ...id, word: formatMove(turn.before, move) }),
    ),
  );

/** Whatever the moment calls for, and then other places for the last move. */
function contextRow({ game, note }: Table, id: TableId): Part {
  const position = positionOf(game);
  const last = game.correctable ? turnsOf(game).at(-1) : undefined;
  const buttons = [
    note?.kind === 'hint' &&
      button('Play hint', customId('playHint', { ...id, word: formatMove(position, note.move) }), 'green'),
    note?.kind === 'lost' && button('Rewind', customId('rewind', { ...id, count: note.movesBack }), 'main'),
    canAutoFinish(position) && button('Auto-finish', customId('autoFinish', id), 'main'),
    game.undone.length > 0 && button('Redo', customId('redo', id)),
    ...(last ? redirectButtons(last, id) : []),
  ].filter(Boolean);
  return buttons.length > 0 ? row(...buttons.slice(0, CONTEXT_BUTTONS)) : row(disabled('→ Elsewhere', 'context'));
}

function movesMenu(position: Position, id: TableId, moves: Move[], askedPage: number): Part {
  const pages = moves.length > MOVES_A_PAGE + 1 ? Math.ceil(moves.length / MOVES_A_PAGE) : 1;
  const page = askedPage % pages;
  const shown = pages > 1 ? moves.slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE) : moves;
  const options = shown.map((move) => {
    const value = formatMove(position, move);
    const cards = movedCards(position, move).map(cardName).join(' ');
    return {
      label: moveWords(position, move),
      value,
      description: `${cards} from ${placeWords(move.from)} · typed ${value}`,
    };
  });
  if (pages === 1) return menu(customId('menu', id), moves.length > 0 ? 'Other moves…' : 'No other moves', options);

  const next = (page + 1) % pages;
  const turnPage = { label: 'More moves…', value: PAGE_OPTION + next, description: `Page ${next + 1} of ${pages}` };
  return menu(customId('menu', id), `Other moves… (${page + 1} of ${pages})`, [...options, turnPage]);
}

const moreButton = (id: TableId): Button => button('More', customId('panel', { ...id, panel: 'more' }));

export function playingControls(table: Table, id: TableId, page = 0): Part[] {
  const { game, note } = table;
  const position = positionOf(game);
  const hint = note?.kind === 'hint' ? note.move : undefined;
  const taps = tapMoves(position, hint);
  const tapFrom = (pile: Place) => taps.find(({ from }) => samePlace(from, pile));
  return [
    ...pileRows(position, (pile) => pileButton(position, id, pile, tapFrom(pile), hint)),
    note?.kind === 'confirmHint'
      ? row(
          button('Show hint', customId('hint', { ...id, confirmed: true }), 'main'),
          button('No thanks', customId('panel', { ...id, panel: 'piles' })),
        )
      : contextRow(table, id),
    movesMenu(position, id, otherMoves(position, taps), page),
    row(
      game.moves.length > 0 ? button('Undo', customId('undo', id)) : disabled('Undo', 'undo'),
      button('Hint', customId('hint', { ...id, confirmed: false })),
      button('Type', customId('type', id)),
      moreButton(id),
    ),
  ];
}

/** The same rows, with nothing in them that tells of a card. */
export function pausedControls({ game }: Table, id: TableId): Part[] {
  return [
    ...pileRows(positionOf(game), blank),
    row(button('Resume', customId('resume', id), 'main')),
    menu(customId('menu', id), 'Other moves…', []),
    row(disabled('Undo', 'undo'), disabled('Hint', 'hint'), disabled('Type', 'type'), moreButton(id)),
  ];
}

export function finishedControls({ game }: Table, id: TableId): Part[] {
  const board = game.contest?.kind === 'daily' ? 'daily' : 'best';
  return [
    row(
      button('New deal', customId('newDeal', id), 'main'),
      button('Leaderboard', customId('board', { board, ...game.rules, page: 0 })),
    ),
    row(
      game.status === 'won' && button('Share', customId('share', id)),
      button('Replay', customId('replays', id)),
      button('Try again', customId('again', id)),
    ),
  ];
}
