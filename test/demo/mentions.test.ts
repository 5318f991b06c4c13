import { expect, test } from 'vitest';
import { PRIVATE, says, startTinyBot } from './tiny-bot.ts';

const SILENT = 1 << 12;
const MENTIONS = '<@1> <@2> <@&3> <@&4> @everyone';
const ALL = { parse: ['users', 'roles', 'everyone'] };

test.each([
  { allowed: undefined, granted: [], pings: ['1', '2', '&3'] },
  { allowed: undefined, granted: ['MentionEveryone'], pings: ['1', '2', '&3', '&4', '@everyone'] },
  { allowed: { parse: [] }, granted: ['MentionEveryone'], pings: [] },
  { allowed: { users: ['2'], roles: ['3', '4'] }, granted: [], pings: ['2', '&3'] },
  { allowed: { roles: ['4'] }, granted: ['MentionEveryone'], pings: ['&4'] },
])('a post that allows $allowed, with $granted, pings $pings', async ({ allowed, granted, pings }) => {
  const { discord, client } = await startTinyBot();
  discord.role('4').setMentionable(false);
  discord.channel('5').allow(...granted);
  await client.rest.post('/channels/5/messages', { body: { ...says(MENTIONS), allowed_mentions: allowed } });
  expect(discord.messages()).toMatchObject([{ pings, highlights: pings }]);
});

test.each([
  { allowedMentions: undefined, flags: 0, pings: ['1', '2'], highlights: ['1', '2'] },
  { allowedMentions: ALL, flags: PRIVATE, pings: ['1'], highlights: ['1'] },
  { allowedMentions: { users: ['2'] }, flags: SILENT, pings: [], highlights: ['2'] },
])('an answer with flags $flags pings $pings', async ({ allowedMentions, flags, pings, highlights }) => {
  const { posted } = await startTinyBot();
  expect(await posted({ ...says(MENTIONS, flags), allowedMentions })).toMatchObject({ pings, highlights });
});

test('an edit rebuilds the highlights from its own allowed mentions, and pings nobody new', async () => {
  const { discord, command } = await startTinyBot();
  const [ping] = await command();
  await ping.reply({ ...says(MENTIONS), allowedMentions: { users: ['1'] } });
  await ping.editReply({ ...says(MENTIONS), allowedMentions: { users: ['2'] } });
  expect(discord.messages()).toMatchObject([{ pings: ['1'], highlights: ['2'] }]);
  await ping.editReply({ ...says(MENTIONS), allowedMentions: { parse: [] } });
  expect(discord.messages()).toMatchObject([{ pings: ['1'], highlights: [] }]);
});

test('a mention edited in after a defer pings nobody', async () => {
  const { command } = await startTinyBot();
  const [ping, answer] = await command();
  await ping.deferReply();
  await ping.editReply(says('<@2>'));
  expect((await answer).message).toMatchObject({ pings: [], highlights: ['2'] });
});
