import { describe, expect, test } from 'vitest';
import { changeSettings } from '../../src/app/account/settings.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { WorkersBusy } from '../../src/workers/pool.ts';
import { ADA, agreeing, BEN, dealNumber, openApp, refOf, SEARCHES, viewOf, win } from '../support/app.ts';
import { held } from '../support/held.ts';

const does = (app, action) => viewOf(perform(app, ADA, action));
const types = (app, text) => does(app, { kind: 'line', text });
const asks = (app, visitor = ADA) => viewOf(hint(app, visitor));
/** The table as follow-on work leaves it, if that changes it. */
const laterTable = ({ events }) => events.find(({ kind }) => kind === 'tableMayChange')?.table;
const adviceOn = ({ game }) => game.choices.advice;
const UNDECIDED = () => ({ kind: 'unknown' });

/** On deal 8 with two cells, the second of these loses the game. */
async function dealAndLose(app) {
  await dealNumber(app, ADA, 8, { cells: 2 });
  return types(app, '1a 2b 67');
}

describe('a hint', () => {
  test('tells that the game has become practice until a card moves, and never again', async () => {
    const app = openApp();
    await dealNumber(app, ADA, 617);
    const tables = [await asks(app), await asks(app), await types(app, '1a'), await asks(app)];
    expect(tables.map(({ game }) => game.choices.news?.kind === 'becamePractice')).toEqual([true, true, false, false]);
  });

  test('asks before it makes practice of the same cards under other rules, and touches no other game', async () => {
    const app = openApp();
    await dealNumber(app, ADA, 1);
    const { game } = await dealNumber(app, ADA, 2);
    await dealNumber(app, ADA, 2, { cells: 3 });
    expect((await hint(app, ADA)).refusal).toMatchObject({ asked: 'hint', cost: { others: [{ id: game.id }] } });
    await asks(app, agreeing(ADA));
    const others = [await dealNumber(app, ADA, 2), await dealNumber(app, ADA, 1)];
    expect(others.map(({ game }) => game.practice)).toEqual(['helped', undefined]);
  });

  test('holds up no tap, and is dropped if one comes first', async () => {
    const search = held(SEARCHES.outlook);
    const app = openApp({ searches: { outlook: search.run } });
    await dealNumber(app, ADA, 617);
    const asked = asks(app);
    await search.begun;
    await types(app, '4a');
    search.letGo();
    const table = await asked;
    expect([table.note.why, adviceOn(table), table.game.practice]).toEqual(['stale', undefined, undefined]);
  });

  test('that ends after another game is dealt is kept, and leaves that game current', async () => {
    const search = held(SEARCHES.outlook);
    const app = openApp({ searches: { outlook: search.run } });
    const asked = hint(app, ADA, refOf(await dealNumber(app, ADA, 617)));
    await search.begun;
    await dealNumber(app, ADA, 1);
    search.letGo();
    expect(adviceOn(await viewOf(asked)).kind).toBe('hint');
    expect((await viewOf(look(app, ADA))).game.name.number).toBe(1);
  });

  test('in a contest asks first, and only once', async () => {
    const app = openApp();
    const { id } = await viewOf(postChallenge(app, BEN, { number: 617 }));
    await start(app, ADA, { kind: 'contest', id });
    expect((await hint(app, ADA)).refusal).toMatchObject({ kind: 'needsConfirmation', cost: { contest: true } });
    const asked = await viewOf(look(app, ADA));
    expect([adviceOn(asked), asked.game.practice]).toEqual([undefined, undefined]);
    expect((await asks(app, agreeing(ADA))).game.practice).toBe('helped');
    await types(app, '1a');
    expect(adviceOn(await asks(app)).kind).toBe('hint');
  });
});

