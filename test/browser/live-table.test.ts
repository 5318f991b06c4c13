import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BLACK, BLUE } from '../../src/render/colours.ts';
import { dealTable, isWon, typeLine } from '../support/playing.ts';
import { freePort } from '../support/ports.ts';
import { envFor, localDiscord, spawnCli } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA } from '../support/world.ts';
import { linkFrom, liveVariables, startLiveWorld } from '../web/live-world.ts';
import { launch, liveTable, turnsOfLine } from './live-page.ts';

const DEAL = 2;
const LINE = winningLine(DEAL);
const TURNS = turnsOfLine(DEAL, LINE);
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const soon = (read) => expect.poll(read, { timeout: 20_000 });

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** The test fails if the page throws, or breaks its content security policy. */
async function newContext(options) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 600 },
    reducedMotion: 'reduce',
    ...options,
  });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context;
}

async function open(context, url) {
  const live = liveTable(await context.newPage());
  await live.page.goto(url);
  await live.dealt();
  return live;
}

async function startGame(options, number = DEAL) {
  const world = await startLiveWorld();
  const table = await dealTable(world.ada, number);
  const link = await linkFrom(world.ada, table);
  const context = await newContext(options);
  return { world, table, link, context, live: await open(context, link) };
}

async function expectWin(live, moves = LINE.length) {
  await live.panel.getByRole('heading', { name: 'You won!' }).waitFor();
  expect(await live.moves()).toBe(moves);
}

test('a game is won by mouse, with the cards in motion, and the result has its score and rank', async () => {
  const { live } = await startGame({ reducedMotion: 'no-preference' });
  await live.byMouse(TURNS);
  // The window changes while most of the cards are still waiting to fan out.
  await live.page.waitForFunction(() => document.querySelector('.won'));
  await live.page.setViewportSize({ width: 800, height: 600 });
  await soon(() => live.page.locator('.fanned').count()).toBe(52);
  await expectWin(live);
  expect(await live.panel.locator('.score').textContent()).toBe(String(1520 - 2 * LINE.length));
  expect(await live.panel.textContent()).toMatch(/Rank 1/);
  await live.button('Next: #3').click();
  await soon(() => live.page.title()).toBe('FreeCell #3');
});

test('cards lie in order after quick moves and undos', async () => {
  const { live } = await startGame({ reducedMotion: 'no-preference' });
  expect(await live.wronglyOnTop()).toEqual([]);
  await live.byMouse(TURNS.slice(0, -1));
  expect(await live.wronglyOnTop()).toEqual([]);
  await live.saved();
  for (const key of 'uuuuuuuuuuyyy') await live.page.keyboard.press(key);
  expect(await live.wronglyOnTop()).toEqual([]);
});

test('a card that is called back before it flies home keeps its layer', async () => {
  const { live } = await startGame({ reducedMotion: 'no-preference' });
  await live.byMouse(TURNS.slice(0, 1));
  await live.button('Undo').click();
  expect(await live.wronglyOnTop()).toEqual([]);
  const [before, after] = await live.page.locator('[data-card=AS]').evaluate(({ style }) => {
    const layer = style.zIndex;
    for (const key of 'yu') dispatchEvent(new KeyboardEvent('keydown', { key }));
    return [layer, style.zIndex];
  });
  expect(after).toBe(before);
  await soon(live.moves).toBe(4);
});

test('a card stays on top when moves made in Discord change only the card under it', async () => {
  const { world, live } = await startGame({}, 5);
  await world.ada.command('freecell move', { moves: '5a 5b 35 a5' });
  await soon(() => live.pile('5')).toMatch(/^Column 5: 6 of hearts, 7 of clubs/);
  expect(await live.wronglyOnTop()).toEqual([]);
});

test('a page that was out of sight sounds only the last of the moves made meanwhile', async () => {
  const { world, live } = await startGame();
  await live.page.locator('.title').click();
  await live.page.evaluate(() => {
    const frames = new Map();
    let handle = 0;
    const { start } = OscillatorNode.prototype;
    window.sounded = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.sounded++;
      start.apply(this, when);
    };
    window.requestAnimationFrame = (callback) => frames.set(++handle, callback) && handle;
    window.cancelAnimationFrame = (old) => frames.delete(old);
    window.showAgain = () => {
      for (const callback of frames.values()) callback();
      return new Promise((resolve) => setTimeout(() => resolve(window.sounded)));
    };
  });
  for (const [index, moves] of ['1a', '1b', '1c'].entries()) {
    await world.ada.command('freecell move', { moves });
    await soon(live.moves).toBe(index + 1);
  }
  expect(await live.page.evaluate(() => window.showAgain())).toBe(1);
});

