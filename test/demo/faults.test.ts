import { expect, test } from 'vitest';
import type { Fault } from '../../src/demo/local-discord.ts';
import { fakeClock } from '../support/clock.ts';
import { gallery, says, startTinyBot, V2 } from './tiny-bot.ts';

test.each<{ fault: Fault; botSees?: number; shown: boolean }>([
  { fault: { kind: 'delay', ms: 5 }, shown: true },
  { fault: { kind: 'rateLimit', retryAfterMs: 5 }, shown: true },
  { fault: { kind: 'serverError', when: 'before' }, shown: true },
  { fault: { kind: 'serverError', when: 'after' }, botSees: 40060, shown: true },
  { fault: { kind: 'alreadyAcknowledged' }, botSees: 40060, shown: true },
  { fault: { kind: 'unknownInteraction' }, botSees: 10062, shown: false },
])('$fault is not held against the bot', async ({ fault, botSees, shown }) => {
  const { discord, command } = await startTinyBot();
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
  const { discord, command } = await startTinyBot();
  discord.faults.rest = () => ({ kind: 'delay', ms: 5 });
  const [ping] = await command();
  await Promise.allSettled([ping.reply(says('Hi')), ping.deferReply()]);
  expect(discord.violations).toEqual([expect.stringContaining('40060')]);
});

test('an interaction delivered twice is still acknowledged once', async () => {
  const { discord, client, ann } = await startTinyBot();
  discord.faults.deliverTwice = () => true;
  const refusal = new Promise((resolve) =>
    client.on('interactionCreate', (ping) => ping.isRepliable() && ping.reply(says('Hi')).catch(resolve)),
  );
  const { interactionId } = await ann.command('ping');
  expect(await refusal).toMatchObject({ code: 40060 });
  expect(discord.interactions()).toMatchObject([{ id: interactionId, acknowledgementsAccepted: 1 }]);
  expect(discord.violations).toEqual([]);
});

test.each([
  { code: 400001, status: 403 },
  { code: 200000, status: 400 },
  { code: 20009, status: 400 },
  { code: 50013, status: 403 },
  { code: 50001, status: 403 },
  { code: 10003, status: 404 },
  { code: 10008, status: 404 },
] as const)('after a refusal with $code the bot can answer again', async ({ code, status }) => {
  const { discord, command } = await startTinyBot();
  discord.faults.rest = ({ text }) => (text.includes('Rude') ? { kind: 'refuse', code } : undefined);
  const [ping, answer] = await command();
  await expect(ping.reply(says('Hi, Rude'))).rejects.toMatchObject({ code, status });
  await ping.reply(says('Hi'));
  expect((await answer).message.text).toBe('Hi');
  expect([discord.violations, discord.forbidden()]).toEqual([[], status === 403 ? 1 : 0]);
});

test('the limit on edits of old messages is a 429, which discord.js waits out', async () => {
  const { discord, client, posted } = await startTinyBot();
  const { channelId, id } = await posted();
  const faults: Fault[] = [{ kind: 'refuse', code: 30046 }];
  discord.faults.rest = () => faults.shift();
  await client.rest.patch(`/channels/${channelId}/messages/${id}`, { body: says('Edited') });
  expect([discord.messages()[0]?.text, discord.forbidden(), discord.violations]).toEqual(['Edited', 1, []]);
});

test("a fault is chosen by a request's files and words", async () => {
  const { discord, posted, ann } = await startTinyBot();
  const asked = [];
  discord.faults.rest = (request) => void asked.push(request);
  await posted();
  await posted({ flags: V2, components: [gallery('a.png')], files: [{ name: 'a.png', attachment: Buffer.from('a') }] });
  expect(asked).toMatchObject([
    { route: 'callback', channelId: ann.channelId, hasFiles: false, text: 'First\nGo' },
    { hasFiles: true, text: 'A table' },
  ]);
});

test('held interactions fail for the person, and reach the bot late with their own time', async () => {
  const clock = fakeClock();
  const { discord, command, ann } = await startTinyBot(clock);
  const release = discord.faults.holdInteractions();
  const heard = command(ann.command('ping'));
  clock.advance(60);
  release({ expired: true });
  const [ping, answer] = await heard;
  await expect(answer).rejects.toThrow('no answer');
  expect(clock.now() - ping.createdTimestamp).toBe(60_000);
  await expect(ping.reply(says('Late'))).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual([]);
});

test('an interaction released within its 3 s can still be answered', async () => {
  const { discord, client, ann } = await startTinyBot();
  const heard = [];
  client.on('interactionCreate', (ping) => heard.push(ping) && ping.isRepliable() && ping.reply(says('Hi')));
  const release = discord.faults.holdInteractions();
  const answer = ann.command('ping');
  await client.application?.fetch();
  expect(heard).toEqual([]);
  release();
  expect((await answer).message.text).toBe('Hi');
  expect((await ann.command('ping')).message.text).toBe('Hi');
});
