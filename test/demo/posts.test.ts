import { expect, test, vi } from 'vitest';
import { ChannelSettings } from '../../src/demo/channel-settings.ts';
import { Channels, NONCE_WINDOW_MS } from '../../src/demo/channels.ts';
import type { LocalDiscordOptions } from '../../src/demo/local-discord.ts';
import { blankMessage } from '../../src/demo/message.ts';
import { Clock } from '../../src/demo/protocol.ts';
import { Servers } from '../../src/demo/servers.ts';
import { fakeClock } from '../support/clock.ts';
import { button, container, gallery, PRIVATE, says, section, startTinyBot, thumbnail, V2 } from './tiny-bot.ts';

const PICTURE = { flags: V2, components: [gallery('a.png')] };
const FILES = [{ name: 'a.png', data: Buffer.from('picture') }];

async function posting(options?: LocalDiscordOptions) {
  const parts = await startTinyBot(options);
  const { rest } = parts.client;
  return {
    ...parts,
    post: (body: object = says('News'), files = []) => rest.post('/channels/5/messages', { body, files }),
    edit: ({ id, channelId = '5' }, body: object = says('Edited'), files = []) =>
      rest.patch(`/channels/${channelId}/messages/${id}`, { body, files }),
    read: (limit: number) => rest.get('/channels/5/messages', { query: new URLSearchParams({ limit: `${limit}` }) }),
  };
}

test('a post can be edited and pressed, wherever its parts are nested', async () => {
  const { discord, ann, component, post, edit } = await posting();
  const card = container(section('One', thumbnail('a.png')), section('Two', button('Play')));
  await edit(await post(), { components: [card] }, FILES);
  const [message] = discord.messages('5');
  expect(message).toMatchObject({ text: 'One\nTwo', pictures: [{ bytes: FILES[0].data }], version: 2 });

  const [press, answer] = await component(ann.press(message, 'Play'));
  await press.update(says('Pressed'));
  expect([press.channelId, (await answer).message.id, discord.violations]).toEqual(['5', message.id, []]);
});

test.each([
  says('x'.repeat(4001)),
  says('Psst', PRIVATE),
  { ...says('Hi'), nonce: 'x'.repeat(26) },
  PICTURE,
  { flags: V2, components: [container(section('One', button('Go')), section('Two', button('Go')))] },
  { flags: V2, components: [container(container(gallery('a.png')))] },
])('bad post %# is a violation', async (body) => {
  const { discord, post } = await posting();
  await expect(post(body)).rejects.toMatchObject({ code: 50035 });
  expect([discord.violations.length, discord.messages()]).toEqual([1, []]);
});

test('an enforced nonce returns the first message within its window', async () => {
  const clock = fakeClock();
  const { discord, post } = await posting(clock);
  const body = { ...says('Once'), nonce: 'day 1', enforce_nonce: true };
  const first = await post(body);
  clock.advance(NONCE_WINDOW_MS / 1000 - 1);
  expect((await post(body)).id).toBe(first.id);
  clock.advance(1);
  await post(body);
  await post({ ...body, enforce_nonce: false });
  expect(discord.messages()).toHaveLength(3);
});

test('a post that is retried after a lost response appears once, but a follow-up has no nonce', async () => {
  const { discord, client, post, command } = await posting();
  const body = { ...says('Once'), nonce: 'result', enforce_nonce: true };
  const faults = [{ kind: 'serverError', when: 'after' }];
  discord.faults.rest = () => faults.shift();
  await post(body);
  expect(discord.messages('5')).toHaveLength(1);

  const [ping] = await command();
  await ping.reply(says('First'));
  await client.rest.post(`/webhooks/${ping.applicationId}/${ping.token}`, { body });
  expect(discord.messages().filter(({ text }) => text === 'Once')).toHaveLength(2);
});

test.each([
  { denied: 'ViewChannel', codes: [50001, 50001, 50001, 50001] },
  { denied: 'SendMessages', codes: [50013, 50013, undefined, undefined] },
  { denied: 'AttachFiles', codes: [undefined, 50013, undefined, 50013] },
] as const)('without $denied, posts and edits of words and pictures get $codes', async ({ denied, codes }) => {
  const { discord, post, edit, command } = await posting();
  const old = await post();
  discord.channel('5').deny(denied);
  const tries = await Promise.allSettled([post(), post(PICTURE, FILES), edit(old), edit(old, PICTURE, FILES)]);
  expect(tries.map(({ reason }) => reason?.code)).toEqual(codes);
  expect([discord.forbidden(), discord.violations]).toEqual([codes.filter(Boolean).length, []]);
  const [ping] = await command(discord.person({ id: '2', name: 'Bo', channelId: '5' }).command('ping'));
  expect(ping.appPermissions.has(denied)).toBe(false);

  discord.channel('5').allow(denied);
  await expect(post(PICTURE, FILES)).resolves.toMatchObject({ channel_id: '5' });
});

test.each([
  { denied: 'ViewChannel', code: 50001 },
  { denied: 'SendMessages', code: 50013 },
  { denied: 'AttachFiles', code: undefined },
] as const)('typing without $denied gets $code, and leaves no message', async ({ denied, code }) => {
  const { discord, client } = await posting();
  discord.channel('5').deny(denied);
  const [{ reason }] = await Promise.allSettled([client.rest.post('/channels/5/typing')]);
  expect([reason?.code, discord.messages(), discord.violations]).toEqual([code, [], []]);
});

