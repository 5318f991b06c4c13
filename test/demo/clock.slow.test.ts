import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PLACES, PLAYERS } from '../../src/demo/page-contract.ts';
import { runCli, spawnCli } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

const DEMO = ['demo', '--port', '0', '--database', 'demo.sqlite'];

async function startDemo(cwd: string) {
  const { output, kill } = spawnCli(DEMO, { cwd });
  await vi.waitFor(() => expect(output.stdout).toContain('http://127.0.0.1'), 30_000);
  const [url] = /http:\S+/.exec(output.stdout);
  const actions = `${url}actions?player=${PLAYERS[0].id}&place=${PLACES[0].id}`;
  return {
    kill,
    act: async (action: object) => (await fetch(actions, { method: 'POST', body: JSON.stringify(action) })).json(),
  };
}

test("the demo's clock stays ahead after a restart, and never goes back", async () => {
  const folder = scratchFolder();
  const first = await startDemo(folder);
  expect(await first.act({ kind: 'advance', hours: 24 })).toEqual({});
  expect(await first.act({ kind: 'advance', hours: -1 })).toHaveProperty('error');
  await first.kill('SIGKILL');

  const { message } = await (await startDemo(folder)).act({ kind: 'command', name: 'freecell help', options: {} });
  expect(Math.round((message.createdAt - Date.now()) / 3_600_000)).toBe(24);
});

test('a damaged clock file is named', async () => {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/demo.sqlite.clock`, 'tomorrow');
  expect((await runCli(DEMO, { cwd })).stderr).toContain('demo.sqlite.clock should hold');
});
