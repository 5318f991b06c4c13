import type { APISelectMenuOption } from 'discord.js';
import type { Table } from '../../app/core/views.ts';
import { cardName, isRed } from '../../engine/cards.ts';
import { type Place, type Position, piles, samePlace, topCard } from '../../engine/position.ts';
import type { Choices, MoveView } from '../../game/view.ts';
import { placeName } from '../../notation/standard.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { cardNames, moveWords, placeWords } from '../../text/words.ts';
import { customId, type Fields, type TableId } from '../custom-id.ts';
import { type Button, button, buttonIf, disabled, type Maybe, menu, type Part, row, type Style } from '../parts.ts';
import { rankingId } from './leaderboard.ts';
import { liveButton } from './live.ts';
import { mustWaitForReview } from './table-text.ts';

/** What fits across a phone without wrapping. */
const PILES_A_ROW = 4;
/** In pixels, on an Android phone that is 360 wide. */
const ROW = { width: 279, gap: 8, padding: 32 };
/** One of a menu's 25 options turns the page. */
const MOVES_A_PAGE = 24;
export type Controls = Maybe<Part>[];

export const panelId = (id: TableId, panel: Fields<'panel'>['panel']): string => customId('panel', { panel, ...id });

/** Without choices the buttons are blank. */
export function pileRows(position: Position, choices: Choices | undefined, id: TableId): Controls {
  const buttonFor = (pile: Place) => (choices ? pileButton(position, choices, id, pile) : blank(pile));
  return (['cell', 'column'] as const).flatMap((kind) => {
    const buttons = piles(position)
      .filter((pile) => pile.kind === kind)
      .map(buttonFor);
    const rows = Math.ceil(buttons.length / PILES_A_ROW);
    return Array.from({ length: rows }, (_, at) => row(...buttons.slice(at * PILES_A_ROW, (at + 1) * PILES_A_ROW)));
  });
}

const blank = (pile: Place): Button => disabled(placeName(pile), placeName(pile));

function pileButton(position: Position, { taps, advice }: Choices, id: TableId, pile: Place): Button {
  const card = topCard(position, pile);
  if (card === undefined) return blank(pile);
  const [label, style] = [cardName(card), isRed(card) ? 'red' : 'plain'] as const;
  if (advice?.kind === 'hint' && samePlace(advice.move.from, pile)) {
    return button(`★${label}`, customId('move', { ...id, word: advice.move.word }), 'green');
  }
  const canMove = taps.some(({ from }) => samePlace(from, pile));
  return canMove
    ? button(label, customId('tap', { aim: placeName(pile), ...id }), style)
    : disabled(label, placeName(pile), style);
}

function destination({ buttons }: Catalogue, { to, onto, count }: MoveView): string {
  if (to.kind !== 'column') return to.kind === 'home' ? buttons.toHome : buttons.toCell;
  return (onto === undefined ? buttons.toEmpty : cardName(onto)) + (count > 1 ? ` ×${count}` : '');
}

/** About how many pixels a letter of a label takes, erring on the wide side. */
function letterWidth(letter: string): number {
  if (/\p{Variation_Selector}/u.test(letter)) return 0;
  if (/[ fijlrt-]/.test(letter)) return 4.2;
  if (/[→↷mwMW]/.test(letter)) return 14;
  return /\p{Lu}/u.test(letter) ? 10 : 7.8;
}

/** A button of the context row. One that has no room there goes at the top of the menu, as this option. */
interface Offer {
  readonly button: Button;
  readonly option: APISelectMenuOption;
  /** It is given room before any other. */
  readonly first?: boolean;
}

function offer(label: string, id: string, value: string, style?: Style): Offer {
  return { button: button(label, id, style), option: { label, value } };
}

/** Whatever the moment calls for, and then other places for the last move. */
function offersIn(t: Catalogue, { advice, finish, canRedo, corrections }: Choices, id: TableId): Offer[] {
  const { buttons } = t;
  const movesBack = advice && 'movesBack' in advice && advice.movesBack;
  const offers: Maybe<Offer>[] = [
    // A free finish needs the room more than a hint, which its pile's button plays too.
    advice?.kind === 'hint' &&
      finish !== 0 &&
      offer(
        buttons.playHint,
        customId('playHint', { ...id, word: advice.move.word }),
        `move ${advice.move.word}`,
        'green',
      ),
    !!movesBack && offer(buttons.rewind, customId('rewind', { ...id, count: movesBack }), `undo ${movesBack}`, 'main'),
    finish !== undefined &&
      offer(finish ? buttons.finish(finish) : buttons.autoFinish, customId('autoFinish', id), 'finish', 'main'),
    canRedo && { ...offer(buttons.redo, customId('redo', id), 'redo'), first: true },
    ...corrections.map((move) => ({
      button: button(`→ ${destination(t, move)}`, customId('correct', { word: move.word, ...id })),
      option: { label: `→ ${moveWords(t, move)}`, value: `correct ${move.word}`, description: t.table.instead },
      first: move.to.kind === 'cell',
    })),
  ];
  return offers.flatMap((listed) => listed || []);
}