describe('a lost game', () => {
  test('names the move that lost it until a card moves, and Rewind leads to a win', async () => {
    const app = openApp();
    await dealAndLose(app);
    const lost = adviceOn(await asks(app));
    expect(lost).toMatchObject({ kind: 'lost', movesBack: 2, losingMove: { word: '2b' } });

    await does(app, { kind: 'pause' });
    const later = [await does(app, { kind: 'resume' }), await viewOf(resume(app, ADA)), await viewOf(look(app, ADA))];
    expect(later.map(adviceOn)).toEqual([lost, lost, lost]);

    expect(adviceOn(await does(app, { kind: 'undo', count: lost.movesBack }))).toBeUndefined();
    expect(adviceOn(await asks(app)).kind).toBe('hint');
  });

  test('that never was winnable has nowhere to rewind to', async () => {
    const app = openApp();
    await dealNumber(app, ADA, 32, { cells: 2 });
    await types(app, '1a');
    expect(adviceOn(await asks(app))).toEqual({ kind: 'neverWinnable' });
  });
});

describe('a position that the quick search cannot decide', () => {
  async function stillLooking(longOutlook, outlook = UNDECIDED) {
    const app = openApp({ searches: { outlook, longOutlook } });
    await dealNumber(app, ADA, 1941);
    await does(app, { kind: 'tap', pile: '5' });
    const { view, events } = (await hint(app, ADA)).value;
    expect([view.note.kind, view.game.practice]).toEqual(['stillLooking', undefined]);
    return { app, searching: laterTable({ events }) };
  }

  test.each([
    { found: { kind: 'unknown', lastWinnable: 0 }, movesBack: 1, practice: 'helped' },
    { found: { kind: 'unknown' }, movesBack: undefined, practice: undefined },
  ])('and is still $found offers Rewind by $movesBack, after one search', async ({ found, movesBack, practice }) => {
    let searches = 0;
    const { app, searching } = await stillLooking(() => ++searches && found);
    for (const table of [await searching, await asks(app), await asks(app)]) {
      expect([adviceOn(table), table.game.practice, table.note]).toEqual([
        { kind: 'unknown', movesBack },
        practice,
        undefined,
      ]);
    }
    expect(searches).toBe(1);
  });

  test('has no answer and is no help if its player moves during the search', async () => {
    const search = held(() => ({ kind: 'lostUntraced' }));
    const { app, searching } = await stillLooking(search.run);

    await search.begun;
    await types(app, '1b');
    search.letGo();
    expect([await searching, (await viewOf(look(app, ADA))).game.practice]).toEqual([undefined, undefined]);
  });

  test("holds up no hint in its player's next game, and does not become current again", async () => {
    const search = held(() => ({ kind: 'lostUntraced' }));
    const quick = (input) => (input.moveLog.start.number === 1941 ? UNDECIDED() : SEARCHES.outlook(input));
    const { app, searching } = await stillLooking(search.run, quick);

    await search.begun;
    await dealNumber(app, ADA, 617);
    expect(adviceOn(await asks(app)).kind).toBe('hint');
    search.letGo();
    expect(adviceOn(await searching).kind).toBe('lostUntraced');
    expect((await viewOf(look(app, ADA))).game.name.number).toBe(617);
  });

  test('is searched again if the solver was too busy', async () => {
    const { app, searching } = await stillLooking(() => Promise.reject(new WorkersBusy()));
    expect([(await searching).note.kind, (await asks(app)).note.kind]).toEqual(['tooBusyToLook', 'stillLooking']);
  });
});

describe('the coach', () => {
  const coached = async (app, text) => laterTable((await perform(app, ADA, { kind: 'line', text })).value);

  test('is silent until the game is lost, and its silence is help too', async () => {
    const app = openApp();
    await changeSettings(app, ADA, { coach: true });
    await dealNumber(app, ADA, 8, { cells: 2 });
    expect([await coached(app, '1a'), (await viewOf(look(app, ADA))).game.practice]).toEqual([undefined, 'helped']);
    expect(adviceOn(await coached(app, '2b'))).toMatchObject({ kind: 'lost', movesBack: 1 });
  });

  test('is off in a contest', async () => {
    const app = openApp();
    await changeSettings(app, ADA, { coach: true });
    await start(app, ADA, { kind: 'daily' });
    expect(await coached(app, '1a')).toBeUndefined();
    await does(app, { kind: 'undo', count: 1 });
    expect((await viewOf(win(app, ADA))).game.practice).toBeUndefined();
  });
});
