import { expect, onTestFinished, test, vi } from 'vitest';
import { rulesFor } from '../../src/engine/rules.ts';
import { intentsOf } from '../support/playing.ts';
import { spawnCli } from '../support/process.ts';
import { winningLine } from '../support/winning-lines.ts';
import { openDemoPage } from './page.ts';

test('deal 617 is won by clicking in the demo at phone width, and no move shifts the buttons', {
  timeout: 180_000,
}, async () => {
  const { output } = spawnCli(['demo', '--port', '0']);
  await vi.waitFor(() => expect(output.stdout).toContain('http://127.0.0.1'), 30_000);
  const demo = await openDemoPage(/http:\S+/.exec(output.stdout)[0], { width: 390, height: 844 });
  onTestFinished(() => demo.close());

  await demo.command('/freecell deal 617');
  const heights = new Set();
  const says = async (words) => (await demo.lastMessage.innerText()).split('\n').some((line) => line.startsWith(words));
  for (const { pile, words, redirect } of intentsOf(617, rulesFor('freecell'), winningLine(617))) {
    heights.add((await demo.lastMessage.boundingBox()).height);
    await demo.click(pile);
    if (!(await says(words)) && !(await says('You won'))) await demo.click(redirect);
  }
  expect([await says('You won'), await says('Moves 42'), heights.size, demo.errors]).toEqual([true, true, 1, []]);
});
