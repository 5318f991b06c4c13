import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PLACES, PLAYERS, ROLE } from '../../src/demo/page-contract.ts';
import { button, container, gallery, row, says, section, select, startTinyBot, text, V2 } from '../demo/tiny-bot.ts';
import { fakeClock } from '../support/clock.ts';
import { openDemoPage, SMALL_PHONE } from './page.ts';

const FILES = [{ name: 'a.png', data: createCanvas(880, 560).toBuffer('image/png') }];

async function opened(options = {}, viewport = SMALL_PHONE) {
  const parts = await startTinyBot(options);
  const demo = await openDemoPage(parts.discord.url, viewport);
  onTestFinished(async () => {
    await demo.close();
    expect([demo.errors, parts.discord.violations]).toEqual([[], []]);
  });
  const messages = `/channels/${PLACES[0].id}/messages` as const;
  return {
    ...parts,
    demo,
    post: (components, files = []) => parts.client.rest.post(messages, { body: { flags: V2, components }, files }),
    edit: ({ id }, components) => parts.client.rest.patch(`${messages}/${id}`, { body: { components } }),
  };
}

test('a press locks its message through an edit, until the bot acknowledges it', async () => {
  const { demo, post, edit, component } = await opened();
  const controls = [row(button('Go'), button('Stop'), button('Off', { disabled: true })), row(select('a'))];
  const enabled = () => demo.lastMessage.locator(':is(.button, [role=combobox]):enabled').allTextContents();
  const message = await post(controls);
  const [press, clicked] = await component(demo.click('Go'));
  await edit(message, [text('Edited'), ...controls]);
  await demo.page.getByText('Edited').waitFor();
  expect([await enabled(), await demo.lastMessage.locator('[aria-busy=true]').textContent()]).toEqual([['Go'], 'Go']);

  await press.deferUpdate();
  await vi.waitFor(async () => expect(await enabled()).toEqual(['Go', 'Stop', 'Make a selection']));
  await press.editReply(says('Done'));
  await clicked;
});

test('with the delay on, a press is held for 300 ms or more', async () => {
  const { demo, post, component, discord } = await opened();
  await post([row(button('Go'))]);
  await demo.delay(true);
  await demo.page.clock.install({ time: 0 });
  await demo.page.clock.pauseAt(60_000);
  await demo.lastMessage.getByRole('button').dispatchEvent('click');
  await demo.page.clock.runFor(299);
  await demo.page.evaluate(() => fetch('/'));
  expect(discord.interactions()).toEqual([]);
  const [press] = await component(demo.page.clock.runFor(501));
  await press.update(says('Done'));
});

test('Android pads a label by 32 px and draws a bare suit as an emoji, and an iPhone does neither', async () => {
  const { demo, post } = await opened();
  await post([row(button('4♥'), button('4♥\uFE0E'))]);
  await demo.lastMessage.waitFor();
  const looks = () =>
    demo.lastMessage.getByRole('button').evaluateAll((buttons) =>
      buttons.map((control) => ({
        padding: Math.round(control.getBoundingClientRect().width - control.firstChild.getBoundingClientRect().width),
        emoji: [...control.querySelectorAll('*')].some((part) => getComputedStyle(part).fontFamily.includes('Emoji')),
      })),
    );
  expect(await looks()).toEqual([
    { padding: 32, emoji: true },
    { padding: 32, emoji: false },
  ]);
  await demo.switchTo('iPhone');
  expect(await looks()).toEqual(Array(2).fill({ padding: 24, emoji: false }));
});

test('a row of buttons wraps on the phone that is too narrow for it', async () => {
  const { demo, post } = await opened({}, { width: 1280, height: 720 });
  const [short, middling, long] = [
    ['Undo', 'Hint', 'Type', 'More'],
    ['Zurück', 'Tipp', 'Tippen', 'Mehr'],
    ['Annuler', 'Rétablir', 'Abandonner', 'Classement'],
  ];
  await post([short, middling, long].map((labels) => row(...labels.map((label) => button(label)))));
  await demo.lastMessage.waitFor();
  expect(await demo.wrappedRows()).toEqual([]);
  await demo.switchTo('iPhone');
  expect(await demo.wrappedRows()).toEqual([long]);
  await demo.switchTo('Android');
  expect(await demo.wrappedRows()).toEqual([middling, long]);
});

test('a container narrows its picture to 277 px on an iPhone, and a section has its button at the side', async () => {
  const { demo, post } = await opened({}, { width: 390, height: 720 });
  await post([container(gallery('a.png'), section('Words', button('Play')))], FILES);
  expect(await demo.lastMessage.getByRole('img').boundingBox()).toMatchObject({ width: 277 });
  const [words, play] = [
    await demo.page.getByText('Words').boundingBox(),
    await demo.lastMessage.getByRole('button').boundingBox(),
  ];
  expect([play.y, play.x > words.x + words.width]).toEqual([words.y, true]);
});

