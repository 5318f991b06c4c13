import { describe, expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { hint } from '../../src/app/play/advice.ts';
import { start } from '../../src/app/play/dealing.ts';
import { viewGames } from '../../src/app/play/games.ts';
import { perform } from '../../src/app/play/moves.ts';
import { replay, viewLine } from '../../src/app/study/replays.ts';
import { viewReview, viewStep } from '../../src/app/study/reviews.ts';
import { isWon } from '../../src/engine/position.ts';
import { WorkersBusy } from '../../src/workers/pool.ts';
import {
  ADA,
  agreeing,
  BEN,
  dealNumber,
  NO_PICTURES,
  openApp,
  refusalOf,
  SEARCHES,
  viewOf,
  win,
} from '../support/app.ts';
import { held } from '../support/held.ts';

const does = (app, action) => viewOf(perform(app, ADA, action));
const types = (app, text) => does(app, { kind: 'line', text });
const giveUp = async (app) => (await does(app, { kind: 'giveUp' })).game.id;

async function givenUp(app, number, text, rules) {
  await dealNumber(app, ADA, number, rules);
  if (text) await types(app, text);
  return giveUp(app);
}

/** The better line from a position, a step at a time. */
async function betterSteps(app, id, made) {
  const steps = [await viewStep(app, ADA, id, made, 0).then(viewOf)];
  while (steps.at(-1).better) steps.push(await viewOf(viewStep(app, ADA, id, made, steps.length)));
  return steps;
}

describe('a review', () => {
  test('names the losing move, and its better line wins a game played from there', async () => {
    const app = openApp();
    const id = await givenUp(app, 8, '1a 2b 67', { cells: 2 });
    const { moments, projected, stillWinnable } = await viewOf(viewReview(app, ADA, id));
    expect(moments[0]).toMatchObject({ at: 2, lost: 'proved', move: { word: '2b' } });
    expect([projected.slice(2), stillWinnable]).toEqual([[null, null], false]);

    const steps = await betterSteps(app, id, 1);
    expect([isWon(steps.at(-1).position), steps.at(-1).setup]).toEqual([true, undefined]);
    await start(app, ADA, { kind: 'position', setup: steps[0].setup });
    const line = steps.slice(0, -1).map(({ better }) => better.word);
    expect((await viewOf(win(app, ADA, { line }))).game.moveCount).toBe(projected[1] - 1);
  });

  test('lists the losing move and then the four costliest, and visits them all in the order played', async () => {
    const costs = [3, 9, 4, 7, 8, 5];
    const mistakes = costs.map((cost, index) => ({ at: index + 1, cost, better: [] }));
    const review = { projected: Array(9).fill(50), mistakes, lost: { at: 8, exact: false, better: [] } };
    const app = openApp({ searches: { review: () => ({ ok: true, value: review }) } });
    const id = await givenUp(app, 617, '4a 46 2b 21 41 72 4c 4d');
    const summary = await viewOf(viewReview(app, ADA, id));
    expect(summary.moments.map(({ at, cost, lost }) => `${at} ${cost ?? lost}`)).toEqual([
      '8 likely',
      '2 9',
      '5 8',
      '4 7',
      '6 5',
    ]);
    const visited = [];
    for (let at = summary.firstMistake; at; at = (await viewOf(viewStep(app, ADA, id, at - 1))).nextMistake)
      visited.push(at);
    expect([visited, summary.mistakeCount]).toEqual([[1, 2, 3, 4, 5, 6, 8], 7]);
  });

  test('accounts for the moves that no one mistake cost', async () => {
    const review = { projected: [40, 41, 45, 47, null], mistakes: [{ at: 2, cost: 4, better: [] }] };
    const app = openApp({ searches: { review: () => ({ ok: true, value: review }) } });
    expect((await viewOf(viewReview(app, ADA, await givenUp(app, 617, '4a 46 2b 21')))).slips).toBe(3);
  });

  test.each([
    { number: 617, cells: 4, says: { stillWinnable: true, neverWinnable: false, moments: [], length: 0 } },
    { number: 32, cells: 2, says: { stillWinnable: false, neverWinnable: true, moments: [], length: 0 } },
  ])('of $number with $cells cells, given up at once, blames no move', async ({ number, cells, says }) => {
    const app = openApp();
    expect(await viewOf(viewReview(app, ADA, await givenUp(app, number, '', { cells })))).toMatchObject(says);
  });

  test('is made once, though asked for twice at once and again after a restart', async () => {
    let made = 0;
    const searches = { review: (moveLog) => ++made && SEARCHES.review(moveLog) };
    const app = openApp({ searches });
    const id = await givenUp(app, 617, '4a');
    const [first, second] = await Promise.all([viewReview(app, ADA, id), viewReview(app, ADA, id)].map(viewOf));
    const later = await viewOf(viewReview(openApp({ searches, texts: app.texts }), ADA, id));
    expect([made, second, later]).toEqual([1, first, first]);
  });

  test('holds up no hint, and is not kept for someone who was forgotten meanwhile', async () => {
    const search = held(SEARCHES.review);
    const app = openApp({ searches: { review: search.run } });
    const reviewing = viewReview(app, ADA, await givenUp(app, 617, '4a'));
    await search.begun;
    await dealNumber(app, ADA, 1);
    expect((await viewOf(hint(app, ADA))).game.choices.advice.kind).toBe('hint');
    await forget(app, ADA);
    search.letGo();
    await reviewing;
    expect([...app.texts.keys()]).toEqual([]);
  });
});

describe.each([
  { study: 'a review', ask: viewReview },
  { study: 'a step of a review', ask: (app, visitor, id) => viewStep(app, visitor, id, 0) },
  { study: 'the line of moves', ask: viewLine },
  { study: "the solver's replay", ask: (app, visitor, id) => replay(app, visitor, id, 'solver') },
])('$study', ({ ask }) => {
  const searches = { ...NO_PICTURES, review: () => ({ ok: true, value: { projected: [null], mistakes: [] } }) };

  test("is only of one's own finished game", async () => {
    const app = openApp({ searches });
    const { game } = await dealNumber(app, ADA, 617);
    expect(await refusalOf(ask(app, ADA, game.id))).toBe('stillPlaying');
    await giveUp(app);
    expect(await refusalOf(ask(app, BEN, game.id))).toBe('gameGone');
  });

  test('asks before it makes practice of an unfinished game of those cards, under any rules', async () => {
    const app = openApp({ searches });
    for (const number of [1, 2]) await dealNumber(app, ADA, number);
    const id = await givenUp(app, 2, '', { cells: 3 });
    const reasons = async () => (await viewOf(viewGames(app, ADA))).games.map(({ practice }) => practice);
    expect((await ask(app, ADA, id)).refusal).toMatchObject({
      asked: 'study',
      cost: { others: [{ name: { number: 2 } }] },
    });
    expect(await reasons()).toEqual([undefined, undefined]);
    await viewOf(ask(app, agreeing(ADA), id));
    expect(await reasons()).toEqual(['helped', undefined]);
  });

  test('of a daily deal waits for its day to end', async () => {
    const app = openApp({ searches });
    await start(app, ADA, { kind: 'daily' });
    const id = await giveUp(app);
    expect((await ask(app, ADA, id)).refusal).toEqual({ kind: 'withheld', until: Date.parse('2030-03-11T00:00Z') });
    app.clock.set('2030-03-11T00:00Z');
    expect((await ask(app, ADA, id)).ok).toBe(true);
  });
});

describe('a replay', () => {
  test('is made once by a double press, and can be asked for again at once if it failed', async () => {
    let made = 0;
    const app = openApp({
      searches: { replay: () => (made++ ? new Uint8Array(1) : Promise.reject(new WorkersBusy())) },
    });
    const id = await givenUp(app, 617, '4a 46');
    const watch = () => replay(app, ADA, id, 'player');
    await expect(watch()).rejects.toThrow(WorkersBusy);
    const [first, second] = await Promise.all([watch(), watch()]);
    expect([first.value.view.moves, second.refusal.kind, made]).toEqual([2, 'replayOnItsWay', 2]);
  });

  test('of an open challenge may be watched, and shared only once it has closed', async () => {
    const app = openApp({ searches: NO_PICTURES });
    await start(app, ADA, { kind: 'contest', id: (await viewOf(postChallenge(app, BEN, {}))).id });
    const { game } = await viewOf(win(app, ADA));
    const refusal = (shared) => refusalOf(replay(app, ADA, game.id, 'player', shared));
    expect([await refusal(false), await refusal(true)]).toEqual([undefined, 'withheld']);
    app.clock.advance(7 * 86_400);
    expect(await refusal(true)).toBeUndefined();
  });

  test('counts moves as its game did, undone ones included, and is shared once', async () => {
    const app = openApp({ searches: NO_PICTURES });
    await dealNumber(app, ADA, 617);
    await types(app, '1a 2b');
    await does(app, { kind: 'undo', count: 2 });
    const { game } = await viewOf(win(app, ADA));
    expect([game.moveCount, (await viewOf(replay(app, ADA, game.id, 'player', true))).moves]).toEqual([46, 46]);
    app.clock.advance(60);
    expect(await refusalOf(replay(app, ADA, game.id, 'player', true))).toBe('justShared');
  });

  test('by the solver is refused for cards that it cannot win', async () => {
    const app = openApp();
    expect(await refusalOf(replay(app, ADA, await givenUp(app, 32, '', { cells: 2 }), 'solver'))).toBe('noSolverWin');
  });
});
