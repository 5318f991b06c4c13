import { vi } from 'vitest';
import { PRESSES } from '../../src/discord/screens/presses.ts';
import { onlookerReply } from '../../src/discord/screens/table.ts';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { LESSON_NAMES } from '../../src/game/lessons.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import * as png from '../../src/render/png.ts';
import * as poster from '../../src/render/poster.ts';
import * as table from '../../src/render/table.ts';
import { english } from '../../src/text/en/index.ts';
import { card } from '../support/positions.ts';
import { GUEST, HOST, idOf, startTour } from './tour.ts';
import { tourBoards, tourChallenges, tourDaily, tourModeration } from './tour-contests.ts';
import { tourRefusals } from './tour-refusals.ts';
import { DEAL_NAMES, MANY_MOVES, MIDDLE_PAGE, tourTables, WIDE_MOVES, WIDE_RULES } from './tour-tables.ts';

async function tourRecords({ command, press, vary }) {
  await command('freecell history', {}, GUEST);
  const [finished] = (await command('freecell history')).games;
  const tenOf = (changes) =>
    [...DEAL_NAMES, ...DEAL_NAMES].slice(0, 10).map((name, at) => ({
      ...finished,
      id: `${at}`,
      name,
      rules: WIDE_RULES,
      ...changes,
    }));
  vary(
    'history',
    ...['won', 'givenUp'].map((status) => ({ ...MIDDLE_PAGE, games: tenOf({ status, practice: 'helped' }) })),
    { games: tenOf({ source: { deal: DEAL_NAMES[0], made: MANY_MOVES } }) },
  );
  await press('deals');
  vary('deals', { first: 999_901, page: 9999 });
  await press('askDealNumber', WIDE_RULES);
  await press('dealNumber', WIDE_RULES, '*'.repeat(100));

  const [unfinished] = (await command('freecell games', {}, GUEST)).games;
  vary('games', { games: tenOf({ status: 'paused', private: true, moveCount: MANY_MOVES }), current: '0' });
  await press('giveUpGame', {}, unfinished.id, GUEST);
  await press('dismiss');

  await command('freecell stats', {}, GUEST);
  await command('freecell stats');
  vary('stats', { otherGames: [{ rules: WIDE_RULES, played: 48, won: 24 }] });
}

async function tourReviews({ command, press, vary }, won) {
  // A short game is quick to review.
  await command('freecell deal', { number: 1 });
  const short = idOf(await command('freecell move', { moves: '1a 2b' }));
  await press('giveUp', short);
  const { game: givenUp } = await press('review', short);
  const game = { ...givenUp, status: 'won', par: 48 };
  const blames = [
    { lost: 'proved' },
    { lost: 'likely' },
    { cost: 12 },
    { cost: 12, through: 148 },
    { cost: 12, through: 188 },
  ];
  const moments = blames.map((blame) => ({ at: MANY_MOVES, move: WIDE_MOVES[0], ...blame }));
  vary(
    'review',
    {
      game,
      moments,
      mistakeCount: 12,
      firstMistake: 1,
      undone: 24,
      slips: 12,
      projected: Array(400).fill(448),
      length: 399,
    },
    { game, ending: { moves: 4, taken: 12 } },
    { game: givenUp, moments: [], stillWinnable: true },
    { game: givenUp, moments: [], neverWinnable: true },
  );
  await press('step', { ...short, made: 1 });
  const [played, better] = WIDE_MOVES;
  vary(
    'step',
    ...moments.map((moment) => ({ made: MANY_MOVES, length: 148, played, better, moment, nextMistake: 145 })),
    { played, moment: undefined },
    { played, moment: undefined, within: moments.at(-1) },
    { better, branch: { made: 24, length: 48, counted: 48 } },
    ...[game, givenUp].map((ended) => ({ game: ended, played: undefined, puzzle: undefined })),
  );
  await press('copyBoard', { ...short, made: 1 });

  await press('replays', won);
  vary('moves', { moves: [] }, { moves: Array(1133).fill('18'), autoPlay: false }, { moves: Array(2000).fill('18') });
  await press('watch', { ...won, whose: 'player' });
  vary('replay', { player: undefined });

  await command('freecell position');
  await press('position', {}, formatBoard(deal(2, rulesFor('freecell'))));
  vary(
    'verdict',
    { verdict: { kind: 'lost' }, marked: true },
    { verdict: { kind: 'unknown' } },
    { verdict: { kind: 'winnable', moves: 0 } },
  );
}

