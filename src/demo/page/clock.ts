// Times on the page, which follow Discord's clock and the player's language.
import { element } from './dom.ts';

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
  clock: { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

let aheadMs = 0;
let locale = 'en-US';

export function setTime(now: number): void {
  aheadMs = now - Date.now();
  redrawTimes();
}

export function setTimeLocale(chosen: string): void {
  locale = chosen;
}

/** The style is one of Discord's letters, or `sent` for a message's heading. */
export function timeView(time: number, style: string): HTMLTimeElement {
  const date = new Date(time);
  const view = element(
    'time',
    { dateTime: date.toISOString(), title: date.toLocaleString(locale) },
    format(date, style),
  );
  view.dataset.style = style;
  return view;
}

export function redrawTimes(): void {
  for (const view of document.querySelectorAll('time')) {
    view.textContent = format(view.dateTime ? new Date(view.dateTime) : now(), view.dataset.style ?? 'f');
  }
}

function now(): Date {
  return new Date(Date.now() + aheadMs);
}

function format(date: Date, style: string): string {
  if (style === 'R') return fromNow(date);
  if (style === 'sent') return format(date, date.toDateString() === now().toDateString() ? 't' : 's');
  return date.toLocaleString(locale, TIME_STYLES[style]);
}

function fromNow(date: Date): string {
  const seconds = (date.getTime() - now().getTime()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
