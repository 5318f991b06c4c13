import type { Language, LiveTable, PageConfig } from '../protocol.ts';
import { Connection } from './connection.ts';
import { button, element } from './dom.ts';
import { Hand } from './hand.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { requestSession, sessionFromLink } from './session.ts';
import { prepareSound } from './sound.ts';
import { Table } from './table.ts';

const config: PageConfig = JSON.parse(document.getElementById('config')?.textContent ?? '');
const isActivity = new URLSearchParams(location.search).has('frame_id');
const cardBack = document.querySelector('.back') as Element;
let { words } = config.language;

const show = (main: HTMLElement) => document.querySelector('main')?.replaceWith(main);

function showNotice(heading: string, text: string, canRetry: boolean): void {
  const retry = canRetry && button('action primary', () => location.reload(), words.tryAgain);
  const content = [cardBack, element('h1', {}, heading), element('p', {}, text), retry];
  show(element('main', { class: 'notice' }, ...content));
}

/** Reloading an Activity signs the player in again. A link has to be asked for. */
const showEnded = () =>
  isActivity ? showNotice(words.cannotOpen, words.tryLater, true) : showNotice(words.linkEnded, words.getLink, false);

function openTable(language: Language, connection: Connection, saved: LiveTable): Table {
  ({ words } = language);
  document.documentElement.lang = language.tag;
  const table = new Table(words, connection, saved);
  const hand = new Hand(table);
  const cancelDrag = listenToPointer(table, hand);
  const drawCursor = listenToKeys(table, hand);
  table.onCardsMoved = () => {
    cancelDrag();
    hand.empty();
    drawCursor();
  };
  show(table.frame.node);
  return table;
}

function connect(session: string): void {
  let table: Table | undefined;
  const connection: Connection = new Connection(session, {
    onMessage(message, request) {
      if (message.type === 'welcome') table ??= openTable(message.language, connection, message.table);
      table?.receive(message, request);
    },
    onOffline: () => (table ? table.draw() : showNotice(words.cannotOpen, words.tryLater, true)),
    onEnd: (why) => (why === 'sessionEnded' ? showEnded() : showNotice(words.cannotOpen, words.tooManyTables, true)),
  });
  prepareSound();
}

async function signIn(): Promise<string | undefined> {
  if (!isActivity || !config.applicationId) return sessionFromLink();
  const { sessionFromDiscord } = await import('./activity.ts');
  return sessionFromDiscord(config.applicationId, requestSession);
}

// A new link that is opened in this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());

signIn().then(
  (session) => (session ? connect(session) : showEnded()),
  (error) => {
    console.error(error);
    showNotice(words.cannotOpen, words.tryLater, true);
  },
);
