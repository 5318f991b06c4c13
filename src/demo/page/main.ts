import { translated } from '../command-line.ts';
import { LANGUAGES, type Outcome, type PageAction, PLACES, PLAYERS, type Viewer } from '../page-contract.ts';
import { type ActivityHost, leaveActivity, openActivity } from './activity.ts';
import { Channel } from './channel.ts';
import { redrawTimes, setTimeLocale } from './clock.ts';
import { type Complete, startComposer } from './composer.ts';
import { openModal } from './controls.ts';
import { addSwitch, byId } from './dom.ts';

const REDRAW_TIMES_MS = 10_000;

const VIEWS = [
  { id: 'desktop', name: 'Desktop', widest: Number.POSITIVE_INFINITY },
  { id: 'iphone', name: 'iPhone, 390 px', widest: 700 },
  { id: 'android', name: 'Android, 360 px', widest: 360 },
] as const;

const DELAYS = [
  { id: 'off', name: 'None', leastMs: 0, mostMs: 0 },
  { id: 'on', name: '300–800 ms', leastMs: 300, mostMs: 800 },
] as const;

const player = addSwitch('player', PLAYERS, changeViewer);
const place = addSwitch('place', PLACES, changeViewer, {
  label: ({ name, channel, guildId }) => (guildId ? `${name} ${channel}` : name),
});
const language = addSwitch('language', LANGUAGES, changeViewer);
const serverLanguage = addSwitch(
  'serverLanguage',
  [{ id: 'none', name: 'Not a Community' }, ...LANGUAGES],
  changeViewer,
);
const view = addSwitch('view', VIEWS, changeView, { usual: VIEWS.findLast(({ widest }) => innerWidth <= widest)?.id });
const delay = addSwitch('delay', DELAYS, () => {});

const complete: Complete = async (name, option, typed) => {
  const { choices = [] } = await ask(channel.viewer, { kind: 'autocomplete', name, option, typed });
  return choices.map((choice) => translated(choice, language().id));
};
const loadCommands = startComposer(run, complete);
let pendingTasks = 0;
let channel = openChannel();
changeView();
setInterval(redrawTimes, REDRAW_TIMES_MS);

byId('leave-activity').onclick = leaveActivity;
byId('next-hour').onclick = () => advance(1);
byId('next-day').onclick = () => advance(24);
const opener = byId('more-switches');
opener.onclick = () => {
  opener.ariaExpanded = String(opener.ariaExpanded !== 'true');
};

function openChannel(): Channel {
  byId('channel-name').textContent = place().channel;
  byId('channel-topic').textContent = `${place().name}, as ${player().name}`;
  setTimeLocale(language().id);
  const viewer = {
    player: player().id,
    place: place().id,
    language: language().id,
    serverLanguage: serverLanguage().id,
  };
  const opened = new Channel(viewer, run);
  void busy(async () => {
    await Promise.all([opened.caughtUp(), loadCommands(`/commands?${new URLSearchParams(viewer)}`)]);
    opened.scrollToEnd();
  });
  return opened;
}

function changeViewer(): void {
  leaveActivity();
  channel.close();
  channel = openChannel();
}

function changeView(): void {
  document.body.dataset.view = view().id;
  channel.scrollToEnd();
}

function run(action: PageAction, onDeferred?: () => void): Promise<void> {
  const origin = channel;
  if (action.kind === 'command') origin.scrollToEnd();
  return busy(async () => {
    const { leastMs, mostMs } = delay();
    await new Promise((resolve) => setTimeout(resolve, leastMs + Math.random() * (mostMs - leastMs)));
    const { message, modal, activity } = await ask(origin.viewer, action, onDeferred);
    if (message) await origin.show(message);
    // A new message, as opposed to an edit, may have landed below the fold.
    if (message?.version === 1 && origin === channel) origin.scrollToEnd();
    if (modal && origin === channel) openModal(modal, run);
    if (activity && origin === channel) openActivity(activity, activityHost(origin.viewer));
  });
}

function activityHost(viewer: Viewer): ActivityHost {
  return {
    platform: view().id === 'desktop' ? 'desktop' : 'mobile',
    locale: viewer.language,
    authorize: async () => (await ask(viewer, { kind: 'authorize' })).code ?? '',
    onLeave: () => void busy(async () => void (await ask(viewer, { kind: 'leaveActivity' }))),
  };
}

function advance(hours: number): Promise<void> {
  return busy(async () => {
    await Promise.all([channel.caughtUp(), ask(channel.viewer, { kind: 'advance', hours })]);
    channel.scrollToEnd();
  }).catch((error: Error) => {
    byId('problem').textContent = error.message;
  });
}

async function ask(viewer: Viewer, action: PageAction, onDeferred?: () => void): Promise<Outcome> {
  const address = `/actions?${new URLSearchParams(viewer)}`;
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(action) });
  // Headers that cannot give a length were sent ahead of the outcome.
  if (!response.headers.has('content-length')) onDeferred?.();
  const outcome: Outcome = await response.json();
  if (outcome.error) throw new Error(outcome.error);
  return outcome;
}

async function busy(task: () => Promise<void>): Promise<void> {
  const count = (change: number) => {
    pendingTasks += change;
    byId('messages').ariaBusy = String(pendingTasks > 0);
  };
  count(+1);
  await task().finally(() => count(-1));
}
