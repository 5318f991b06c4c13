// The grammar of typed moves. Nothing here looks at the cards on the table.
import { type Card, SUIT_LETTERS, SUIT_SYMBOLS } from '../engine/cards.ts';
import { anyOf, CARD, parseCard, parseSuit, RANK, SUIT, tidy, WORD_END } from './pasted-text.ts';
import { isNotation } from './standard.ts';

export const ENGLISH_MOVE_WORDS = {
  from: ['from'],
  to: ['to', 'onto', 'on', 'into'],
  home: ['home', 'foundation', 'foundations'],
  cell: ['cell', 'free cell', 'freecell'],
  column: ['column', 'col'],
  emptyColumn: ['empty column', 'empty'],
  /** Articles, and other words within a move that add nothing to it. */
  filler: ['a', 'an', 'the', 'move', 'run', 'back', 'cards'],
  /** The last word of a title such as "My solution:", which is sure to be followed by a move. */
  heading: ['solution', 'moves', 'line'],
};

/** Words or phrases. Case and accents do not matter, and English is always read. */
export type MoveVocabulary = Readonly<Record<keyof typeof ENGLISH_MOVE_WORDS, readonly string[]>>;

/** A pile's `name` is its character in notation, or `h`, and may end in a count such as `v3`. */
type Pile = { kind: 'pile'; name: string };
/** `in` is the pile that the text says holds the card. */
type NamedCard = { kind: 'card'; card: Card; in?: string };
export type Source = Pile | NamedCard;
export type Target = Source | { kind: 'anyCell' } | { kind: 'emptyColumn'; count?: number };

type Meaning =
  | { kind: 'move'; from: Source; to: Target }
  | { kind: 'tap'; card: Card }
  /** The end of the bot's own description of a move: "· 5 cards home". */
  | { kind: 'autoPlayed'; count: number }
  | { kind: 'twoReadings'; readings: [string, string] }
  /** A caption gives the deal or a count. A heading is one of the vocabulary's. A place is a word such as "cell". */
  | { kind: 'unread'; is?: 'caption' | 'heading' | 'place' };

/** `stops` are the punctuation and line breaks that follow. No move reaches across them. */
export type Phrase = Meaning & { readonly text: string; readonly line: number; stops: string };

const HOME: Pile = { kind: 'pile', name: 'h' };
const ARROW = '(?:->|[→⇒⟶➔➜➡])';
const STOPS = /[.,;:)!?·\n]+/y;
/** Spaces, bullets, and the word in "Move 12:". */
const SKIPPED = /[ (]|move (?=\d+[.):])|(?<=^|\n ?)[->]+|(?<=[\s.,;:)])[->]+(?!\S)/iy;
const SINGLE = new RegExp(`${RANK}[${SUIT_SYMBOLS}]|(?:h[${SUIT_SYMBOLS}])?[\\p{L}\\d]+|${ARROW}|[^]`, 'iuy');
const CAPTION = String.raw`# ?\d+(?:,\d{3})*${WORD_END}|#|(?:game|deal) \d+\b|\d+ (?:moves?|cells)\b(?<=[#\p{L}].*?\d \w+)`;