test('the languages reach the bot and the composer', async () => {
  const { demo, command } = await opened();
  await demo.switchTo('Player Seven');
  await demo.language('fr', 'de');
  const box = demo.page.getByRole('combobox', { name: 'Command' });
  const offered = demo.page.getByRole('listbox').getByRole('option');
  await box.fill('/set');
  expect(await offered.innerText()).toContain('Publier chaque jour');

  const [deal, sent] = await command(demo.command('/game deal 1 cells:trois'));
  await deal.reply(says('Bonjour'));
  await sent;
  expect([deal.locale, deal.guildLocale, deal.user.displayName]).toEqual(['fr', 'de', 'Player Seven']);
  expect([deal.options.getInteger('cells'), deal.memberPermissions.has('ManageGuild')]).toEqual([3, false]);
});

test("the composer offers channels, roles and the bot's own choices", async () => {
  const { demo, command, typing } = await opened();
  const box = demo.page.getByRole('combobox', { name: 'Command' });
  const offered = demo.page.getByRole('listbox').getByRole('option');
  await box.fill('/setup channel:');
  expect(await offered.locator('b').allInnerTexts()).toEqual(['#general', '#daily']);

  const [asked] = await typing(box.fill('/setup #daily role:@Players zone:new y'));
  expect(asked.options.getFocused()).toBe('new y');
  await asked.respond([{ name: 'New York', value: 'America/New_York' }]);
  await offered.click();
  const [setup] = await command(box.press('Enter'));
  await setup.reply(says('Done'));
  expect(setup.options.data.map(({ value }) => value)).toEqual([PLACES[1].id, ROLE.id, 'America/New_York']);
});

test('moving the clock shows what the bot posts, and ages its timestamps', async () => {
  const clock = fakeClock();
  const closes = `<t:${clock.now() / 1000 + 3 * 86_400}:R>`;
  async function advanceClock(ms) {
    clock.advance(ms / 1000);
    await post([text(`<@&${ROLE.id}> <#${PLACES[1].id}> ${closes}`)]);
  }
  const { demo, post } = await opened({ now: clock.now, advanceClock });
  await demo.nextDay();
  expect(await demo.messages.locator('.text').allInnerTexts()).toEqual(['@Players #daily in 2 days']);
  await demo.nextDay();
  await demo.nextHour();
  expect(await demo.messages.locator('.text time').allInnerTexts()).toEqual(Array(3).fill('in 23 hours'));
});

test('on a phone the switches take one bar, and the rest unfold', async () => {
  const { demo } = await opened({ advanceClock: async () => {} });
  const { page } = demo;
  expect(await page.getByRole('navigation').boundingBox()).toMatchObject({ width: 360, height: 44 });
  expect(await page.getByLabel('Delay').isVisible()).toBe(false);
  await page.getByRole('button', { name: 'More switches' }).click();
  await page.getByLabel('Delay').selectOption('on');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a mention that notified someone looks different, and the message is highlighted only for them', async () => {
  const { demo, client } = await opened();
  const [one, two] = PLAYERS;
  const body = { ...says(`<@${one.id}> <@${two.id}>`), allowed_mentions: { users: [two.id] } };
  await client.rest.post(`/channels/${PLACES[0].id}/messages`, { body });
  const background = (locator) => locator.evaluate((found) => getComputedStyle(found).backgroundColor);
  const [quiet, pinged] = [demo.page.getByTitle('Not notified'), demo.page.getByTitle('Notified by this message')];
  expect([await quiet.innerText(), await pinged.innerText()]).toEqual(['@Player One', '@Player Two']);
  expect(await background(pinged)).not.toBe(await background(quiet));

  expect(await background(demo.lastMessage)).toBe('rgba(0, 0, 0, 0)');
  await demo.switchTo('Player Two');
  expect(await background(demo.lastMessage)).toContain('240, 178, 50');
});

test('a link button opens its address, and sends no interaction', async () => {
  const { demo, post, discord } = await opened();
  const url = `${discord.url}?from=link#token`;
  await post([row({ type: 2, style: 5, label: 'Open', url })]);
  const [tab] = await Promise.all([
    demo.page.context().waitForEvent('page'),
    demo.lastMessage.getByText('Open').click(),
  ]);
  await tab.waitForURL(url);
  expect([discord.messages()[0].buttons[0].url, discord.interactions()]).toEqual([url, []]);
});
