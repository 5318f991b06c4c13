// The live table in Chromium, on a slow line, beside the same game by buttons.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page, type Response } from 'playwright-core';
import type { Person } from '../src/demo/local-discord.ts';
import { rankOf, suitOf } from '../src/engine/cards.ts';
import { deal } from '../src/engine/deal.ts';
import { leadCard, sameMove } from '../src/engine/moves.ts';
import type { Turn } from '../src/engine/play.ts';
import { samePlace } from '../src/engine/position.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { replaySaved } from '../src/game/move-log.ts';
import { tapMove } from '../src/game/taps.ts';
import { sourceName } from '../src/notation/standard.ts';
import { LANGUAGES } from '../src/text/catalogue.ts';
import { languageOf } from '../src/web/server/routes.ts';
import { clocked, countFrom, type Figure, ms, percent, percentile, range } from './figures.ts';
import { type Frames, framesIn, type Path, slowDown } from './live-frames.ts';
import { startSlowLine } from './live-line.ts';
import { isAtRest, type Lag, pointsOf, watchMove } from './live-probes.ts';
import { personAt } from './load-database.ts';
import { gamesLasting, type SolvedGame, winner } from './load-players.ts';
import { BOT, freePort, startRig } from './load-rig.ts';

export const DELAY_MS = 600;
const MOVES = countFrom('LIVE_MOVES', 55);
const DRAGS = Math.min(MOVES - 1, countFrom('LIVE_DRAGS', 20));
/** One round is too short to outlast a busy moment on the host. */
const FRAME_ROUNDS = countFrom('LIVE_FRAME_ROUNDS', 10);
const SLOWDOWN = 4;
const PAUSE_MS = 150;
const CELEBRATION_MS = 1800;
const PHONE = { width: 390, height: 760 };
const LIMIT = { waiting: 0.05, dropped: 0.05, kilobytes: 50 };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const wordsOf = (steps: SolvedGame['pressed']): string[] => steps.map(({ word }) => word);
const turnsOf = ({ number, pressed }: SolvedGame) =>
  replaySaved(deal(number, rulesFor('freecell')), wordsOf(pressed), true);

function gameOfLength(moves: number): SolvedGame {
  for (let tries = 0; tries < 2000; tries++) {
    const [game] = gamesLasting(1);
    if (game?.pressed.length === moves) return game;
  }
  throw new Error(`The solver won no deal in exactly ${moves} moves. Change LIVE_MOVES.`);
}

/** The card that a move picks up and the pile where it goes, as the page names them. */
function namesOf({ before, move }: Turn): [string, string] {
  const card = leadCard(before, move);
  return ['A23456789TJQK'.charAt(rankOf(card) - 1) + 'CDHS'.charAt(suitOf(card)), sourceName(move.to)];
}

/** Opens the game's table from Discord, with its first `made` moves typed. */
async function openTable(page: Page, person: Person, { number, pressed }: SolvedGame, made = 0): Promise<void> {
  const { message } = await person.command('freecell deal', { number });
  const answer = await person.press(message, 'Live table');
  if (made > 0) await person.command('freecell move', { moves: wordsOf(pressed.slice(0, made)).join(' ') });
  await page.goto(answer.message.buttons.find(({ url }) => url)?.url ?? '');
  await page.locator('.card.gliding').first().waitFor();
  await page.locator('.card:not(.gliding)').first().waitFor({ state: 'detached' });
}

const winShown = (page: Page) => page.getByRole('heading', { name: 'You won!' }).waitFor();

/** Moving a tapped card again would correct the tap, and so change the line. */
function isTap({ before, move }: Turn, next: Turn | undefined): boolean {
  const tapped = move.count === 1 && move.from.kind !== 'home' && tapMove(before, move.from);
  return Boolean(tapped && sameMove(tapped, move) && !(next && samePlace(next.move.from, move.to)));
}

/** Wins by taps where a tap makes the move, and otherwise by drags. Only the last move waits for the server. */
async function winLive(page: Page, turns: readonly Turn[]) {
  const moving: Lag[] = [];
  const waits: number[] = [];
  for (const [index, turn] of turns.entries()) {
    const [[card, pile], next] = [namesOf(turn), turns[index + 1]];
    const taps = isTap(turn, next);
    // A card that is still gliding would seem to answer at once.
    await page.waitForFunction(isAtRest, card);
    const [from, to] = await page.evaluate(pointsOf, [card, pile] as const);
    await page.mouse.move(from.x, from.y);
    const lags = await page.evaluateHandle(watchMove, [card, taps ? 'pointerup' : 'pointermove'] as const);
    await page.mouse.down();
    if (!taps) await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    const lagOf = (name: 'moving' | 'made' | 'saved') => lags.evaluate((all, wanted) => all[wanted], name);
    moving.push(await lagOf('moving'));
    waits.push((await lagOf(next ? 'made' : 'saved')).ms);
    await sleep(PAUSE_MS);
  }
  await winShown(page);
  return { moving, waits };
}

/** For each press, the bot's time to answer and the line's delay. */
async function winByButtons(person: Person, game: SolvedGame): Promise<number[]> {
  const press = await winner(person, [game], () => {});
  const answers: number[] = [];
  for (const _ of game.pressed) await clocked(answers, () => press(() => {}));
  return answers.map((time) => time + DELAY_MS);
}

