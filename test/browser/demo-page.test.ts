import { readFile } from 'node:fs/promises';
import { createCanvas } from '@napi-rs/canvas';
import type { Interaction } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { button, gallery, modal, PRIVATE, row, says, select, startTinyBot, text, V2 } from '../demo/tiny-bot.ts';
import { startWorld } from '../support/world.ts';
import { openDemoPage, SMALL_PHONE } from './page.ts';

const PICTURE = createCanvas(880, 700).toBuffer('image/png');

const table = (words: string) => ({
  flags: V2,
  files: [
    { name: 'table.png', attachment: PICTURE },
    { name: 'moves.txt', attachment: Buffer.from('3a 4b') },
  ],
  components: [
    text(words),
    gallery('table.png'),
    row(button('Go'), button('Type'), button('Secret'), button('Break')),
    row(select('Left', 'Right')),
    { type: 13, file: { url: 'attachment://moves.txt' } },
  ],
});

async function play(interaction: Interaction): Promise<unknown> {
  if (interaction.isChatInputCommand())
    return interaction.reply(table(`Deal ${interaction.options.getInteger('number')}`));
  if (interaction.isStringSelectMenu()) return interaction.update(table(`Chose ${interaction.values}`));
  if (interaction.isModalSubmit()) return interaction.reply(says(interaction.fields.getTextInputValue('moves')));
  if (!interaction.isButton()) return;
  if (interaction.customId === 'id:Type') return interaction.showModal(modal());
  if (interaction.customId === 'id:Secret') return interaction.reply(says('Psst', PRIVATE));
  if (interaction.customId === 'id:Break') return expect(interaction.update(says(''))).rejects.toThrow();
  await interaction.deferUpdate();
  return interaction.editReply(table('Moved'));
}

async function dealt() {
  const { discord, client } = await startTinyBot();
  client.on('interactionCreate', play);
  const demo = await openDemoPage(discord.url);
  onTestFinished(async () => {
    await demo.close();
    expect(demo.errors).toEqual([]);
  });
  await demo.command('/game deal 617');
  return demo;
}

test('commands, buttons, menus and files work, and failures say why', async () => {
  const { page, messages, lastMessage, command, click, choose } = await dealt();
  expect(await lastMessage.innerText()).toContain('Deal 617');
  await click('Go');
  expect(await lastMessage.innerText()).toContain('Moved');
  await choose('Right');
  expect(await lastMessage.innerText()).toContain('Chose value:Right');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe('3a 4b');

  await click('Break');
  expect(await lastMessage.getByRole('alert').innerText()).toContain('This interaction failed');
  await command('/game deal 0');
  expect(await page.getByRole('alert').last().innerText()).toBe('The option "number" must be at least 1.');
  expect(await messages.count()).toBe(1);
});

test('a private reply is shown only to its player, and a place only its own messages', async () => {
  const { page, messages, lastMessage, click, command, switchTo } = await dealt();
  await click('Secret');
  expect(await lastMessage.innerText()).toContain('Only you can see this');

  await switchTo('Player Two');
  await command('/game deal 2');
  await messages.getByText('Deal 617').waitFor();
  expect(await messages.count()).toBe(2);
  expect(await page.getByText('Psst').count()).toBe(0);

  await switchTo('Direct message');
  await command('/game deal 3');
  expect(await messages.allInnerTexts()).toEqual([expect.stringContaining('Deal 3')]);
});

test('markdown is drawn, and HTML is not', async () => {
  const { lastMessage, click, submit } = await dealt();
  await click('Type');
  await submit(
    '# Big\n**b *i*** `*c*` \\*no\\* <img src=x> [a](javascript:x)\n-# small\n- one\n> <@700000000000000002>',
  );
  expect(await lastMessage.locator('.text').innerHTML()).toBe(
    [
      '<h2>Big</h2>',
      '<strong>b <em>i</em></strong> <code>*c*</code> *no* &lt;img src=x&gt; [a](javascript:x)\n',
      '<small>small</small>',
      '<ul><li>one</li></ul>',
      '<blockquote><span class="mention pinged" data-target="700000000000000002" title="Notified by this message">@Player Two</span></blockquote>',
    ].join(''),
  );
});

test('the picture has its measured size on a desktop, in the phone view and on a phone', async () => {
  const { page, lastMessage, switchTo } = await dealt();
  const picture = lastMessage.getByRole('img');
  expect(await picture.boundingBox()).toMatchObject({ width: 440, height: 350 });
  await switchTo('iPhone');
  expect(await picture.boundingBox()).toMatchObject({ width: 309 });
  await switchTo('Android');
  expect(await picture.boundingBox()).toMatchObject({ width: 279 });
  await switchTo('Desktop');
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await picture.boundingBox()).toMatchObject({ width: 309 });
  expect(await page.getByText('ALT').isVisible()).toBe(true);
});

test('an edit moves nothing on the screen', async () => {
  const { page, messages, command, click } = await dealt();
  await command('/game deal 2');
  await command('/game deal 3');
  const go = messages.nth(1).getByRole('button', { name: 'Go' });
  await go.scrollIntoViewIfNeeded();
  const before = await go.boundingBox();
  await click('Go', messages.nth(1));
  await page.getByText('Moved').waitFor();
  expect(await go.boundingBox()).toEqual(before);
});

test('a newcomer sees one button, which deals a game', async () => {
  const { discord } = await startWorld();
  const demo = await openDemoPage(discord.url, SMALL_PHONE);
  onTestFinished(() => demo.close());
  await demo.page.getByRole('main').getByRole('button').click();
  await demo.lastMessage.getByRole('img').waitFor();
  expect(discord.interactions().map(({ description }) => description)).toEqual(['/freecell play']);
});
