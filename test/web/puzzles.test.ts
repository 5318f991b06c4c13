import { expect, test } from 'vitest';
import { ask } from '../support/playing.ts';
import { seededPuzzles } from '../support/puzzles.ts';
import { linkFrom, openTable, sessionFor, startLiveWorld } from './live-world.ts';

test('a puzzle from Discord is played on the live table, under the same rules', async () => {
  const world = await startLiveWorld({ searches: seededPuzzles().searches });
  const link = await linkFrom(world.ada, await ask(world.ada, 'freecell puzzle'));
  const live = await openTable(world.port, await sessionFor(world.port, link));
  const offered = () => (live.table.panel ?? live.table).buttons.map(({ label }) => label);
  expect(live.table).toMatchObject({ title: 'Win in 2', subtitle: 'Level 1' });

  await live.act({ kind: 'move', word: '4a' });
  expect(offered()).toEqual(['Try again', 'Show me']);
  expect((await live.act({ kind: 'move', word: '1c' })).refusal).toBe('Take back the wrong move first.');
  await live.act({ kind: 'correct', word: '48' });
  await live.act({ kind: 'move', word: '4a' });
  expect([live.table.panel.heading, offered()]).toEqual(['Solved on the first try!', ['Next puzzle', 'Back to game']]);

  await live.act({ kind: 'nextPuzzle' });
  expect(live.table).toMatchObject({ subtitle: 'Level 2', game: { moveCount: 0 } });
  await live.act({ kind: 'showSolution' });
  expect([live.table.message, offered()]).toEqual([expect.stringMatching(/^Solution: /), ['Next puzzle']]);
});