async function tourTheRest({ command, press, vary, keep, request }) {
  const open = await command('freecell deal', { number: 3 });
  const hidden = await command('freecell deal', { number: 4, private: true });
  for (const shown of [open, hidden]) keep('onlooker', await onlookerReply(request(GUEST), idOf(shown)));
  for (const visitor of [HOST, GUEST]) await press('live', { of: HOST.id, game: open.game.id }, '', visitor);

  for (let number = 5; number <= 15; number++) {
    const dealt = await command('freecell deal', { number }, GUEST);
    if (dealt) await command('freecell move', { moves: '1a' }, GUEST);
  }
  const { components } = (await PRESSES.deal(request(GUEST), { number: 16, variant: 'freecell', cells: 4 })).draw({
    t: english,
  });
  const [{ custom_id, options }] = components.at(-1).components;
  await press('roomFor', { prompt: custom_id.split(':').at(-1), game: options[0].value }, '', GUEST);

  for (const page of Object.keys(english.help.pages).keys()) await press('help', { page });
  await press('idle');
  await command('freecell settings');
  const flipped = { theme: 'light', layout: 'portrait', textTable: true, autoPlay: false, private: true, coach: true };
  vary('settings', { deck: 'fourColour' }, flipped);
  await command('freecell forget');
}

async function tourLessons({ command, press, vary, keep, request, messages }) {
  const first = messages.length;
  const ten = card('TH');
  const mistakes = Object.keys(english.lessons.mistakes).map((kind) => ({
    kind,
    card: ten,
    due: ten,
    ...(/Rank|Suit/.test(kind) && { onto: ten }),
  }));
  for (const lesson of LESSON_NAMES) {
    let { game } = await press('lesson', { lesson });
    if (lesson === 'run')
      vary(
        'mistake in a lesson',
        ...mistakes.map((mistake) => ({ game: { ...game, lesson: { ...game.lesson, mistake } } })),
      );
    while (game.lesson.move) ({ game } = await command('freecell move', { moves: game.lesson.move.word }));
  }
  const newcomer = { ...GUEST, id: '700000000000000042' };
  await command('freecell play', {}, newcomer);
  const onLesson = { ...request(newcomer), pressed: { id: '1', isPrivate: true } };
  keep('leaving the lessons', await PRESSES.leaveLessons(onLesson));
  // These hold whole sentences, which may wrap.
  for (const message of messages.slice(first)) message.isTable = false;
}

async function tourPuzzles({ command, press, vary }) {
  const opened = await command('freecell puzzle');
  const { game } = opened;
  const { puzzle, choices } = game;
  const changed = (ofPuzzle, ofGame) => ({
    puzzleLevel: 20,
    game: { ...game, puzzle: { ...puzzle, moves: 6, movesLeft: 6, ...ofPuzzle }, ...ofGame },
  });
  const sources = [{ kind: 'level' }, { kind: 'daily', day: 22_180 }, { kind: 'ending', taken: 40 }];
  vary(
    'puzzle',
    changed({ movesLeft: 5 }),
    ...[[], WIDE_MOVES].map((corrections) => changed({ isWrong: true }, { choices: { ...choices, corrections } })),
    ...WIDE_MOVES.flatMap((move) => [
      changed({ movesLeft: 5 }, { lastTurn: { ...move, autoPlayed: [] } }),
      changed({ firstTry: 'missed' }, { choices: { ...choices, advice: { kind: 'hint', move } } }),
    ]),
    ...sources.flatMap((source) =>
      ['solved', 'missed'].map((firstTry) => changed({ source, firstTry }, { status: 'won', choices: undefined })),
    ),
  );
  await press('showSolution', idOf(opened));
  await command('freecell stats');
  const { server } = await command('freecell daily');
  vary('daily', { server: { ...server, puzzleSolvers: 12 } });
}

const PARTS = [
  tourRecords,
  tourBoards,
  tourReviews,
  tourChallenges,
  tourDaily,
  tourModeration,
  tourTheRest,
  tourLessons,
  tourPuzzles,
  tourRefusals,
];

/** Each message and box that the bot can show, ready to be drawn in any of these languages. */
export async function everyScreen(languages) {
  const tour = startTour();
  const won = await tourTables(tour);
  for (const part of PARTS) await part(tour, won);

  // This one answer takes its words before it is drawn.
  const farewells = new Map();
  for (const t of languages) {
    farewells.set(t, await PRESSES.forget({ ...tour.request(HOST), language: () => t }, { confirmed: true }));
  }
  tour.keep('forgotten', { draw: (reader) => farewells.get(reader.t).draw(reader) });
  tour.end();
  return tour;
}

/** Each one as it is usually drawn, and as it is where Discord refuses files and names. Its pictures are left blank. */
export function drawnIn(t, messages) {
  // Posters are cached, and an empty one would reach the next test file.
  const painters = [vi.spyOn(png, 'drawPng'), vi.spyOn(table, 'drawTable'), vi.spyOn(poster, 'drawPoster')];
  for (const painter of painters) painter.mockReturnValue(Buffer.alloc(0));
  try {
    return messages.flatMap(({ draw, ...about }) =>
      [true, false].map((takes) => ({
        ...about,
        isPlain: !takes,
        ...draw({ t, takesFiles: takes, takesNames: takes }),
      })),
    );
  } finally {
    for (const painter of painters) painter.mockRestore();
  }
}
