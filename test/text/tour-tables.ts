// A table in every state, with the widest cards and figures that it is likely to hold.
import { tableOrQuestion } from '../../src/discord/screens/table.ts';
import { cell, column, homeOf } from '../../src/engine/position.ts';
import { refuse } from '../../src/engine/result.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { PRACTICE_REASONS } from '../../src/game/game.ts';
import { win } from '../support/app.ts';
import { card, cards } from '../support/positions.ts';
import { GUEST, HOST, idOf } from './tour.ts';

const TEN = card('TH');
const ONE_CARD = { from: column(0), to: column(7), count: 1, word: '18', card: TEN, cards: [TEN] };
const RUN = { ...ONE_CARD, count: 10, word: '18v10', cards: cards('TH 9S 8H 7S 6H 5S 4H 3S 2H AS') };
const [TO_HOME, TO_CELL, TO_CARD] = [
  { ...ONE_CARD, to: homeOf(TEN), word: '1h' },
  { ...ONE_CARD, to: cell(3), word: '1d' },
  { ...ONE_CARD, to: column(6), onto: card('TS'), word: '17' },
];
const TAKEN_BACK = { ...ONE_CARD, from: homeOf(TEN), word: 'hh8' };
export const WIDE_MOVES = [
  RUN,
  { ...RUN, ...TO_CARD, count: 10, word: '17v10' },
  TAKEN_BACK,
  { ...TAKEN_BACK, onto: card('TS'), word: 'hh7' },
  TO_HOME,
  TO_CELL,
  { ...ONE_CARD, from: cell(0), word: 'a8' },
];
export const MANY_MOVES = 142;
export const WIDE_RULES = { variant: 'seahaven', cells: 4 };
export const MIDDLE_PAGE = { page: 23, pages: 48 };
export const DEAL_NAMES = [
  { kind: 'number', number: 1_000_000 },
  { kind: 'daily', day: 22_180 },
  { kind: 'tournament', round: 10 },
  { kind: 'challenge' },
  { kind: 'position' },
  { kind: 'lesson' },
  { kind: 'puzzle' },
];
const WIDE_NAMES = DEAL_NAMES.slice(0, 2);
const RIVAL = { player: HOST, score: 1400 };
const FIGURES = { moveCount: MANY_MOVES, seconds: 3599, score: 480 };

const ADVICE = [
  ...WIDE_MOVES.flatMap((move) => [
    { kind: 'hint', move, movesToWin: 48, purpose: { kind: 'frees', card: TEN } },
    { kind: 'lost', movesBack: 48, losingMove: move },
  ]),
  { kind: 'hint', move: RUN, movesToWin: 48, purpose: { kind: 'empties', column: column(7) } },
  ...['lost', 'unknown'].map((kind) => ({ kind, movesBack: 48 })),
  ...['unknown', 'lostUntraced', 'neverWinnable'].map((kind) => ({ kind })),
];
const NOTES = [
  ...['stale', 'paused', 'nothingToUndo', 'noPause', 'gameTooLong'].map((why) => ({ kind: 'notNow', why })),
  ...['nothingToRestart', 'noHints', 'stillLooking', 'tooBusyToLook', 'resumed'].map((kind) => ({ kind })),
  ...WIDE_NAMES.map((name) => ({ kind: 'dealt', dropped: { name } })),
  { kind: 'dealt', toBeat: RIVAL },
  { kind: 'dealt', before: { win: { moves: MANY_MOVES } }, toBeat: RIVAL },
  { kind: 'dealt', before: {} },
];
const NEWS = [
  ...WIDE_MOVES.map((move) => ({ kind: 'undid', count: 1, move })),
  { kind: 'undid', count: MANY_MOVES },
  { kind: 'line', count: 0, alreadyMade: cards('TC TD TH') },
];
const CORRECTIONS = [[], [TO_CELL, ONE_CARD, TO_HOME], [TO_CARD, TO_HOME, TO_CELL], [WIDE_MOVES[1], RUN, TO_CELL]];

