// What a person can tell from a message.
import { isOnTable, parseCustomId } from '../../src/discord/custom-id.ts';
import { parseBoard } from '../../src/notation/board-text.ts';

export const idOf = (serial) => String(700_000_000_000_000_000n + BigInt(serial));
export const nameOf = (serial) => `P${serial}`;

/** A player is a name, or a mention where Discord has refused names. */
const PLAYER = String.raw`(?:P(\d+)|<@(\d+)>)`;
const playerIn = ([, serial, id]) => id ?? idOf(serial);
const numberIn = (text) => text && Number(text.replaceAll(',', ''));

const parsed = new WeakMap();

export function pressesOn(message) {
  const parse = ({ customId, disabled, url }) => (disabled || url ? [] : { ...parseCustomId(customId), customId });
  if (!parsed.has(message)) parsed.set(message, [...message.buttons, ...message.selects].flatMap(parse));
  return parsed.get(message);
}

export const pressOn = (message, ...names) => pressesOn(message).find(({ name }) => names.includes(name));

export const tableIdIn = (message) => pressesOn(message).find(isOnTable)?.fields;

/** Nothing while the cards are face down, and on a won table in text. */
export function positionIn(message) {
  const board = message.pictures[0]?.alt ?? message.text.match(/^(Cells|Home|Column \d+):.*/gm)?.join('\n');
  return board && parseBoard(board).value;
}

/** A game's table. A beginner's shows no moves and no score. */
export function tableIn(message) {
  if (!pressOn(message, 'panel', 'review')) return undefined;
  const { owner, game, revision } = tableIdIn(message);
  const [, moves, score] = /Moves ([\d,]+) .*Score ([\d,]+)/.exec(message.text) ?? [];
  return {
    message,
    id: { owner, game, revision },
    moves: numberIn(moves),
    score: numberIn(score),
    position: positionIn(message),
    status: !pressOn(message, 'review') ? 'playing' : message.text.includes('You won!') ? 'won' : 'givenUp',
  };
}

export const playersIn = ({ text }) => Array.from(text.matchAll(new RegExp(PLAYER, 'g')), playerIn);

/** The numbered rows of a card or a board. */
export const rowsIn = ({ text }) =>
  Array.from(text.matchAll(new RegExp(String.raw`^\*\*\d+\.\*\* ${PLAYER} · \*\*([\d,]+)\*\*`, 'gm')), (row) => ({
    player: playerIn(row),
    score: numberIn(row[3]),
  }));

export function winnerIn({ text }) {
  const found = new RegExp(String.raw`\*\*${PLAYER}\*\* wins the (challenge|duel|tournament)`).exec(text);
  return found ? playerIn(found) : undefined;
}

/** The challenge or tournament that a message is the card or the result of. */
export const contestOf = (message) => pressOn(message, 'challenge', 'result', 'entries')?.fields.id;
