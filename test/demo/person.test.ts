import { expect, test } from 'vitest';
import { History } from '../../src/demo/history.ts';
import { blankMessage } from '../../src/demo/message.ts';
import { button, PRIVATE, row, says, select, stage, V2 } from './tiny-bot.ts';

test('the bot reads a command as it was given', async () => {
  const { discord, ann, command } = await stage();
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
  const { discord, command } = await stage();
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
])('/%s %j is never sent: %s', async (name, options, problem) => {
  const { ann, discord } = await stage();
  await expect(ann.command(name, options)).rejects.toThrow(problem);
  expect(discord.interactions()).toEqual([]);
});

test("nobody can press a disabled button, or another person's private one", async () => {
  const { discord, ann, posted } = await stage();
  const message = await posted({
    flags: V2 | PRIVATE,
    components: [row(button('On'), button('Off', { disabled: true }))],
  });
  await expect(ann.press(message, 'Off')).rejects.toThrow('It has: On');
  await expect(discord.person({ id: '2', name: 'Bo' }).press(message, 'On')).rejects.toThrow('cannot see');
});

test('a menu sends the value chosen, unless it was chosen already', async () => {
  const { ann, posted, component } = await stage();
  const menu = select('a');
  const options = [...menu.options, { label: 'b', value: 'b', default: true }];
  const message = await posted({ flags: V2, components: [row({ ...menu, options })] });
  const [choice] = await component(ann.choose(message, 'a'));
  expect(choice.isStringSelectMenu() && choice.values).toEqual(['value:a']);
  await expect(ann.choose(message, 'b')).rejects.toThrow('already chosen');
});

test('a stale press carries its old custom id and the message as it now stands', async () => {
  const { ann, posted, component } = await stage();
  const old = await posted(says('First'));
  const [first] = await component(ann.press(old, 'Go'));
  await first.update({ components: [row(button('Stop'))] });
  const [second] = await component(ann.press(old, 'Go'));
  expect(second.customId).toBe('id:Go');
  expect(JSON.stringify(second.message.components)).toContain('id:Stop');
});

test('a long run forgets the messages longest untouched', () => {
  const history = new History();
  const post = () => history.put(blankMessage('1', { interactionId: '1', userId: '1' }, false));
  const [inUse, idle] = [post(), post()];
  for (let count = 0; count < 4000; count++) {
    post();
    history.put(inUse);
  }
  expect(history.list()).toHaveLength(3000);
  expect(history.list()[0]).toBe(inUse);
  expect(history.get(idle.id)).toBeUndefined();
});
