import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type FrameLocator, type Locator, type Page } from 'playwright-core';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const TIMEOUT_MS = 30_000;

export const SMALL_PHONE = { width: 360, height: 720 };

/** The demo page in Chromium. Each action resolves once the bot's answer is on the screen. */
export interface DemoPage {
  page: Page;
  messages: Locator;
  lastMessage: Locator;
  /** Inside the Activity's iframe, once it has been launched. */
  activity: FrameLocator;
  leaveActivity(): Promise<void>;
  /** Exceptions that the page's script did not catch. */
  errors: Error[];
  command(line: string): Promise<void>;
  /** The first enabled button with this label. Suits need no U+FE0E. */
  click(label: string, message?: Locator): Promise<void>;
  choose(optionLabel: string, message?: Locator): Promise<void>;
  /** Fills in the open modal. */
  submit(text: string): Promise<void>;
  /** A player, place or view, by part of its name: `Player Two`, `#daily`, `Direct message`, `iPhone` or `Android`. */
  switchTo(name: string): Promise<void>;
  /** The player's, and the server's if it is given: `en-US`, `es-ES`, `pt-BR`, `fr` or `de`. */
  language(player: string, server?: string): Promise<void>;
  delay(on: boolean): Promise<void>;
  /** These two resolve once what the bot then posted is on the screen. */
  nextDay(): Promise<void>;
  nextHour(): Promise<void>;
  /** The labels of each row of buttons that takes more than one line. */
  wrappedRows(message?: Locator): Promise<string[][]>;
  /** The labels that are too long for their buttons. */
  cutLabels(message?: Locator): Promise<string[]>;
  /** The texts that take more than one line. */
  wrappedLines(message?: Locator): Promise<string[]>;
  /** Of the last message, and from the top of its picture to the bottom of its last button. */
  heights(): Promise<{ whole: number; fromPicture: number }>;
  /** Of the window, or of one message however tall. */
  screenshot(path: string, message?: Locator): Promise<void>;
  close(): Promise<void>;
}

/** A window 360 px wide starts in the Android view, and one up to 700 px in the iPhone's. */
export async function openDemoPage(url: string, viewport = { width: 1280, height: 900 }): Promise<DemoPage> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(TIMEOUT_MS);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);

  const messages = page.getByRole('log').getByRole('article');
  const lastMessage = messages.last();
  const answered = () => page.locator('[role=log][aria-busy=false]').waitFor({ state: 'attached' });
  await answered();

  async function set(id: string, value: string | null): Promise<void> {
    // On a phone most switches are folded away.
    await page.locator(`#${id}`).selectOption(value, { force: true });
    await answered();
  }

  async function press(button: Locator): Promise<void> {
    await button.click();
    await answered();
  }

  return {
    page,
    messages,
    lastMessage,
    activity: page.frameLocator('#activity iframe'),
    leaveActivity: () => press(page.getByRole('button', { name: 'Leave', exact: true })),
    errors,
    async command(line) {
      const box = page.getByRole('combobox', { name: 'Command', exact: true });
      await box.fill(line);
      await box.press('Enter');
      await answered();
    },
    click: (label, message = lastMessage) =>
      press(message.getByRole('button', { name: exactly(label), disabled: false }).first()),
    async choose(optionLabel, message = lastMessage) {
      const label = page.getByText(exactly(optionLabel));
      const option = page.locator('[role=option]', { has: label });
      await message.locator('.select', { has: option }).getByRole('combobox').click();
      await press(message.getByRole('option').filter({ has: label }));
    },
    async submit(text) {
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('textbox').fill(text);
      await press(dialog.getByRole('button', { name: 'Submit' }));
    },
    async switchTo(name) {
      const option = page.locator('nav option', { hasText: name }).first();
      await set(await option.evaluate((found) => found.parentElement.id), await option.getAttribute('value'));
    },
    async language(player, server) {
      await set('language', player);
      if (server) await set('serverLanguage', server);
    },
    delay: (on) => set('delay', on ? 'on' : 'off'),
    nextDay: () => press(page.getByRole('button', { name: '+1 day' })),
    nextHour: () => press(page.getByRole('button', { name: '+1 hour' })),
    wrappedRows: (message = lastMessage) =>
      message.locator('.row').evaluateAll((rows) =>
        rows
          .map((row) => [...row.children])
          .filter((buttons) => new Set(buttons.map((button) => button.getBoundingClientRect().top)).size > 1)
          .map((buttons) => buttons.map((button) => button.textContent)),
      ),
    cutLabels: (message = lastMessage) =>
      message
        .locator('.button')
        .evaluateAll((buttons) => buttons.flatMap((it) => (it.scrollWidth > it.clientWidth ? it.textContent : []))),
    wrappedLines: (message = lastMessage) =>
      message
        .locator('.text')
        .evaluateAll((texts) =>
          texts
            .filter((text) => text.clientHeight > 1.5 * Number.parseFloat(getComputedStyle(text).lineHeight))
            .map((text) => text.textContent),
        ),
    heights: () =>
      lastMessage.evaluate((message) => {
        const [picture, button] = [
          message.querySelector('.gallery img'),
          [...message.querySelectorAll('.button')].at(-1),
        ];
        return {
          whole: message.getBoundingClientRect().height,
          fromPicture: button.getBoundingClientRect().bottom - picture.getBoundingClientRect().top,
        };
      }),
    screenshot: async (path, message) => void (await (message ?? page).screenshot({ path })),
    close: () => browser.close(),
  };
}

function exactly(label: string): RegExp {
  const escaped = label.replaceAll('\uFE0E', '').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/[♠♥♦♣]/g, '$&\uFE0E?')}$`);
}

export function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its executable.');
  return found;
}
