import { expect, test, vi } from 'vitest';
import type { Modal } from '../../src/demo/local-discord.ts';
import { button, gallery, modal, PRIVATE, row, says, select, startTinyBot, text, V2 } from './tiny-bot.ts';

const picture = (name: string) => ({
  flags: V2,
  components: [gallery(name), row(button('Go'))],
  files: [{ name, attachment: Buffer.from([0, 255, 13, 10, ...Buffer.from(name)]) }],
});

test('a reply reaches the person with its text, controls and files', async () => {
  const { posted, discord } = await startTinyBot();
  const { files } = picture('a.png');
  const message = await posted({
    flags: V2,
    files: [...files, { name: 'moves.txt', attachment: Buffer.from('3a') }],
    components: [
      text('One'),
      gallery('a.png'),
      text('Two'),
      { type: 13, file: { url: 'attachment://moves.txt' } },
      row(button('A'), button('B', { disabled: true })),
      row(select('x')),
    ],
  });
  expect(message).toMatchObject({
    private: false,
    text: 'One\nTwo',
    rows: [
      [
        { label: 'A', disabled: false },
        { label: 'B', disabled: true },
      ],
    ],
    selects: [{ customId: 'menu', options: [{ label: 'x', value: 'value:x' }] }],
    pictures: [{ name: 'a.png', alt: 'A table', bytes: files[0]?.attachment }],
    files: [{ name: 'moves.txt', bytes: Buffer.from('3a') }],
  });
  expect(discord.messages()).toEqual([message]);
  expect(discord.violations).toEqual([]);
});

test('an update replaces the message and its picture, and leaves old snapshots alone', async () => {
  const { posted, component, ann, discord } = await startTinyBot();
  const before = await posted(picture('a.png'));
  const [press, answer] = await component(ann.press(before, 'Go'));
  await press.update(picture('b.png'));
  expect(await answer).toMatchObject({ kind: 'update', deferred: false, message: { id: before.id } });
  expect(discord.latest(before).pictures).toMatchObject([{ name: 'b.png' }]);
  expect(before.pictures).toMatchObject([{ name: 'a.png' }]);
});

test('an update must bring its picture again', async () => {
  const { posted, component, ann } = await startTinyBot();
  const [press, answer] = await component(ann.press(await posted(picture('a.png')), 'Go'));
  await press.update({});
  expect((await answer).message.pictures).toEqual([]);
  await expect(press.editReply({ components: [gallery('a.png')] })).rejects.toMatchObject({ code: 50035 });
});

test('a deferred update is answered by its first edit, and later edits and follow-ups come in turn', async () => {
  const { posted, component, ann } = await startTinyBot();
  const [press, pending] = await component(ann.press(await posted(), 'Go'));
  await press.deferUpdate();
  await press.editReply(says('Second'));
  await press.editReply(says('Third'));
  await press.followUp(says('Aside', PRIVATE));
  const answer = await pending;
  expect(answer).toMatchObject({ kind: 'update', deferred: true, message: { text: 'Second' } });
  expect(answer.followUps).toMatchObject([{ text: 'Aside', visibleTo: ann.id }]);
  expect((await answer.nextEdit()).text).toBe('Third');
  expect((await answer.nextFollowUp()).text).toBe('Aside');
});

test('the first follow-up after a deferred reply takes its place and its privacy', async () => {
  const { command, discord } = await startTinyBot();
  const [ping, answer] = await command();
  await ping.deferReply({ flags: PRIVATE });
  await ping.followUp(says('Meant for all'));
  await ping.followUp(says('Seen by all'));
  expect(await answer).toMatchObject({ kind: 'reply', deferred: true });
  expect(discord.messages()).toMatchObject([
    { text: 'Meant for all', private: true },
    { text: 'Seen by all', private: false },
  ]);
});

test('deleting a private "thinking" message makes way for a public follow-up', async () => {
  const { command, discord } = await startTinyBot();
  const [ping, answer] = await command();
  await ping.deferReply({ flags: PRIVATE });
  await ping.deleteReply();
  await ping.followUp(says('Public'));
  expect(await answer).toMatchObject({ kind: 'followUp', message: { private: false } });
  expect(discord.messages()).toHaveLength(1);
  await expect(ping.editReply(says('Gone'))).rejects.toMatchObject({ status: 404, code: 10008 });
});

test('an edit changes neither privacy nor the V2 flag', async () => {
  const { command, discord } = await startTinyBot();
  const [ping] = await command();
  await ping.reply(says('First'));
  await ping.editReply({ components: [text('Second')], flags: PRIVATE });
  expect(discord.messages()).toMatchObject([{ text: 'Second', private: false, flags: V2 }]);
  await expect(ping.editReply({ content: 'Oops', components: [] })).rejects.toMatchObject({ code: 50035 });
});

test('a deferred reply takes only the private flag, so its edit needs the V2 flag', async () => {
  const { command } = await startTinyBot();
  const [ping] = await command();
  await expect(ping.deferReply({ flags: V2 })).rejects.toMatchObject({ code: 50035 });
  await ping.deferReply();
  await expect(ping.editReply({ components: [text('Hi')] })).rejects.toThrow('needs the Components V2 flag');
});