test('the cards and their art follow a change of deck', async () => {
  const { world, live } = await startGame();
  const inkOf = (card) =>
    live.page.locator(`[data-card="${card}"] .face`).evaluate((face) => {
      const pictures = [...face.querySelectorAll('.suit, .pip')].map(({ style }) => style.backgroundImage);
      return [face.style.color, ...pictures.map((picture) => /#\w{6}/.exec(decodeURIComponent(picture))[0])];
    });
  expect(await inkOf('7C')).toEqual(['rgb(26, 30, 43)', BLACK, BLACK]);
  await world.ada.press((await world.ada.command('freecell settings')).message, 'Deck: classic');
  await live.byMouse(TURNS.slice(0, 1));
  await soon(() => inkOf('7C')).toEqual(['rgb(18, 96, 214)', BLUE, BLUE]);
});

test('a game is won by touch on a small phone, where a slip is a tap and a second finger does nothing', async () => {
  const { live } = await startGame(PHONE);
  const [card, cell] = await live.pointsOf('7D', 'd');
  const [other] = await live.pointsOf('KH', 'd');
  const widthOfSeven = async () => (await live.page.locator('[data-card="7D"]').boundingBox()).width;
  const restingWidth = await widthOfSeven();
  await live.touch('touchStart', card);
  await live.touch('touchStart', card, other);
  await live.touch('touchMove', cell, other);
  expect(await live.page.locator('.dragged').getAttribute('data-card')).toBe('7D');
  const ring = () => live.page.locator('.drop-ring').boundingBox();
  const { x, y, width } = await live.page.locator('[data-pile=d]').boundingBox();
  await soon(ring).toMatchObject({ x, y, width: expect.closeTo(width, 1) });
  expect(await live.ringedPiles()).toEqual(['a', 'b', 'c', 'd']);
  expect((await live.page.locator('.dragged').boundingBox()).width).toBeGreaterThan(restingWidth * 1.05);
  await live.touch('touchCancel');
  await soon(async () => (await ring()).x).toBeLessThan(-100);
  expect(await live.ringedPiles()).toEqual([]);
  await soon(widthOfSeven).toBeCloseTo(restingWidth, 1);
  expect([await live.moves(), await live.page.locator('.dragged').count()]).toEqual([0, 0]);
  const [first] = await live.pointsOf('8D', 'a');
  await live.touch('touchStart', first);
  await live.touch('touchMove', { x: first.x + 4, y: first.y + 4 });
  await live.touch('touchEnd');
  await soon(live.moves).toBe(1);
  await live.button('Undo').tap();
  await live.byTouch(TURNS);
  await expectWin(live, LINE.length + 2);
});

test('a game is won by keyboard alone, moves are announced, and axe-core finds nothing', async () => {
  const { live } = await startGame();
  const { keyboard } = live.page;
  expect(await live.violations()).toEqual([]);
  await keyboard.press('?');
  expect(await live.violations()).toEqual([]);
  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await live.byKeys(TURNS.slice(0, 1));
  await soon(() => live.page.getByRole('log').textContent()).toContain(
    '8 of diamonds to Free cell a. Sent home: ace of spades.',
  );
  await keyboard.press('Control+z');
  expect(await live.pile('a')).toBe('Free cell a: empty');
  await keyboard.press('y');
  await keyboard.press('p');
  await live.button('Resume').waitFor();
  expect(await live.page.locator('[data-card]').count()).toBe(0);
  expect(await live.violations()).toEqual([]);
  await keyboard.press('p');
  await live.dealt();
  await live.byKeys(TURNS.slice(1));
  await expectWin(live, LINE.length + 2);
  expect(await live.violations()).toEqual([]);
});

test('one game goes on across two tabs, a reload, a dropped socket and Discord, with each move made once', async () => {
  const { world, link, context, live: other } = await startGame();
  const line = { socket: undefined, loses: undefined };
  const page = await context.newPage();
  await page.clock.install();
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => line.loses === 'moves' || server.send(message));
    server.onMessage((message) => line.loses === 'answers' || socket.send(message));
    Object.assign(line, { socket, loses: undefined });
  });
  await page.goto(new URL(link).origin);
  const live = liveTable(page);
  await live.dealt();

  line.loses = 'answers';
  await live.byMouse(TURNS.slice(0, 4));
  await soon(other.moves).toBe(4);
  line.loses = 'moves';
  await live.byMouse(TURNS.slice(4, 8));
  await page.reload();
  await live.saved();
  expect(await live.moves()).toBe(8);

  // This time the line goes silent without closing.
  line.loses = 'answers';
  await live.byMouse(TURNS.slice(8, 12));
  await page.clock.fastForward(12_000);
  await live.saved();
  await soon(other.moves).toBe(12);

  // The other tab gets in first, so this one's move is refused.
  line.loses = 'moves';
  await live.button('Undo').click();
  await other.byMouse(TURNS.slice(12, 14));
  await other.saved();
  await line.socket.close();
  await soon(() => live.message.textContent()).toMatch(/somewhere else/);
  expect(await live.moves()).toBe(14);

  expect(isWon((await typeLine(world.ada, LINE.slice(14))).message)).toBe(true);
  await expectWin(live);
});

