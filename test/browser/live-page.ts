import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { rankOf, suitOf } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { leadCard } from '../../src/engine/moves.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { replaySaved } from '../../src/game/move-log.ts';
import { sourceName } from '../../src/notation/standard.ts';
import { findChromium } from './page.ts';

export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });

export const turnsOfLine = (number, line, rules = rulesFor('freecell')) => replaySaved(deal(number, rules), line, true);

const codeOf = (card) => 'A23456789TJQK'[rankOf(card) - 1] + 'CDHS'[suitOf(card)];

/** Plays the live table as a person would. `frame` is the page itself, or the Activity's frame in it. */
export function liveTable(page, frame = page) {
  const figure = (name) => frame.locator('.figures div', { hasText: name }).locator('dd');
  let touchscreen;

  /** A point on the strip of a card that always shows, at the spot where it will land, and one near the top of a pile. */
  async function pointsOf(card, pile) {
    const outer = frame === page ? { x: 0, y: 0 } : await (await frame.frameElement()).boundingBox();
    const points = await frame.evaluate(
      ([code, name]) => {
        const board = document.querySelector('.board').getBoundingClientRect();
        const { e, f } = new DOMMatrix(document.querySelector(`[data-card="${code}"]`).style.transform);
        const { x, y } = document.querySelector(`[data-pile="${name}"]`).getBoundingClientRect();
        return [
          { x: board.x + e, y: board.y + f },
          { x, y },
        ];
      },
      [card, pile],
    );
    return points.map(({ x, y }) => ({ x: outer.x + x + 14, y: outer.y + y + 7 }));
  }

  async function touch(type, ...fingers) {
    const touchPoints = fingers.map((point, id) => ({ ...point, id }));
    touchscreen ??= await page.context().newCDPSession(page);
    await touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async function walkTo(pile) {
    const { names, at } = await frame.evaluate(() => ({
      names: ['column', 'cell', 'home'].flatMap((kind) =>
        [...document.querySelectorAll(`.pile.${kind}`)].map(({ dataset }) => dataset.pile),
      ),
      at: document.activeElement.dataset.pile,
    }));
    const right = (names.indexOf(pile) - names.indexOf(at) + names.length) % names.length;
    const [key, steps] = right <= names.length / 2 ? ['ArrowRight', right] : ['ArrowLeft', names.length - right];
    for (let step = 0; step < steps; step++) await page.keyboard.press(key);
  }

  const live = {
    page,
    frame,
    touch,
    pointsOf,
    message: frame.locator('.message p'),
    panel: frame.locator('.panel'),
    moves: async () => Number(await figure('Moves').textContent()),
    pile: (name) => frame.locator(`[data-pile="${name}"]`).getAttribute('aria-label'),
    button: (name) => frame.getByRole('button', { name, exact: true }),
    /** Resolves when every card has left the deck. */
    dealt: () =>
      frame.waitForFunction(() => {
        const cards = [...document.querySelectorAll('[data-card]')];
        return cards.length > 0 && cards.every((card) => card.classList.contains('gliding'));
      }),
    /** Resolves when the server has acknowledged every action. */
    saved: () => frame.waitForFunction(() => sessionStorage.getItem('freecell.pending') === '[]'),
    /** The piles that a drag has put a ring on, other than the bold one under the cards. */
    ringedPiles: () =>
      frame.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((node) => [node, node.getBoundingClientRect()]);
        const rings = boxes('.ring:not(.drop-ring)').map(([, box]) => box);
        const hasRing = ([, pile]) => rings.some(({ x, y }) => x === pile.x && y >= pile.y && y < pile.bottom);
        return boxes('.pile')
          .filter(hasRing)
          .map(([{ dataset }]) => dataset.pile)
          .sort();
      }),
    /** Once every card has landed, those that lie over a card that should cover them. */
    async wronglyOnTop() {
      await frame.evaluate(async () => {
        const spots = () => [...document.querySelectorAll('[data-card]')].map(({ style }) => style.cssText).join();
        // A card may still be waiting for its turn to fly.
        const isMoving = () => document.getAnimations().some(({ playState }) => playState === 'running');
        for (let before; before !== spots() || isMoving(); ) {
          before = spots();
          await new Promise((resolve) => setTimeout(resolve, 250));
        }
      });
      return frame.evaluate(() => {
        const cards = [...document.querySelectorAll('[data-card]')].map((node) => {
          const { x, y } = node.getBoundingClientRect();
          const rank = 'A23456789TJQK'.indexOf(node.dataset.card[0]);
          return { node, x, y, bottom: y + node.offsetHeight, rank, layer: Number(node.style.zIndex) };
        });
        const covers = (a, b) => a.x === b.x && (a.y === b.y ? a.rank > b.rank : a.y > b.y && a.y < b.bottom);
        const wrong = cards.filter((card) => cards.some((other) => covers(other, card) && other.layer <= card.layer));
        return wrong.map(({ node }) => node.dataset.card);
      });
    },
    async drag(card, pile) {
      const [from, to] = await pointsOf(card, pile);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    /** Lifts a card and keeps the button down. */
    async hold(card) {
      const [{ x, y }] = await pointsOf(card, '1');
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, y + 12);
    },
    async click(card) {
      const [{ x, y }] = await pointsOf(card, '1');
      await page.mouse.click(x, y);
    },
    async byMouse(turns) {
      for (const { before, move } of turns) await live.drag(codeOf(leadCard(before, move)), sourceName(move.to));
    },
    async byTouch(turns) {
      for (const { before, move } of turns) {
        const [from, to] = await pointsOf(codeOf(leadCard(before, move)), sourceName(move.to));
        await touch('touchStart', from);
        await touch('touchMove', to);
        await touch('touchEnd');
      }
    },
    async byKeys(turns) {
      for (const { move } of turns) {
        await walkTo(sourceName(move.from));
        for (let count = 1; count < move.count; count++) await page.keyboard.press('ArrowUp');
        await page.keyboard.press('Enter');
        await walkTo(sourceName(move.to));
        await page.keyboard.press('Space');
      }
    },
    /** What axe-core objects to. */
    async violations() {
      await frame.evaluate(axe.source);
      const { violations } = await frame.evaluate(() => window.axe.run());
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
    },
  };
  return live;
}
