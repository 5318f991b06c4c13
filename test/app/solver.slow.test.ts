// Hints, par and reviews with the real solver behind them.

import { expect, test } from 'vitest';
import { changeSettings } from '../../src/app/account/settings.ts';
import { hint } from '../../src/app/play/advice.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { replay } from '../../src/app/study/replays.ts';
import { viewReview, viewStep } from '../../src/app/study/reviews.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { ADA, dealNumber, NO_PICTURES, openApp, refOf, SEARCHES, unlimited, viewOf, win } from '../support/app.ts';
import { solution } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';

const does = (app, action) => viewOf(perform(app, ADA, action));
const types = (app, text) => does(app, { kind: 'line', text });
const asks = (app) => viewOf(hint(app, ADA));
const adviceOn = ({ game }) => game.choices.advice;

test.each([
  { number: 1, variant: 'freecell', autoPlay: true },
  { number: 617, variant: 'freecell', autoPlay: true },
  { number: 1941, variant: 'freecell', autoPlay: true },
  { number: 10692, variant: 'freecell', autoPlay: true },
  { number: 2, variant: 'freecell', autoPlay: false },
  { number: 24, variant: 'bakers', autoPlay: true },
  { number: 200, variant: 'eightoff', autoPlay: true },
  { number: 1977, variant: 'seahaven', autoPlay: false },
])(
  'a hint leads on to a win at par of $variant $number, with auto-play $autoPlay',
  async ({ number, variant, autoPlay }) => {
    const app = unlimited(openApp({ searches: { par: SEARCHES.par } }));
    await changeSettings(app, ADA, { autoPlay });
    await dealNumber(app, ADA, number, { variant });
    let table = await asks(app);
    const promised = adviceOn(table).movesToWin;
    while (table.game.status === 'playing') {
      expect(adviceOn(table).movesToWin).toBe(promised - table.game.moveCount);
      table = await viewOf(perform(app, ADA, { kind: 'move', word: adviceOn(table).move.word }, refOf(table)));
    }
    await app.idle();
    const { game } = await viewOf(look(app, ADA));
    expect(game).toMatchObject({ status: 'won', moveCount: promised, par: promised, practice: 'helped' });
  },
);

test('1941 after a tap on 6♥ is proved lost by that move, in a longer search', async () => {
  const app = openApp();
  await dealNumber(app, ADA, 1941);
  await does(app, { kind: 'tap', pile: '5' });
  const { view, events } = (await hint(app, ADA)).value;
  expect(view.note.kind).toBe('stillLooking');
  expect(adviceOn(await events[0].table)).toMatchObject({ kind: 'lost', movesBack: 1, losingMove: { word: '5a' } });
});

test('a review with auto-play off counts moves as the score does', async () => {
  const app = openApp();
  await changeSettings(app, ADA, { autoPlay: false });
  await dealNumber(app, ADA, 2);
  await types(app, '1a 3b');
  await does(app, { kind: 'undo', count: 2 });
  const circle = ['8a', 'ab', 'bc', 'cd'];
  const line = solution(2, rulesFor('freecell'), false);
  const { game } = await viewOf(win(app, ADA, { line: [line[0], ...circle.slice(1), 'da', ...line.slice(1)] }));
  const { undone, projected, moments } = await viewOf(viewReview(app, ADA, game.id));
  expect([undone, projected.at(-1)]).toEqual([4, game.moveCount - 4]);

  const made = moments[0].at - 1;
  const { branch } = await viewOf(viewStep(app, ADA, game.id, made, 1));
  expect([branch.counted, branch.counted < branch.length]).toEqual([projected[made] - made, true]);
});

test('a win of over 5,000 moves has a replay', async () => {
  const app = openApp({ searches: NO_PICTURES });
  await dealNumber(app, ADA, 617);
  const [first, ...rest] = winningLine(617);
  await types(app, first);
  for (const pairs of [999, 999, 490]) await types(app, 'ab ba '.repeat(pairs));
  const { game } = await types(app, rest.join(' '));
  expect([game.status, (await viewOf(replay(app, ADA, game.id, 'player'))).moves]).toEqual(['won', 5018]);
});
