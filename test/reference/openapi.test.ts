import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { PRESSES } from '../../src/discord/screens/presses.ts';
import { openFixture, readFixture, useEveryControl } from '../support/fixtures.ts';
import { freePort } from '../support/ports.ts';
import { startWorld } from '../support/world.ts';
import { liveVariables } from '../web/live-world.ts';
import { tour } from './tour.ts';

const folder = process.env.REFERENCE_DATA;

let ajv;

function fits({ template, method, payload }) {
  ajv ??= new Ajv2020({ strict: false, validateFormats: false }).addSchema(
    JSON.parse(readFileSync(join(folder, 'discord-openapi.json'), 'utf8')),
    'discord',
  );
  const pointer = ['paths', template, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  const path = pointer.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
  // The description has this as an integer, while Discord's documentation and discord.js have it as a string.
  const body = JSON.parse(JSON.stringify(payload).replace(/("default_member_permissions":)"(\d+)"/g, '$1$2'));
  return ajv.getSchema(`discord#/${path}`)(body);
}

describe.skipIf(!folder)("Discord's OpenAPI description", { timeout: 300_000 }, () => {
  test('fits every kind of request that the bot makes, with every control that it draws', async () => {
    const sent = [];
    const variables = liveVariables(await freePort());
    const world = await startWorld({ entryPoint: true, variables, onPayload: (accepted) => sent.push(accepted) });
    await tour(world);
    await world.stop();
    expect(sent.filter((request) => !fits(request))).toEqual([]);
    expect(world.logs.filter((line) => /"level":"(warn|error)"/.test(line))).toEqual([]);

    const kinds = new Set(sent.map(({ route, payload }) => (route === 'callback' ? payload.type : route)));
    expect([...kinds]).toEqual(
      expect.arrayContaining([4, 6, 7, 8, 9, 'commands', 'followUp', 'edit', 'post', 'editPost']),
    );
    const everything = JSON.stringify(sent);
    const undrawn = Object.keys(PRESSES).filter((name) => !new RegExp(`["!]1:${name}[:"]`).test(everything));
    expect(undrawn.sort()).toEqual([]);

    const table = sent.find(({ payload }) => payload.type === 7);
    const spoilt = JSON.stringify(table).replace('"custom_id":"', `$&${'x'.repeat(100)}`);
    expect(fits(JSON.parse(spoilt))).toBe(false);
  });

  test("fits the answers to an earlier release's buttons", async () => {
    const sent = [];
    const world = await openFixture('release-1', 'SQLite', { onPayload: (accepted) => sent.push(accepted) });
    await useEveryControl(world, readFixture('release-1').messages);
    await world.stop();
    expect(sent.filter((request) => !fits(request))).toEqual([]);
    expect(sent.map(({ route }) => route)).toEqual(expect.arrayContaining(['callback', 'followUp']));
  });
});
