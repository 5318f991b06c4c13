// Finds the moves in a text, among its titles, move numbers and remarks. Whatever could be a move stays in the list.
import { hasPlace, type Position, samePlace } from '../engine/position.ts';
import type { Phrase } from './move-phrases.ts';
import { parseCard } from './pasted-text.ts';
import { parseMove } from './standard.ts';

/** Words that may be a move in a form that we do not read. */
const CARD_TALK = /^(?:ace|jack|queen|king|clubs?|diamonds?|hearts?|spades?|undo)$/i;
/** A title with more numbers than this is not searched for its end. */
const MAX_TITLE_ENDS = 4;

const isMove = ({ kind }: Phrase): boolean => kind !== 'unread';
const is = (phrase: Phrase | undefined, kind: string): boolean => phrase?.kind === 'unread' && phrase.is === kind;
const isNumber = (phrase?: Phrase): boolean => /^\d+$/.test(phrase?.text ?? '');
const isLong = (phrase?: Phrase): boolean => /^\p{L}{3}/u.test(phrase?.text ?? '');
const isSentence = (words: Phrase[]): boolean =>
  words.some((word) => is(word, 'caption')) || (words.length > 1 && words.some(isLong));

/** Whether a word is notation for two places of this game, as "ah" is and "be" mostly is not. */
function joinsPlaces(table: Position, { text }: Phrase): boolean {
  const move = parseMove(table, text.toLowerCase());
  return !!move && hasPlace(table, move.from) && hasPlace(table, move.to) && !samePlace(move.from, move.to);
}

/** Whether a phrase could only be part of a title or a remark. */
function isProse(table: Position, phrase: Phrase): boolean {
  const { text } = phrase;
  if (is(phrase, 'caption') || /^[^\p{L}\d♣♦♥♠→⇒⟶➔➜➡>-]$/u.test(text)) return true;
  if (!/^(?:\p{L}+|\p{L}{3,}\d+|\d{3,}|\d+(?:st|nd|rd|th))$/iu.test(text)) return false;
  const isCard = parseCard(text) !== undefined && text !== 'as';
  return !isCard && !joinsPlaces(table, phrase) && !CARD_TALK.test(text) && !is(phrase, 'place');
}

/** The number in "12.", "12)" or "12:", which may yet be the move from column 1 to column 2. */
const numberOf = (phrase?: Phrase): number | undefined =>
  phrase && isNumber(phrase) && /^[.):]/.test(phrase.stops) ? Number(phrase.text) : undefined;

/** One number at the end of a title is a figure, as in "won in 42" or "in 12:45". */
function endsInMoves(line: Phrase[]): boolean {
  const end = line.slice(line.findLastIndex((phrase) => !isMove(phrase) && numberOf(phrase) === undefined) + 1);
  const moves = end.filter((phrase) => isMove(phrase) && !phrase.stops.startsWith(':'));
  const isNumbered = end.some((phrase) => numberOf(phrase) === 1 && phrase.stops !== ':');
  return moves.length > 1 || moves.some((move) => isNumbered || !isNumber(move));
}

/** A line that starts with `#` is a comment, unless it is all that there is, or a deal's number and then its moves. */
function withoutComments(phrases: Phrase[]): Phrase[] {
  const comments = phrases
    .filter(({ text, line }, at) => text.startsWith('#') && line !== phrases[at - 1]?.line)
    .filter(({ text, line }) => !/^#\d/.test(text) || !endsInMoves(phrases.filter((phrase) => phrase.line === line)))
    .map(({ line }) => line);
  const kept = phrases.filter(({ line }) => !comments.includes(line));
  return kept.some(isMove) ? kept : phrases;
}

/** Drops a sentence after the last move. On the same line, one or two stray words are more likely a mistyped move. */
function withoutRemark(phrases: Phrase[], table: Position): Phrase[] {
  const end = phrases.findLastIndex((phrase) => !isProse(table, phrase)) + 1;
  const after = phrases.slice(end);
  const onLastLine = after.filter(({ line }) => line === phrases[end - 1]?.line);
  const isRemark = isSentence(after) && (onLastLine.length === 0 || (onLastLine.length > 2 && isLong(after[0])));
  return isRemark ? phrases.slice(0, end) : phrases;
}

/** Where a title could end. There is more than one place if a number in it could also be a move. */
function titleEnds(phrases: Phrase[], table: Position): number[] {
  const ends: number[] = [];
  let at = 0;
  for (; at < phrases.length && ends.length < MAX_TITLE_ENDS; at++) {
    const [before, phrase, after] = [phrases[at - 1], phrases[at] as Phrase, phrases[at + 1]];
    if (isProse(table, phrase)) continue;
    const followsWord = before?.line === phrase.line && !isNumber(before) && !is(before, 'heading');
    const startsMoves = joinsPlaces(table, phrase) && (is(before, 'caption') || before?.stops.includes(')'));
    if (!isNumber(phrase) || !followsWord || startsMoves || (numberOf(phrase) && after && isMove(after))) break;
    if (joinsPlaces(table, phrase)) ends.push(at);
  }
  // Words on the line of the first move are a title only if they have a caption or end in a colon.
  return [...ends, at].map((end) => {
    const words = phrases.slice(0, end);
    if (words.some((word) => is(word, 'caption') && word.line === phrases[end]?.line)) return end;
    const marked =
      words.findLastIndex(
        ({ stops }, at) => /[:\n]/.test(stops) || (isNumber(words[at]) && words[at - 1]?.stops === ':'),
      ) + 1;
    const title = words.slice(0, marked);
    return isSentence(title) || title.some((word) => isLong(word) && word.stops.includes(':')) ? marked : 0;
  });
}

/** Whether a later number counts on from the first phrase. */
function opensCount(phrases: Phrase[], opening: number): boolean {
  if (phrases.length > 1 && phrases.slice(0, -1).every(({ stops }) => stops.startsWith('.'))) {
    return phrases.length > 3 && phrases.every((phrase, at) => at % 2 === 1 || numberOf(phrase) === opening + at / 2);
  }
  const at = phrases.findIndex((phrase, index) => index > 1 && numberOf(phrase) !== undefined);
  return at > 0 && [opening + 1, opening + at - 1].includes(numberOf(phrases[at]) as number);
}

/** Digits that could be a move are a move number only where they count up, by ones or by the moves between. */
function withoutNumbers(phrases: Phrase[], table: Position): Phrase[] {
  let latest: { number: number; at: number } | undefined;
  return phrases.filter((phrase, at) => {
    const number = numberOf(phrase);
    if (number === undefined) return true;
    const couldBeMove = joinsPlaces(table, phrase);
    const between = at - (latest?.at ?? -1) - 1;
    const counts = latest
      ? !couldBeMove || (between > 0 && [latest.number + 1, latest.number + between].includes(number))
      : at === 0
        ? !couldBeMove || opensCount(phrases, number)
        : !couldBeMove && number === at + 1;
    if (counts) latest = { number, at };
    return !counts;
  });
}

/** The lists of moves that the phrases could be, one for each place where their title could end, the longest first. */
export function moveLists(all: Phrase[], table: Position): Phrase[][] {
  const phrases = withoutRemark(withoutComments(all), table);
  return [...new Set(titleEnds(phrases, table))].map((end) => withoutNumbers(phrases.slice(end), table));
}