function playingStates({ game: dealt }) {
  const state = (choices, game, note) => ({
    note,
    beginner: undefined,
    game: { ...dealt, ...FIGURES, ...game, choices: { ...dealt.choices, maxRun: 13, ...choices } },
  });
  const sent = ['', 'TD', 'TC TD', 'AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC'].map(cards);
  const blocked = { card: TEN, onto: card('TS'), length: 10, limit: 10 };
  const lastTurn = (move, autoPlayed = []) => ({ lastTurn: { ...move, autoPlayed } });
  return [
    ...WIDE_MOVES.flatMap((move) => sent.map((autoPlayed) => state({}, lastTurn(move, autoPlayed)))),
    ...WIDE_MOVES.map((move) => state({ news: { kind: 'line', count: 48, alreadyMade: [] } }, lastTurn(move))),
    ...ADVICE.map((advice) => state({ advice })),
    ...[...ADVICE.slice(0, 2), ...ADVICE.slice(-4)].map((advice) =>
      state({ advice, news: { kind: 'becamePractice' } }),
    ),
    ...NOTES.map((note) => state({}, {}, note)),
    ...NEWS.map((news) => state({ news })),
    ...['noMoves', 'shuffleOnly'].map((deadEnd) => state({ deadEnd, others: [] })),
    ...[true, false].map((missed) => state({ blocked: { ...blocked, missed } })),
    ...[
      ...[1, 2, 3].map((moveCount) => state({ corrections: [TO_CELL] }, { moveCount })),
      state({}, { moveCount: 1 }),
      state({ filledLastCell: true }),
      state({}, { moveCount: 2, rules: { variant: 'bakers', cells: 4 } }),
    ].map((changes) => ({ ...changes, beginner: { simplified: true } })),
    state({ others: WIDE_MOVES }, { autoPlay: false, position: { ...dealt.position, home: [9, 9, 9, 9] } }),
    state({ others: Array.from({ length: 30 }, (_, at) => ({ ...RUN, word: String(at) })) }),
    state({}, { contest: { kind: 'daily', counts: true } }, { kind: 'resumed' }),
    state({}, { seconds: 86_399 }),
    ...[true, false].map((cancelled) => state({}, { contest: { kind: 'tournament', counts: false, cancelled } })),
    ...PRACTICE_REASONS.map((practice) => state({}, { practice }, { kind: 'dealt' })),
    state({}, { practice: 'helped', position: { ...dealt.position, home: [9, 9, 9, 9] } }),
    state({ news: { kind: 'keptOther' } }, {}, { kind: 'dealt' }),
    state({}, { name: DEAL_NAMES[1] }, { kind: 'dealt' }),
    ...[{}, ...WIDE_NAMES.map((deal) => ({ deal, made: MANY_MOVES }))].map((source) =>
      state({}, { source }, { kind: 'dealt' }),
    ),
    ...DEAL_NAMES.map((name) => state({}, { name })),
    ...CORRECTIONS.flatMap((corrections) =>
      [{}, { canRedo: true }, { advice: ADVICE[0], canRedo: true }, { advice: ADVICE[1] }].flatMap((moment) =>
        [undefined, 0, 48].map((finish) => state({ ...moment, corrections, finish })),
      ),
    ),
  ];
}

function finishedStates({ game: won }) {
  const game = (changes) => ({ ...won, ...FIGURES, score: 1400, par: 48, ...changes });
  const placed = (ranking) => ({ game: game(), placing: { ranking, place: 248 } });
  const { rules } = won;
  return [
    ...[undefined, { kind: 'tournament', counts: true }].flatMap((contest) =>
      PRACTICE_REASONS.map((practice) => ({ game: game({ practice, contest }) })),
    ),
    ...[48, 100].map((streak) => ({ ...placed({ kind: 'daily', day: 1 }), streak })),
    ...[undefined, { player: HOST, by: 3 }].map((ahead) => ({ game: game(), run: { length: 48, ahead } })),
    ...['best', 'month', 'deal'].map((kind) => placed({ kind, rules, month: 1, deal: 1 })),
    { ...placed({ kind: 'contest', id: 'id' }), next: { kind: 'contest', id: 'id' } },
    { game: game(), next: { kind: 'number', number: 1_000_000 } },
    { game: game(), note: { kind: 'notNow', why: 'gameOver' } },
    { game: game({ name: { kind: 'position' } }) },
    ...[undefined, { kind: 'daily', counts: true }].map((contest) => ({
      game: game({ status: 'givenUp', cardsHome: 48, contest }),
    })),
  ];
}

/** Gives the id of a game that has been won. */
export async function tourTables(tour) {
  const { command, press, vary, keep, request } = tour;
  const dealt = await command('freecell deal', { number: 617 });
  vary('table', ...playingStates(dealt));

  const id = idOf(dealt);
  for (const panel of ['more', 'restart', 'giveUp']) {
    await press('panel', { ...id, panel });
    vary(panel, { runAtStake: 48 });
  }
  vary('giving up a contest', { game: { ...dealt.game, contest: { kind: 'challenge', counts: true } } });
  for (const asked of ['hint', 'paste']) {
    for (const cost of [{ contest: true }, { run: 48 }, { others: [dealt.game] }]) {
      keep(
        'question',
        await tableOrQuestion(request(HOST), refuse({ kind: 'needsConfirmation', asked, cost }), 'here'),
      );
    }
  }
  await press('type', id);
  await press('bottom', id);
  await press('pause', id);
  await press('typed', id, '1a');
  await press('resume', id);

  await win(tour.app, HOST);
  vary(
    'finished table',
    ...finishedStates(await press('panel', { ...id, panel: 'piles' })).map((state) => ({ note: undefined, ...state })),
  );

  for (const { variant, cells } of ALL_RULES.filter(({ cells }) => cells >= 4)) {
    await command('freecell deal', { number: 1, game: variant, cells }, GUEST);
  }
  return id;
}
