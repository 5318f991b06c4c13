import { expect, test } from 'vitest';
import type { Fault } from '../../src/demo/local-discord.ts';
import { says, stage } from './tiny-bot.ts';

test.each<{ fault: Fault; botSees?: number; shown: boolean }>([
  { fault: { kind: 'delay', ms: 5 }, shown: true },
  { fault: { kind: 'rateLimit', retryAfterMs: 5 }, shown: true },
  { fault: { kind: 'serverError', when: 'before' }, shown: true },
  { fault: { kind: 'serverError', when: 'after' }, botSees: 40060, shown: true },
  { fault: { kind: 'alreadyAcknowledged' }, botSees: 40060, shown: true },
  { fault: { kind: 'unknownInteraction' }, botSees: 10062, shown: false },
])('$fault is not held against the bot', async ({ fault, botSees, shown }) => {
  const { discord, command } = await stage();
  const faults = [fault];
  discord.faults.rest = () => faults.shift();
  const [ping, answer] = await command();
  const [reply, seen] = await Promise.allSettled([ping.reply(says('Hi')), answer]);
  expect(reply.status === 'rejected' ? reply.reason.code : undefined).toBe(botSees);
  expect(seen.status).toBe(shown ? 'fulfilled' : 'rejected');
  expect(discord.messages()).toHaveLength(shown ? 1 : 0);
  expect(discord.violations).toEqual([]);
});

test('a slow request does not excuse a second answer', async () => {
  const { discord, command } = await stage();
  discord.faults.rest = () => ({ kind: 'delay', ms: 5 });
  const [ping] = await command();
  await Promise.allSettled([ping.reply(says('Hi')), ping.deferReply()]);
  expect(discord.violations).toEqual([expect.stringContaining('40060')]);
});

test('an interaction delivered twice is still acknowledged once', async () => {
  const { discord, client, ann } = await stage();
  discord.faults.deliverTwice = () => true;
  const refusal = new Promise((resolve) =>
    client.on('interactionCreate', (ping) => ping.isRepliable() && ping.reply(says('Hi')).catch(resolve)),
  );
  const { interactionId } = await ann.command('ping');
  expect(await refusal).toMatchObject({ code: 40060 });
  expect(discord.interactions()).toMatchObject([{ id: interactionId, acknowledgementsAccepted: 1 }]);
  expect(discord.violations).toEqual([]);
});
