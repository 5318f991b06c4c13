import { ChannelType, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { button, PRIVATE, row, says, select, startTinyBot, V2 } from './tiny-bot.ts';

test('the bot reads a command as it was given', async () => {
  const { discord, ann, command } = await startTinyBot();
  const opponent = discord.person({ id: '2', name: 'Bo' });
  const [{ options }] = await command(
    ann.command('game deal', { number: 617, moves: '3a\n4b', private: false, opponent }),
  );
  expect(options.getSubcommand()).toBe('deal');
  expect(options.getInteger('number')).toBe(617);
  expect(options.getInteger('cells')).toBeNull();
  expect(options.getString('moves')).toBe('3a 4b');
  expect(options.getBoolean('private')).toBe(false);
  expect(options.getUser('opponent')?.displayName).toBe('Bo');
});

test('a server has members with permissions, and a DM has only a user', async () => {
  const { discord, command } = await startTinyBot();
  const [inServer] = await command(
    discord.person({ id: '2', name: 'Bo', guildId: '5', manageServer: true }).command('ping'),
  );
  expect(inServer.guildId).toBe('5');
  expect(inServer.memberPermissions?.has('ManageGuild')).toBe(true);

  const [inDm] = await command(discord.person({ id: '2', name: 'Bo', guildId: null }).command('ping'));
  expect([inDm.guildId, inDm.member, inDm.user.id]).toEqual([null, null, '2']);
});

test.each([
  ['game', {}, 'no command /game'],
  ['game deal', {}, 'needs the option "number"'],
  ['game deal', { number: 0 }, 'at least 1'],
  ['game deal', { number: 1001 }, 'at most 1000'],
  ['game deal', { number: 1.5 }, 'a whole number'],
  ['game deal', { number: '1' }, 'a number'],
  ['game deal', { number: 1, cells: 2 }, 'one of: Four, Three'],
  ['game deal', { number: 1, moves: 'x'.repeat(11) }, '1 to 10 characters'],
  ['game deal', { number: 1, colour: 'red' }, 'no option "colour"'],
  ['setup', { channel: 'general' }, 'must be a channel'],
])('/%s %j is never sent: %s', async (name, options, problem) => {
  const { ann, discord } = await startTinyBot();
  await expect(ann.command(name, options)).rejects.toThrow(problem);
  expect(discord.interactions()).toEqual([]);
});

test("nobody can press a disabled button, or another person's private one", async () => {
  const { discord, ann, posted } = await startTinyBot();
  const message = await posted({
    flags: V2 | PRIVATE,
    components: [row(button('On'), button('Off', { disabled: true }))],
  });
  await expect(ann.press(message, 'Off')).rejects.toThrow('It has: On');
  await expect(discord.person({ id: '2', name: 'Bo' }).press(message, 'On')).rejects.toThrow('cannot see');
});

test('a menu sends the value chosen, unless it was chosen already', async () => {
  const { ann, posted, component } = await startTinyBot();
  const menu = select('a');
  const options = [...menu.options, { label: 'b', value: 'b', default: true }];
  const message = await posted({ flags: V2, components: [row({ ...menu, options })] });
  const [choice] = await component(ann.choose(message, 'a'));
  expect(choice.isStringSelectMenu() && choice.values).toEqual(['value:a']);
  await expect(ann.choose(message, 'b')).rejects.toThrow('already chosen');
});

test('a stale press carries its old custom id and the message as it now stands', async () => {
  const { ann, posted, component } = await startTinyBot();
  const old = await posted(says('First'));
  const [first] = await component(ann.press(old, 'Go'));
  await first.update({ components: [row(button('Stop'))] });
  const [second] = await component(ann.press(old, 'Go'));
  expect(second.customId).toBe('id:Go');
  expect(JSON.stringify(second.message.components)).toContain('id:Stop');
});

test('a press locks that message for that person until it is acknowledged', async () => {
  const { discord, ann, posted, component } = await startTinyBot();
  const message = await posted({ flags: V2, components: [row(button('Go'), button('Stop')), row(select('a'))] });
  const other = await posted();
  const [press] = await component(ann.press(message, 'Go'));
  await expect(ann.press(message, 'Stop')).rejects.toThrow('locked');
  await expect(discord.person({ id: ann.id, name: 'Ann' }).choose(message, 'a')).rejects.toThrow('locked');

  await component(ann.press(other, 'Go'));
  await component(ann.send(message, 'id:Stop'));
  await component(discord.person({ id: '2', name: 'Bo' }).press(message, 'Stop'));
  await press.deferUpdate();
  const [next] = await component(ann.press(message, 'Stop'));
  expect([next.user.id, next.customId]).toEqual([ann.id, 'id:Stop']);
});

test('a suit is pressed by how it reads, with or without U+FE0E', async () => {
  const { ann, posted, component } = await startTinyBot();
  const message = await posted({ flags: V2, components: [row(button('4♥\uFE0E', { custom_id: 'four' }))] });
  expect((await component(ann.press(message, '4♥')))[0].customId).toBe('four');
});

test('a press that fails unlocks its message', async () => {
  const { ann, posted, component } = await startTinyBot();
  const message = await posted();
  const [press, answer] = await component(ann.press(message, 'Go'));
  await expect(press.update(says(''))).rejects.toThrow();
  await expect(answer).rejects.toThrow('50035');
  const [again] = await component(ann.press(message, 'Go'));
  expect(again.id).not.toBe(press.id);
});

test("the bot is told a person's language, a Community server's, and their name there", async () => {
  const { discord, command } = await startTinyBot();
  const [usual] = await command();
  expect([usual.locale, usual.guildLocale]).toEqual(['en-US', 'en-US']);
  expect(usual.memberPermissions?.has('UseExternalApps')).toBe(true);
  const bo = discord.person({ id: '2', name: 'Bo', nick: 'Beau', guildId: '5', locale: 'fr' });
  expect((await command(bo.command('ping')))[0].guildLocale).toBe('en-US');
  discord.server('5').setCommunity('de');
  const [abroad] = await command(bo.command('ping'));
  expect(abroad).toMatchObject({ locale: 'fr', guildLocale: 'de', member: { nick: 'Beau' } });
});

test.each(['800000000000000000', '5'])('channel and role options come resolved on server %s', async (guildId) => {
  const { discord, command } = await startTinyBot();
  discord.role('456').setMentionable(false);
  discord.channel('123').deny('SendMessages');
  const bo = discord.person({ id: '2', name: 'Bo', guildId });
  const [{ options }] = await command(bo.command('setup', { channel: '123', role: '456' }));
  const channel = options.getChannel('channel', true, [ChannelType.GuildText]);
  const granted = new PermissionsBitField(channel.appPermissions ?? channel.app_permissions);
  expect([channel.id, granted.has('ViewChannel'), granted.has('SendMessages')]).toEqual(['123', true, false]);
  expect(options.getRole('role')).toMatchObject({ id: '456', mentionable: false });
});

test('autocomplete gives the bot what was typed, and the person its choices', async () => {
  const { discord, ann, typing } = await startTinyBot();
  const choices = [{ name: 'Chicago', value: 'America/Chicago' }];
  const [asked, offered] = await typing(ann.autocomplete('setup', 'zone', 'chi'));
  expect(asked.options.getFocused(true)).toMatchObject({ name: 'zone', value: 'chi' });
  await asked.respond(choices);
  expect(await offered).toMatchObject(choices);
  expect([discord.messages(), discord.violations]).toEqual([[], []]);
  await expect(ann.autocomplete('setup', 'role', '')).rejects.toThrow('no option "role" with autocomplete');
});

test.each([
  { type: 8, data: { choices: Array(26).fill({ name: 'a', value: 'a' }) } },
  { type: 8, data: { choices: [{ name: 'a', value: 1 }] } },
  { type: 5 },
])('autocomplete refuses answer %#', async (body) => {
  const { client, ann, typing } = await startTinyBot();
  const [{ id, token }] = await typing(ann.autocomplete('setup', 'zone', ''));
  await expect(client.rest.post(`/interactions/${id}/${token}/callback`, { body })).rejects.toThrow('Invalid Form');
});