test('a modal from a button keeps line breaks and can update the message, but cannot open another', async () => {
  const { posted, component, submission, ann, client } = await startTinyBot();
  const message = await posted();
  const [press, opened] = await component(ann.press(message, 'Go'));
  await press.showModal(modal());
  const form = (await opened).modal as Modal;
  await expect(ann.submit(form, 'x'.repeat(4001))).rejects.toThrow('1 to 4000 characters');

  const [submit, answer] = await submission(ann.submit(form, '3a\n4b'));
  expect(submit.fields.getTextInputValue('moves')).toBe('3a\n4b');
  const again = client.rest.post(`/interactions/${submit.id}/${submit.token}/callback`, {
    body: { type: 9, data: modal() },
  });
  await expect(again).rejects.toThrow('a modal cannot answer a modal');
  await expect(answer).rejects.toThrow('50035');
  expect(submit.isFromMessage() && submit.message.id).toBe(message.id);
});

test.each([
  { what: 'an update of a command', body: { type: 7, data: says('Hi') }, code: 50035 },
  { what: 'an empty message', body: { type: 4, data: { flags: V2, components: [] } }, code: 50006 },
  { what: 'a message over a limit', body: { type: 4, data: says('x'.repeat(4001)) }, code: 50035 },
  { what: 'a modal over a limit', body: { type: 9, data: modal({ title: 'x'.repeat(46) }) }, code: 50035 },
])('$what is refused with $code, and the person is told why', async ({ body, code }) => {
  const { command, client, discord } = await startTinyBot();
  const [{ id, token }, answer] = await command();
  await expect(client.rest.post(`/interactions/${id}/${token}/callback`, { body })).rejects.toMatchObject({ code });
  await expect(answer).rejects.toThrow(String(code));
  expect(discord.violations).toHaveLength(1);
  expect(discord.messages()).toEqual([]);
});

test('of two answers, one is refused', async () => {
  const { command, discord } = await startTinyBot();
  const [ping] = await command();
  await expect(Promise.all([ping.reply(says('One')), ping.deferReply()])).rejects.toMatchObject({ code: 40060 });
  expect(discord.interactions()).toMatchObject([{ acknowledgementsTried: 2, acknowledgementsAccepted: 1 }]);
  expect(discord.violations).toEqual([expect.stringContaining('40060')]);
});

test('a late answer is refused', async () => {
  const { command, discord } = await startTinyBot({ answerWithinMs: 20 });
  const [ping, answer] = await command();
  await expect(answer).rejects.toThrow('no answer within 0.02 s');
  await expect(ping.reply(says('Late'))).rejects.toMatchObject({ status: 404, code: 10062 });
  expect(discord.violations).toEqual([expect.stringContaining('no answer'), expect.stringContaining('10062')]);
});

test('a token serves follow-ups from the first answer until 15 minutes have passed', async ({ onTestFinished }) => {
  const { command } = await startTinyBot();
  const [ping] = await command();
  await expect(ping.webhook.send(says('Early'))).rejects.toMatchObject({ code: 10015 });
  await ping.reply(says('First'));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 15 * 60_000);
  onTestFinished(() => clock.mockRestore());
  await expect(ping.followUp(says('Late'))).rejects.toMatchObject({ status: 401, code: 50027 });
});

test('a user install has five follow-ups, and a server may force them private', async () => {
  const { command, discord } = await startTinyBot();
  const guest = discord.person({ id: '2', name: 'Bo', forcedPrivate: true });
  const [ping] = await command(guest.command('ping'));
  expect(ping.memberPermissions?.has('UseExternalApps')).toBe(false);
  expect([ping.authorizingIntegrationOwners[0], ping.authorizingIntegrationOwners[1]]).toEqual([undefined, '2']);
  await ping.reply(says('First'));
  for (let count = 0; count < 5; count++) await ping.followUp(says('More'));
  await expect(ping.followUp(says('Sixth'))).rejects.toMatchObject({ code: 40094 });
  expect(discord.messages().map(({ visibleTo }) => visibleTo)).toEqual(Array(6).fill('2'));
});

test('uploads need the permission after the first answer, and have a largest size', async () => {
  const { command, discord } = await startTinyBot();
  const [barred] = await command(discord.person({ id: '2', name: 'Bo', appCanAttach: false }).command('ping'));
  expect(barred.appPermissions.has('AttachFiles')).toBe(false);
  await barred.reply(picture('a.png'));
  await expect(barred.editReply(picture('b.png'))).rejects.toMatchObject({ status: 403, code: 50013 });
  await expect(barred.followUp(picture('c.png'))).rejects.toMatchObject({ status: 403, code: 50013 });
  expect([discord.violations, discord.forbidden()]).toEqual([[], 2]);

  const [ping] = await command();
  const files = [{ name: 'a.png', attachment: Buffer.alloc(ping.attachmentSizeLimit + 1) }];
  await expect(ping.reply({ ...picture('a.png'), files })).rejects.toMatchObject({ status: 413, code: 40005 });
});

test('the hook sees accepted payloads only', async () => {
  const onPayload = vi.fn();
  const { posted } = await startTinyBot({ onPayload });
  await posted();
  await expect(posted(says(''))).rejects.toThrow();
  expect(onPayload.mock.calls.flat()).toMatchObject([
    { method: 'PUT', template: '/applications/{application_id}/commands' },
    { route: 'callback', payload: { type: 4, data: says('First') } },
  ]);
});
