import { expect, test } from 'vitest';
import { startWorld } from '../support/world.ts';
import { logged } from './helpers.ts';

test.each([
  { userInstall: true, installs: [0, 1], contexts: [0, 1, 2] },
  { userInstall: false, installs: [0], contexts: [0, 1] },
])('commands are registered for the installs $installs', async ({ userInstall, installs, contexts }) => {
  const { discord } = await startWorld({ userInstall });
  expect(discord.commands[0]).toMatchObject({ name: 'freecell', integration_types: installs, contexts });
  expect(discord.commands.find(({ name }) => name === 'freecell-admin').contexts).toEqual([0]);
});

test('every start keeps an Entry Point command', async () => {
  const world = await startWorld({ entryPoint: true });
  const entryPoints = () => world.discord.commands.filter(({ type }) => type === 4);
  const [{ id }] = entryPoints();
  await world.restart();
  expect(entryPoints()).toMatchObject([{ id, name: 'launch', handler: 2 }]);
  expect(logged(world, 'Interactions Endpoint URL')).toEqual([]);
});

test('an Interactions Endpoint URL is warned of', async () => {
  const world = await startWorld({ interactionsEndpointUrl: 'https://example.invalid/interactions' });
  expect(logged(world, 'Interactions Endpoint URL')).toMatchObject([{ level: 'warn' }]);
});

test.each([
  { defaultScopes: ['applications.commands'], warnings: 1 },
  { defaultScopes: ['applications.commands', 'bot'], warnings: 0 },
])('Add App with the scopes $defaultScopes gets $warnings warnings', async ({ defaultScopes, warnings }) => {
  expect(logged(await startWorld({ defaultScopes }), 'Default Install Settings')).toHaveLength(warnings);
});
