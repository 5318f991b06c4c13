// Dropped frames, by Chromium's own account. Counting them in a script would miss those that the compositor drops.
import type { Browser, Page } from 'playwright-core';
import type { Point } from './live-probes.ts';

/** A quick player's. */
const DRAG_FRAMES = 15;

interface FrameReport {
  readonly state: 'STATE_NO_UPDATE_DESIRED' | 'STATE_PRESENTED_ALL' | 'STATE_PRESENTED_PARTIAL' | 'STATE_DROPPED';
  readonly frame_sequence: number;
  /** Also set on a frame that was shown without the page's part of an animation. */
  readonly affects_smoothness?: boolean;
}

export interface Frames {
  /** Those in which something was to change. */
  readonly due: number;
  readonly dropped: number;
}

export type Path = readonly [from: Point, to: Point];

/**
 * Slows the page down, and returns a function that drags on it. Each step is sent once the page has handled the one
 * before, which takes a frame. Playwright's own mouse would also run two scripts in the slowed page at every step.
 */
export async function slowDown(page: Page, rate: number): Promise<(path: Path) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const send = (type: 'mouseMoved' | 'mousePressed' | 'mouseReleased', point: Point, button: 'left' | 'none') =>
    session.send('Input.dispatchMouseEvent', { type, ...point, button, clickCount: type === 'mouseMoved' ? 0 : 1 });
  return async ([from, to]) => {
    await send('mouseMoved', from, 'none');
    await send('mousePressed', from, 'left');
    for (let step = 1; step <= DRAG_FRAMES; step++) {
      const along = (start: number, end: number) => start + ((end - start) * step) / DRAG_FRAMES;
      await send('mouseMoved', { x: along(from.x, to.x), y: along(from.y, to.y) }, 'left');
    }
    await send('mouseReleased', to, 'left');
  };
}

export async function framesIn(page: Page, work: () => Promise<void>): Promise<Frames> {
  const browser = page.context().browser() as Browser;
  // Without `-*` Chromium also records all of its usual categories, and the recording itself drops frames.
  await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline.frame'] });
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
  return { due, dropped: count((report) => report.state === 'STATE_DROPPED' || report.affects_smoothness === true) };
}