test('a killed bot loses no acknowledged move, and the page waits at 20 until it is back', async () => {
  const discord = await localDiscord();
  const env = { ...envFor(discord, `sqlite://${scratchFolder()}/db.sqlite`), ...liveVariables(await freePort()) };
  const bot = spawnCli(['start'], { env });
  await discord.ready();
  const ada = discord.person(ADA);
  const live = await open(await newContext(), await linkFrom(ada, await dealTable(ada, DEAL)));
  await live.byMouse(TURNS.slice(0, 5));
  await live.saved();
  await bot.kill('SIGKILL');
  await live.byMouse(TURNS.slice(5, 26));
  await soon(() => live.message.textContent()).toContain('last 20 moves');
  expect(await live.moves()).toBe(25);
  spawnCli(['start'], { env });
  await live.saved();
  await live.byMouse(TURNS.slice(25));
  await expectWin(live);
});

test('a drag rings the last card of a column, but not the place that a hint marks meanwhile', async () => {
  const { live } = await startGame();
  await live.drag('8D', 'a');
  await live.hold('TS');
  await soon(live.ringedPiles).toEqual(['4', 'b', 'c', 'd']);
  const rings = await Promise.all((await live.page.locator('.ring').all()).map((ring) => ring.boundingBox()));
  expect(rings).toContainEqual(await live.page.locator('[data-card=JH]').boundingBox());
  const layerOf = (selector) => live.page.locator(selector).evaluate(({ style }) => Number(style.zIndex));
  expect(await layerOf('.rings')).toBeGreaterThan(await layerOf('[data-card=JH]'));

  await live.page.keyboard.press('h');
  await live.page.locator('[data-card=JH].marked').waitFor();
  expect(await live.ringedPiles()).toEqual(['b', 'c', 'd']);
});

test('cards stay in the hand when the board changes height, and it is laid out again afterwards', async () => {
  const { live } = await startGame();
  const boxOf = (card) => live.page.locator(`[data-card="${card}"]`).boundingBox();
  const { width } = await boxOf('KH');
  await live.hold('8D');
  await live.page.locator('.dragged').waitFor();
  const held = await boxOf('8D');
  await live.page.locator('.message').evaluate(async ({ style }) => {
    style.minHeight = '80px';
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
  expect(await boxOf('8D')).toEqual(held);
  await live.page.mouse.up();
  await soon(async () => (await boxOf('KH')).width).toBeLessThan(width);
});

test('a card that cannot move says why, a hint is marked, and a used link says how to get another', async () => {
  const { live, link } = await startGame();
  await live.drag('QD', 'a');
  expect(await live.message.textContent()).toBe('Q♦ is under other cards. Move those first.');

  await live.button('Menu').click();
  await live.page.getByRole('switch', { name: 'Tap a card, then tap its place' }).check();
  expect(await live.violations()).toEqual([]);
  await live.button('Close').click();
  await live.click('8D');
  expect([await live.moves(), await live.page.locator('.cell.target').count()]).toEqual([0, 4]);
  await live.page.locator('[data-pile=c]').click();
  expect(await live.pile('c')).toBe('Free cell c: 8 of diamonds');

  await live.button('Hint').click();
  await live.page.locator('.hinted').first().waitFor();
  await live.button('Menu').click();
  await live.button('Give up').click();
  await live.button('Yes, give up').click();
  await soon(() => live.panel.textContent()).toMatch(/You gave up/);

  const stranger = liveTable(await (await newContext({ locale: 'de-DE' })).newPage());
  await stranger.page.goto(link);
  await stranger.page.getByText('drücke Live-Tisch für einen neuen Link').waitFor();
  expect(await stranger.violations()).toEqual([]);
});

test('the lessons are played by taps, a wrong move is explained and taken back, and they end at the game', async () => {
  const { live } = await startGame(PHONE);
  await live.button('How to play').tap();
  for (const taps of [
    ['AH', '2H', '3H'],
    ['8S', '7D'],
    ['9D', 'AS', '9D'],
    ['7D', 'AD'],
    ['5H', 'JC', 'AC'],
  ]) {
    await live.page.locator('.marked').waitFor();
    await live.dealt();
    if (taps[0] === 'AH') expect(await live.page.locator('.goal').textContent()).toContain('home (on the right)');
    if (taps[0] === '8S') {
      await live.drag('5C', 'a');
      await soon(() => live.message.textContent()).toMatch(/^5♣ is not one lower than 9♥. I took that move back/);
      expect([await live.pile('a'), await live.violations()]).toEqual(['Free cell a: empty', []]);
    }
    for (const card of taps) await live.click(card);
    await live.page.locator('.message .primary').tap();
  }
  await soon(() => live.page.title()).toBe('FreeCell #2');
});

test('a game is won inside the Activity, launched from the demo page', async () => {
  const world = await startLiveWorld({ activity: true });
  world.discord.mapActivity(`http://127.0.0.1:${world.port}`);
  const page = await (await newContext({ viewport: { width: 1000, height: 760 } })).newPage();
  await page.goto(world.discord.url);
  const box = page.getByRole('combobox', { name: 'Command', exact: true });
  await box.fill(`/freecell deal number:${DEAL}`);
  await box.press('Enter');
  await page.getByRole('button', { name: 'Live table' }).click();
  const live = liveTable(page, await (await page.locator('#activity iframe').elementHandle()).contentFrame());
  await live.frame.locator('.board').waitFor();
  await live.dealt();
  await live.byMouse(TURNS);
  await expectWin(live);
});