/** Each part of the grammar takes the space that follows it. */
function compile(vocabulary: MoveVocabulary) {
  const word = (pattern: string) => `(?:(?:${pattern})${WORD_END} ?)`;
  const says = (key: keyof MoveVocabulary) => word(anyOf([...ENGLISH_MOVE_WORDS[key], ...vocabulary[key]]));
  const [from, to, home, cell, empty] = [says('from'), says('to'), says('home'), says('cell'), says('emptyColumn')];
  const filler = `${says('filler')}{0,3}?`;
  const sign = `(?:(?:${ARROW}|-|>+) ?)`;
  const card = `(?:${RANK}[${SUIT_SYMBOLS}] ?|${word(CARD)})`;
  const digit = word(`\\d(?![${SUIT_SYMBOLS}])`);
  const pile = word(`[\\da-gi](?![${SUIT_SYMBOLS}])|h${SUIT}`);
  const named = `(?:${says('column')}${word('10|\\d')}|${cell}${word('[a-gi]')})`;
  const notation = word(String.raw`(?:h${SUIT}|[\da-gi])[\da-i](?:v\w+)?`);
  const nextMove = `(?:${notation}|(?:${card}|${named}|${pile})(?:${to}|${sign}|${home})|\\d+[.):] ?\\S)`;

  // A leading "a" is the cell, unless it opens a clause and a card follows.
  const lead = `(?:(?:(?!a )|(?<=^|[.,;:\\n] ?)(?=a ${card}))${filler})`;
  const source = [
    // "4c - 4d" is two moves in notation.
    `(?!${notation}${sign}(?:${notation}|${pile}))(?<card>${card})(?:${from}${filler}(?<holder>${named}))?`,
    // Filler after a bare pile would make "3 cards home" a move from column 3.
    `(?<named>${named})|(?<pile>${pile})(?=${to}|${sign}|${home})`,
  ];
  const objects = [
    `(?<card>${card})|(?<named>${named}|${empty}?${digit})|(?<cell>${cell})|(?<home>${home})`,
    `(?<empty>${empty})(?:× ?(?<count>\\d+))?`,
  ];
  const target = [
    // "a" is both a cell and an article. It is the cell after a sign, or where what follows could start a move.
    `(?<!${sign})(?<cellA>a )(?=${nextMove})(?=(?<object>${card}|${named}|${digit})?)`,
    `(?:(?<!${sign})${filler})??(?:${objects.join('|')})`,
    `(?<pile>${word(String.raw`[\da-i](?:v(?:1[0-3]|[1-9a-d]))?`)})`,
  ];
  const sticky = (pattern: string) => new RegExp(pattern, 'iuy');
  return {
    source: sticky(`${lead}??(?:(?<from>${from})${filler})?(?:${source.join('|')})`),
    target: sticky(`${filler}(?:${to}|${sign}|(?=${empty}|${named}|${cell}|${home}))(?:${target.join('|')})`),
    // The bot writes "· A♣ A♦ home", whose second card is read as a move of its own, and "· 5 cards home".
    firstOfTwoHome: sticky(`(?<=· ?)${card}(?=${card}${to}?${filler}${home})`),
    manyHome: sticky(`(?<=· ?)\\d+ (?!${to})${says('filler')}${to}?${filler}${home}`),
    // "4♥ to nowhere" is not a tap, nor "4h to nowhere" a move home.
    cutShort: sticky(`${card}(?:${to}|${ARROW} ?|> ?(?=${card}))[\\w${SUIT_SYMBOLS}]*`),
    caption: sticky(`${CAPTION}|(?<=\\()\\d+ (?!${home})[a-z]+(?=\\))`),
    heading: sticky(says('heading')),
    place: sticky(`(?!freecell)(?:${home}|${cell}|${says('column')})`),
  };
}

type Grammar = ReturnType<typeof compile>;
const grammars = new WeakMap<MoveVocabulary, Grammar>();

const plain = (text: string): string =>
  text.toLowerCase().replace(/(?<=^h)[♣♦♥♠]/, (suit) => SUIT_LETTERS.charAt(parseSuit(suit)));
const pileNamed = (text: string): Pile => ({
  kind: 'pile',
  name: plain(text.trim().replace(/^.*[^\p{L}\d♣♦♥♠]/u, '')).replace(/^10$/, '0'),
});

const cardNamed = (text: string): NamedCard => ({ kind: 'card', card: parseCard(text.trim()) as Card });

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

type Groups = Partial<Record<string, string>>;

function targetOf({ card, empty, count, cell, home, cellA, named, pile }: Groups): Target {
  if (card) return cardNamed(card);
  if (empty) return { kind: 'emptyColumn', count: Number(count) || undefined };
  return cell ? { kind: 'anyCell' } : home ? HOME : pileNamed(cellA ?? named ?? pile ?? '');
}