test('a deleted message and a removed channel are unknown, through no fault of the bot', async () => {
  const { discord, post, edit } = await posting();
  const old = await post();
  discord.deleteMessage(discord.messages()[0]);
  await expect(edit(old)).rejects.toMatchObject({ status: 404, code: 10008 });
  await post();
  discord.channel('5').remove();
  await expect(post()).rejects.toMatchObject({ status: 404, code: 10003 });
  expect([discord.messages(), discord.violations]).toEqual([[], []]);
});

test('the history is the newest public messages, and empty without its permission', async () => {
  const { discord, post, read, command } = await posting();
  const posts = [await post(), await post(), await post()];
  const [ping] = await command(discord.person({ id: '2', name: 'Bo', channelId: '5' }).command('ping'));
  await ping.reply(says('Psst', PRIVATE));
  expect(await read(2)).toEqual([posts[2], posts[1]]);
  await expect(read(101)).rejects.toMatchObject({ code: 50035 });
  discord.channel('5').deny('ReadMessageHistory');
  expect(await read(2)).toEqual([]);
});

test("the bot's token edits its public answers, where it is in the server", async () => {
  const { discord, posted, edit, command } = await posting();
  const answer = await posted();
  await edit(answer);
  expect(discord.latest(answer).text).toBe('Edited');
  await expect(edit(await posted(says('Psst', PRIVATE)))).rejects.toMatchObject({ code: 10008 });

  const [ping, away] = await command(discord.person({ id: '2', name: 'Bo', userInstall: true }).command('ping'));
  await ping.reply(says('Hi'));
  await expect(edit((await away).message)).rejects.toMatchObject({ code: 50001 });
});

test('in an archived thread an edit fails until a new message reopens it, and a locked one takes neither', async () => {
  const { discord, post, edit } = await posting();
  const thread = discord.channel('4').startThread('5');
  const old = await post();
  thread.archive();
  await expect(edit(old)).rejects.toMatchObject({ code: 50083 });
  await post();
  await edit(old);

  thread.lock();
  await expect(post()).rejects.toMatchObject({ code: 160005 });
  await expect(edit(old)).rejects.toMatchObject({ code: 160005 });
  thread.unlock();
  await post();
  expect([discord.messages('5').map(({ text }) => text), discord.violations]).toEqual([['Edited', 'News', 'News'], []]);
});

test("a thread is resolved as one, and needs its parent's Send Messages in Threads", async () => {
  const { discord, post, ann, command } = await posting();
  discord.channel('4').startThread('5');
  const [{ options }] = await command(ann.command('setup', { channel: '5' }));
  expect(options.getChannel('channel')).toMatchObject({ type: 11, parentId: '4', locked: false });
  discord.channel('4').deny('SendMessages');
  await post();
  discord.channel('4').deny('SendMessagesInThreads');
  await expect(post()).rejects.toMatchObject({ code: 50013 });
});

test('while sending is disabled a post gets 40004, and an edit still works', async () => {
  const { discord, post, edit } = await posting();
  const old = await post();
  const enable = discord.channel('5').disableSending();
  await expect(post()).rejects.toMatchObject({ code: 40004 });
  await edit(old);
  enable();
  await post();
  expect([discord.messages().map(({ text }) => text), discord.violations]).toEqual([['Edited', 'News'], []]);
});

test('the 51st request in a second is a 429 and a violation, and answers do not count', async ({ onTestFinished }) => {
  const { discord, posted } = await posting();
  const headers = { authorization: `Bot ${discord.token}` };
  const read = () => fetch(`${discord.apiUrl}/v10/channels/5/messages`, { headers });
  const time = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  onTestFinished(() => time.mockRestore());
  for (let count = 0; count < 50; count++) await read();
  await posted();
  expect(discord.violations).toEqual([]);

  const refused = await read();
  expect([refused.status, refused.headers.get('x-ratelimit-global')]).toEqual([429, 'true']);
  expect([discord.violations, discord.forbidden()]).toEqual([[expect.stringContaining('more than 50')], 1]);
  time.mockReturnValue(performance.now() + 1000);
  expect((await read()).status).toBe(200);
});

test('a long run drops the least recently used answers, and only the bytes of old posts', () => {
  const channels = new Channels(new Clock(Date.now), new ChannelSettings(new Servers()));
  const answer = () => channels.put(blankMessage(channels.clock, '1', { interactionId: '1', userId: '1' }));
  const old = channels.post('2', PICTURE, [{ name: 'a.png', bytes: FILES[0].data }]);
  const [inUse, idle] = [answer(), answer()];
  for (let count = 0; count < 4000; count++) {
    answer();
    channels.put(inUse);
  }
  expect(channels.list('1')).toHaveLength(3000);
  expect(channels.list('1')[0]).toBe(inUse);
  expect(channels.get(idle.id)).toBeUndefined();
  expect(channels.list('2')).toMatchObject([{ id: old.id, pictures: [{ name: 'a.png', bytes: Buffer.alloc(0) }] }]);
  expect(channels.edit('2', old.id, says('Edited'), []).version).toBe(2);
});