function answerFigures({ moving, waits }: Awaited<ReturnType<typeof winLive>>, presses: number[]): Figure[] {
  const inNextFrame = moving.filter(({ frames }) => frames === 1).length;
  const times = moving.map((lag) => lag.ms);
  const share = sum(waits) / sum(presses);
  const seconds = (all: number[]) => `${(sum(all) / 1000).toFixed(2)} s`;
  return [
    {
      figure: 'From input to the card moving',
      measured: `${inNextFrame} of ${moving.length} in the next frame, median ${ms(percentile(times, 0.5))}`,
      peer: `${ms(percentile(presses, 0.5))} by buttons`,
      target: 'the next frame',
      met: inNextFrame === moving.length,
    },
    {
      figure: `Waiting in a ${MOVES}-move win`,
      measured: `${percent(share)}: ${seconds(waits)}`,
      peer: `${seconds(presses)} by buttons`,
      target: `under ${100 * LIMIT.waiting}%`,
      met: share < LIMIT.waiting,
    },
  ];
}

const ONE_BOX = `<div style="width: 45px; height: 63px; background: green; will-change: transform"></div>
<script>onpointermove = ({ x, y }) => document.querySelector('div').style.transform = \`translate(\${x}px, \${y}px)\`</script>`;

/** The game's last drags, then its winning move and all that follows it, then the same drags on one box. */
async function frameRound(browser: Browser, person: Person, game: SolvedGame) {
  const page = await browser.newPage({ viewport: PHONE });
  await openTable(page, person, game, MOVES - DRAGS - 1);
  const drag = await slowDown(page, SLOWDOWN);
  const paths: Path[] = [];
  async function dragAll(turns: readonly Turn[]): Promise<void> {
    for (const turn of turns) {
      const path = await page.evaluate(pointsOf, namesOf(turn));
      paths.push(path);
      await drag(path);
      await sleep(PAUSE_MS);
    }
  }
  const drags = await framesIn(page, () => dragAll(turnsOf(game).slice(-DRAGS - 1, -1)));
  const win = await framesIn(page, async () => {
    await dragAll(turnsOf(game).slice(-1));
    await page.locator('.board.won').waitFor();
    await sleep(CELEBRATION_MS);
  });
  await page.close();

  const bare = await browser.newPage({ viewport: PHONE });
  await bare.setContent(ONE_BOX);
  const dragBox = await slowDown(bare, SLOWDOWN);
  const box = await framesIn(bare, async () => {
    for (const path of paths) await dragBox(path).then(() => sleep(PAUSE_MS));
  });
  await bare.close();
  return { drags, win, box };
}

async function frameFigures(browser: Browser, people: readonly Person[], game: SolvedGame): Promise<Figure[]> {
  const rounds: Record<'drags' | 'win' | 'box', Frames>[] = [];
  for (const person of people) rounds.push(await frameRound(browser, person, game));
  function droppedIn(part: keyof (typeof rounds)[number]) {
    const frames = rounds.map((round) => round[part]);
    const shares = frames.map(({ dropped, due }) => dropped / due);
    const share = sum(frames.map(({ dropped }) => dropped)) / sum(frames.map(({ due }) => due));
    return { share, text: `${percent(share)} (${percent(Math.min(...shares))} to ${percent(Math.max(...shares))})` };
  }
  const row = (what: string, { share, text }: ReturnType<typeof droppedIn>): Figure => ({
    figure: `Frames dropped in ${what}, slowed ${SLOWDOWN}×, ${rounds.length} rounds`,
    measured: text,
    peer: `${droppedIn('box').text} dragging one box`,
    target: `under ${100 * LIMIT.dropped}%`,
    met: share < LIMIT.dropped,
  });
  return [row(`${DRAGS} drags`, droppedIn('drags')), row('a win', droppedIn('win'))];
}

/** Of what the browser fetched for a whole game. The words are those of the longest language. */
async function sizeFigure(responses: readonly Response[]): Promise<Figure> {
  const kilobytes = (content: Buffer | string) => gzipSync(content).length / 1000;
  async function fetched(...types: string[]): Promise<number> {
    const wanted = responses.filter((response) => types.includes(response.request().resourceType()));
    return sum(await Promise.all(wanted.map((response) => response.body().then(kilobytes))));
  }
  const code = await fetched('script', 'stylesheet');
  const size = code + Math.max(...LANGUAGES.map((t) => kilobytes(JSON.stringify(languageOf(t)))));
  return {
    figure: 'Script with its art, styles and words, gzipped',
    measured: `${size.toFixed(1)} KB`,
    peer: `${(code + (await fetched('document', 'font'))).toFixed(1)} KB with the document and font`,
    target: `at most ${LIMIT.kilobytes} KB`,
    met: size <= LIMIT.kilobytes,
  };
}

export async function pageFigures(folder: string): Promise<Figure[]> {
  const game = gameOfLength(MOVES);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const port = await freePort();
  const line = await startSlowLine(port, DELAY_MS);
  const rig = await startRig(BOT, `${folder}/page.sqlite`, { PUBLIC_URL: line.url, WEB_PORT: String(port) });
  try {
    const presses = await winByButtons(personAt(rig, 1), game);
    const page = await browser.newPage({ viewport: PHONE });
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await openTable(page, personAt(rig, 2), game);
    const answers = answerFigures(await winLive(page, turnsOf(game)), presses);
    const size = await sizeFigure(responses);
    await page.close();
    const people = range(1, FRAME_ROUNDS).map((round) => personAt(rig, 2 + round));
    return [...answers, ...(await frameFigures(browser, people, game)), size];
  } finally {
    await browser.close();
    await rig.stop();
    line.close();
  }
}