/** As many as one row holds, since a row that wrapped would move the buttons below it. */
function fitting(offers: readonly Offer[]): Offer[] {
  let room = ROW.width + ROW.gap;
  const admitted = offers
    .toSorted((a, b) => Number(b.first ?? false) - Number(a.first ?? false))
    .filter(({ button: { label = '' } }) => {
      const width = [...label].reduce((sum, letter) => sum + letterWidth(letter), ROW.padding + ROW.gap);
      if (width > room) return false;
      room -= width;
      return true;
    });
  return offers.filter((listed) => admitted.includes(listed));
}

function movesMenu(
  t: Catalogue,
  id: TableId,
  extras: readonly Offer[],
  others: readonly MoveView[],
  askedPage = 0,
): Part {
  const moves = [
    ...extras.map(({ option }) => option),
    ...others.map((move) => ({
      label: moveWords(t, move),
      value: move.word,
      description: t.move.described(cardNames(move.cards), placeWords(t, move.from), move.word),
    })),
  ];
  const pages = moves.length > MOVES_A_PAGE + 1 ? Math.ceil(moves.length / MOVES_A_PAGE) : 1;
  const page = askedPage % pages;
  const options = pages > 1 ? moves.slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE) : moves;
  if (pages === 1)
    return menu(customId('menu', id), moves.length > 0 ? t.table.otherMoves : t.table.noOtherMoves, options);

  const next = (page + 1) % pages;
  const turnPage = {
    label: t.table.moreMoves,
    value: `page ${next}`,
    description: t.buttons.pageOf(next + 1, pages),
  };
  return menu(customId('menu', id), `${t.table.otherMoves} (${t.buttons.pageOf(page + 1, pages)})`, [
    ...options,
    turnPage,
  ]);
}

export const howToPlayButton = (t: Catalogue, beginner?: Table['beginner']): Button =>
  button(t.lessons.howToPlay, customId('lesson', {}), beginner?.hasDoneLessons ? 'plain' : 'main');

/** A beginner's table before anything has happened on it. It states the goal, and has only what a first move needs. */
export const isFirstScreen = ({ game, beginner }: Table): boolean =>
  !!beginner?.simplified && game.moveCount === 0 && !!game.choices && !game.choices.advice;

/** The pile buttons, the context row and the menu. */
export function moveControls(t: Catalogue, table: Table, position: Position, id: TableId, page?: number): Controls {
  const { buttons } = t;
  const { game, beginner } = table;
  const { choices } = game;
  const live = game.moveCount === 0 && liveButton(t, table, id);
  const offers = choices ? offersIn(t, choices, id) : [];
  const shown = fitting(offers);
  const context = choices
    ? row(...shown.map((listed) => listed.button)) ||
      row(beginner && howToPlayButton(t, beginner), live) ||
      row(disabled(`→ ${buttons.elsewhere}`, 'context'))
    : row(button(buttons.resume, customId('resume', id), 'main'));
  return [
    ...pileRows(position, choices, id),
    context,
    movesMenu(
      t,
      id,
      offers.filter((listed) => !shown.includes(listed)),
      choices?.others ?? [],
      page,
    ),
  ];
}

/** Without choices the game is paused, and its rows hold nothing that tells of a card. */
export function playingControls(t: Catalogue, table: Table, position: Position, id: TableId, page?: number): Controls {
  const { buttons } = t;
  const { game, beginner } = table;
  const { choices } = game;
  const hint = buttonIf(buttons.hint, 'hint', game.canHint && customId('hint', { confirmed: false, ...id }));
  const more = button(buttons.more, panelId(id, 'more'));
  const live = game.moveCount === 0 && liveButton(t, table, id);
  if (isFirstScreen(table))
    return [row(howToPlayButton(t, beginner)), ...pileRows(position, choices, id), row(live, hint, more)];

  return [
    ...moveControls(t, table, position, id, page),
    row(
      buttonIf(buttons.undo, 'undo', choices?.canUndo && customId('undo', id)),
      hint,
      beginner?.simplified
        ? button(buttons.help, customId('openHelp', {}))
        : buttonIf(buttons.type, 'type', choices && customId('type', id)),
      more,
    ),
  ];
}

export function finishedControls({ buttons }: Catalogue, table: Table, id: TableId): Controls {
  const { game, next, placing } = table;
  const { name, rules, status } = game;
  const isRanked = name.kind !== 'position';
  const ranking =
    placing?.ranking ??
    (next?.kind === 'contest' ? next : name.kind === 'daily' ? name : ({ kind: 'best', rules } as const));
  return [
    row(
      next?.kind === 'number' &&
        button(buttons.nextDeal(`#${next.number}`), customId('nextDeal', { ...id, ...rules, ...next }), 'main'),
      next?.kind === 'contest' && button(buttons.playNext, customId('enter', next), 'main'),
      button(buttons.newDeal, customId('newDeal', id), next ? 'plain' : 'main'),
    ),
    row(
      button(buttons.review, customId('review', id), mustWaitForReview(table) ? 'plain' : 'green'),
      name.kind !== 'tournament' && button(buttons.tryAgain, customId('again', id)),
    ),
    isRanked &&
      row(
        status === 'won' && button(buttons.share, customId('share', id)),
        button(buttons.leaderboard, rankingId(ranking)),
      ),
  ];
}
