// Every way of saying no.
import { notice } from '../../src/discord/parts.ts';
import { apologise, BUSY, refusalReply, UNKNOWN } from '../../src/discord/screens/refusals.ts';
import { withEcho } from '../../src/discord/screens/typing.ts';
import { cell, column, homeOf } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { DatabaseFailure } from '../../src/store/database.ts';
import { UnreadableRecord } from '../../src/store/record.ts';
import { english } from '../../src/text/en/index.ts';
import { card } from '../support/positions.ts';
import { DEAL_NAMES, WIDE_RULES } from './tour-tables.ts';

const DECK = Array.from({ length: 52 }, (_, card) => card);
const [rules, ten, queen, channel] = [rulesFor('freecell'), card('TH'), card('QS'), '800000000000000000'];
const word = '*'.repeat(100);

const ILLEGAL_MOVES = [
  ...['notNotation', 'oneCardOnly', 'alreadyThere', 'takeBackToCell', 'kingsOnly', 'buried', 'nowhereToGo'].map(
    (kind) => ({ kind, card: ten }),
  ),
  ...[cell(5), column(9)].map((place) => ({ kind: 'noSuchPlace', place, rules })),
  ...[cell(0), homeOf(ten)].map((place) => ({ kind: 'nothingThere', place })),
  ...[queen, card('AS')].map((onto) => ({ kind: 'wrongRank', card: ten, onto, rules })),
  { kind: 'twoReadings', readings: [word, word] },
  { kind: 'notARun', card: ten, count: 5, length: 2 },
  { kind: 'cellTaken', card: ten, place: cell(1), occupant: queen },
  { kind: 'notDueHome', card: ten, due: card('9H') },
  { kind: 'runTooLong', card: ten, length: 9, limit: 8, freeCells: 3, emptyColumns: 1 },
];
const BAD_LINES = [
  ...['noMovesTyped', 'boardTyped', 'typedTooLong'].map((kind) => ({ kind, limit: 6000 })),
  ...ILLEGAL_MOVES.map((reason) => ({ kind: 'badMove', word, ordinal: 41, total: 142, reason })),
];
const BAD_BOARDS = [
  ...['noBoard', 'rowsOrColumns', 'topRow'].map((kind) => ({ kind })),
  { kind: 'boardTooLong', limit: 4000 },
  { kind: 'notACard', word },
  { kind: 'wrongCards', twice: DECK, missing: [] },
  { kind: 'wrongCards', twice: [], missing: DECK.slice(1) },
  { kind: 'wrongCards', twice: [ten], missing: [queen] },
  { kind: 'unalignedCard', card: ten },
  { kind: 'wrongColumnCount', variant: 'seahaven', found: 8, expected: 10 },
  { kind: 'unknownLabel', label: word },
  { kind: 'twoGames', written: 'bakers', other: 'seahaven' },
  { kind: 'twoCellCounts', written: 2, other: 4 },
  { kind: 'missingColumn', index: 2 },
  { kind: 'tooManyCells', found: 5, limit: 4 },
];
const question = (asked, cost) => ({ kind: 'needsConfirmation', asked, cost, prompt: 'id' });
const OTHERS = [
  ...Object.keys(english.refusals).flatMap((kind) =>
    typeof english.refusals[kind] === 'string' ? { kind, problem: word } : [],
  ),
  ...Object.keys(english.refusals.tooFast).map((activity) => ({ kind: 'tooFast', activity, waitSeconds: 15 })),
  ...Object.keys(english.admin.blocks).map((why) => ({ kind: 'blocked', why, channel })),
  { kind: 'noSuchCells', variant: 'freecell', cells: 8 },
  { kind: 'withheld', until: 0 },
  { kind: 'tooLongToReview', limit: 400 },
  ...[[], ['UTC', 'UTC']].map((candidates) => ({
    kind: 'noSuchTimeZone',
    typed: word,
    candidates,
  })),
  ...Object.keys(english.questions.asked).map((asked) => question(asked, { contest: true, run: 48 })),
  question('study', { others: DEAL_NAMES.map((name) => ({ name, rules: WIDE_RULES })) }),
];

const errorLike = ({ prototype }, fields) => Object.assign(Object.create(prototype), fields);

export async function tourRefusals({ keep }) {
  const tooLongToEcho = '1'.repeat(6000);
  for (const why of BAD_LINES) keep('bad line', withEcho(refusalReply({ kind: 'badLine', why }), tooLongToEcho));
  for (const why of BAD_BOARDS) keep('bad board', withEcho(refusalReply({ kind: 'badBoard', why }), tooLongToEcho));
  for (const refusal of OTHERS) keep(refusal.kind, refusalReply(refusal));

  const unreadable = [true, false].map((isNewer) => errorLike(UnreadableRecord, { isNewer }));
  const failures = [new Error(), errorLike(DatabaseFailure), ...unreadable].map(apologise);
  for (const reply of [BUSY, UNKNOWN, ...failures]) keep('trouble', reply);
  // These are said by the transport, which the tour passes by.
  for (const words of [
    (t) => t.trouble.seeBelow,
    (t) => t.trouble.forcedPrivate,
    (t) => t.box.tooSlow,
    (t) => t.admin.invite(''),
  ]) {
    keep('transport', notice(words));
  }
}
