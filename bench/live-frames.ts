// Dropped frames, by Chromium's own account. Counting them in a script would miss those that the compositor drops.
import type { Browser, Page } from 'playwright-core';

interface FrameReport {
  readonly state: 'STATE_NO_UPDATE_DESIRED' | 'STATE_PRESENTED_ALL' | 'STATE_PRESENTED_PARTIAL' | 'STATE_DROPPED';
  readonly frame_sequence: number;
  /** Also set on a frame that was shown without the page's part of an animation. */
  readonly affects_smoothness?: boolean;
}

export async function slowDown(page: Page, rate: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Of the frames in which something was to change while `work` ran, the share that were dropped. */
export async function droppedIn(page: Page, work: () => Promise<void>): Promise<number> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await work();
  const events: { args?: { frame_reporter?: FrameReport } }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  const reports = events.flatMap(({ args }) => args?.frame_reporter ?? []);
  // One frame can have several reports.
  const count = (isCounted: (report: FrameReport) => boolean) =>
    new Set(reports.filter(isCounted).map((report) => report.frame_sequence)).size;
  const due = count(({ state }) => state !== 'STATE_NO_UPDATE_DESIRED');
  if (due === 0) throw new Error('The trace reports no frames. This version of Chromium may name them differently.');
  return count((report) => report.state === 'STATE_DROPPED' || report.affects_smoothness === true) / due;
}
