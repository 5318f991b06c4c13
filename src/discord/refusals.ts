import type { Activity } from '../app/rate-limits.ts';
import type { Refusal } from '../app/refusal.ts';
import { ACE, type Card, cardName, cardOf, rankOf, SUITS } from '../engine/cards.ts';
import type { MoveRefusal } from '../engine/moves.ts';
import { placeName } from '../engine/notation.ts';
import { cell, column } from '../engine/position.ts';
import { fits, type Rules, VARIANT_RULES } from '../engine/rules.ts';
import { KEPT_FINISHED } from '../game/career.ts';
import { MAX_LINE_LENGTH } from '../game/line.ts';
import { DatabaseFailure } from '../store/database.ts';
import { UnreadableRecord } from '../store/store.ts';
import { WorkersBusy } from '../workers/pool.ts';
import { customId } from './custom-id.ts';
import { button, notice, row } from './parts.ts';
import { plain } from './plain-text.ts';
import type { MessageReply } from './reply.ts';
import { counted, either, placeWords } from './words.ts';

const HOW_TO_TYPE =
  'A move is where from, then where to: `3a` is column 3 to cell a, `a5` is cell a to column 5, and `5h` is column 5 home.';

function whatFits(rules: Rules, onto: Card): string {
  if (rankOf(onto) === ACE) return 'Nothing goes on an ace.';
  const fitting = SUITS.map((_, suit) => cardOf(rankOf(onto) - 1, suit)).filter((card) => fits(rules, card, onto));
  return `Only ${either(fitting.map(cardName))} can.`;
}

function whyIllegal(refusal: MoveRefusal): string {
  switch (refusal.kind) {
    case 'noSuchPlace': {
      const { place, rules } = refusal;
      const [first, last] =
        place.kind === 'cell' ? [cell(0), cell(rules.cells - 1)] : [column(0), column(rules.columns - 1)];
      return `There is no ${placeWords(place)}. This game has ${place.kind}s ${placeName(first)} to ${placeName(last)}.`;
    }
    case 'nothingThere':
      return refusal.place.kind === 'home'
        ? `No ${SUITS[refusal.place.index]} are home yet.`
        : `There is no card in ${placeWords(refusal.place)}.`;
    case 'alreadyThere':
      return `${cardName(refusal.card)} is already there.`;
    case 'notARun':
      return `The run that ends in ${cardName(refusal.card)} has ${counted(refusal.length, 'card')}, not ${refusal.count}.`;
    case 'oneCardOnly':
      return `Only one card at a time can go ${refusal.to.kind === 'home' ? 'home' : 'to a cell'}.`;
    case 'takeBackToCell':
      return `${cardName(refusal.card)} can come back from home to a column, but not to a cell.`;
    case 'cellTaken':
      return `${cardName(refusal.card)} can't go to ${placeWords(refusal.place)}, which holds ${cardName(refusal.occupant)}.`;
    case 'notDueHome':
      return `${cardName(refusal.card)} can't go home before ${cardName(refusal.due)}.`;
    case 'kingsOnly':
      return `${cardName(refusal.card)} can't go to an empty column. In this game only a king can.`;
    case 'wrongRank':
    case 'wrongSuit':
      return `${cardName(refusal.card)} can't go on ${cardName(refusal.onto)}. ${whatFits(refusal.rules, refusal.onto)}`;
    case 'runTooLong': {
      const { card, length, limit, freeCells, emptyColumns } = refusal;
      const columns = emptyColumns > 0 ? ` and ${counted(emptyColumns, 'spare column')}` : '';
      return `The run from ${cardName(card)} has ${length} cards, and with ${counted(freeCells, 'free cell')}${columns} you can move ${limit}.`;
    }
  }
}

const TOO_MANY: Record<Activity, string> = {
  press: 'You are going faster than I allow one player.',
  search: 'You have asked for a lot of new deals and hints at once.',
  replay: 'You have asked for a lot of replays at once.',
};

function explain(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'badMove': {
      const { word, ordinal, total, reason } = refusal;
      const which = `Nothing was played. Move ${ordinal} of ${total}, **${plain(word, 16)}**,`;
      return reason.kind === 'notNotation'
        ? `${which} is not a move that I can read.\n${HOW_TO_TYPE}`
        : `${which} is not legal.\n${whyIllegal(reason)}`;
    }
    case 'emptyLine':
      return `I found no moves in that.\n${HOW_TO_TYPE}`;
    case 'lineTooLong':
      return `Nothing was played. A line of moves can have at most ${MAX_LINE_LENGTH} characters.`;
    case 'tooFast':
      return `${TOO_MANY[refusal.activity]} Nothing was changed. Try again in ${counted(refusal.waitSeconds, 'second')}.`;
    case 'noSuchCells': {
      const { title, cellChoices } = VARIANT_RULES[refusal.variant];
      return `${title} is played with ${either(cellChoices)} cells, not ${refusal.cells}.`;
    }
    case 'noGame':
      return 'You have no game in progress.';
    case 'gameGone':
      return `That game is over and no longer kept. I keep your last ${KEPT_FINISHED} finished games.`;
    case 'stillPlaying':
      return 'That game is not finished yet.';
    case 'noDealFound':
      return 'I could not find such a deal in time. Please try again.';
    case 'dailyOver':
      return 'That daily deal is closed to new games. Today has its own, and `/freecell play` brings back one you began.';
    case 'noSuchChallenge':
      return 'That challenge is not open here. Start another with `/freecell challenge`.';
    case 'ownOpponent':
      return 'You cannot be your own opponent. Name someone else, or nobody for an open challenge.';
    case 'notYourDuel':
      return 'Only its two players can ask for a rematch. Start your own with `/freecell challenge`.';
    case 'rematchPosted':
      return 'The rematch is already posted in this channel.';
    case 'justShared':
      return 'You have just shared that win.';
    case 'noSolverWin':
      return 'The solver found no way to win that deal, so it has no game to show.';
  }
}

export function refuse(refusal: Refusal): MessageReply {
  const canPlay = refusal.kind === 'noGame' || refusal.kind === 'gameGone';
  return notice(
    explain(refusal),
    canPlay && row(button('Play FreeCell', customId('play', {}), 'main')),
    refusal.kind === 'dailyOver' && row(button('Play today', customId('daily', {}), 'main')),
  );
}

export const BUSY = notice('I am too busy just now, and nothing was changed. Please try again in a moment.');

export const UNKNOWN = notice(
  'I do not know that control, so nothing was changed. `/freecell play` brings back your game.',
);

export function apologise(error: unknown): MessageReply {
  if (error instanceof WorkersBusy) return BUSY;
  if (error instanceof UnreadableRecord) {
    const why = error.isNewer ? 'was saved by a newer version of this bot' : 'cannot be read';
    return notice(
      `A saved record that this needs ${why}. I have left it untouched. Please tell whoever runs this bot.`,
    );
  }
  const what = error instanceof DatabaseFailure ? 'My database is not answering' : 'Something went wrong on my side';
  return notice(`${what}. Every move you have seen is saved. Please try again in a moment.`);
}