function moveOf(text: string, { from, card, holder, named, pile }: Groups, target: Groups): Meaning {
  // In Portuguese, "da 8 para 2" is "from 8 to 2", or else the move `da` and then another.
  if (!named && from && isNotation(plain(from.trim()))) {
    const move = text.slice(text.indexOf(from) + from.length).trim();
    return { kind: 'twoReadings', readings: [move, `${from.trim()}, ${move}`] };
  }
  const object = target.object?.trim();
  if (object && !pile) {
    return { kind: 'twoReadings', readings: [text.replace(/a $/i, object), `${text.trim()}, ${object}`] };
  }
  const source = card ? { ...cardNamed(card), in: holder && pileNamed(holder).name } : pileNamed(named ?? pile ?? '');
  return { kind: 'move', from: source, to: targetOf(target) };
}

function singleOf(text: string): Meaning {
  const word = plain(text);
  const length = word.startsWith('h') ? 2 : 1;
  if (isNotation(word))
    return { kind: 'move', from: pileNamed(word.slice(0, length)), to: pileNamed(word.slice(length)) };
  const card = /[♣♦♥♠]/.test(word) ? parseCard(word) : undefined;
  return card === undefined ? { kind: 'unread' } : { kind: 'tap', card };
}

/** The text of the phrase that starts at `at`, and its meaning. The first rule that matches decides. */
function phraseAt(text: string, at: number, grammar: Grammar): [string, Meaning] {
  const next = (pattern: RegExp) => matchAt(pattern, text, at)?.[0];
  const [caption, many, first] = [grammar.caption, grammar.manyHome, grammar.firstOfTwoHome].map(next);
  if (caption) return [caption, { kind: 'unread', is: 'caption' }];
  if (many) return [many, { kind: 'autoPlayed', count: Number.parseInt(many, 10) }];
  if (first) return [first, { kind: 'move', from: cardNamed(first), to: HOME }];
  const source = matchAt(grammar.source, text, at);
  const target = source && matchAt(grammar.target, text, at + source[0].length);
  if (target) return [source[0] + target[0], moveOf(source[0] + target[0], source.groups ?? {}, target.groups ?? {})];
  const is = (['heading', 'place'] as const).find((kind) => next(grammar[kind]));
  const words = next(grammar[is ?? 'cutShort']);
  const word = next(SINGLE) as string;
  return words ? [words, { kind: 'unread', is }] : [word, singleOf(word)];
}

/** With one kind of dash and of space, and without quotation marks or Markdown. */
function normalise(typed: string): string {
  const text = tidy(typed)
    .replace(/\p{Pd}/gu, '-')
    .replace(/[-=]+>?/g, (run) => (run.endsWith('>') ? '->' : run.includes('=') ? ' ' : '-'))
    .replace(/(?:[^\S\n]|[`"'“”‘’„«»*_|•★[\]¡¿])+/g, ' ')
    .trim();
  // A command turns a list's line breaks into spaces, so "- 3♦ - 4♣" is two items and not one move.
  return /^[->]/.test(text) ? text.replace(new RegExp(`(?<=${CARD}) [->] `, 'gi'), ', ') : text;
}

export function readPhrases(typed: string, vocabulary: MoveVocabulary): Phrase[] {
  const grammar = grammars.get(vocabulary) ?? compile(vocabulary);
  grammars.set(vocabulary, grammar);
  const text = normalise(typed);
  const phrases: Phrase[] = [];
  for (let at = 0, line = 0; at < text.length; ) {
    const stops = matchAt(STOPS, text, at)?.[0] ?? '';
    const skipped = stops || matchAt(SKIPPED, text, at)?.[0];
    const [words, meaning] = skipped ? [skipped] : phraseAt(text, at, grammar);
    if (meaning) phrases.push({ ...meaning, text: words.trim(), line, stops });
    else if (phrases.length > 0) (phrases.at(-1) as Phrase).stops += stops;
    line += stops.split('\n').length - 1;
    at += words.length;
  }
  return phrases;
}
