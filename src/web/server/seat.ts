// One socket's view of a game: it reads, acts and hears of changes, for one session.

import { markTold } from '../../app/account/greeting.ts';
import { announceInChannel } from '../../app/contests/announcements.ts';
import type { AppEvent } from '../../app/core/answer.ts';
import type { App } from '../../app/core/app.ts';
import type { Table } from '../../app/core/views.ts';
import { findSession, type LiveSession, liveSettings, viewLive } from '../../app/play/live-sessions.ts';
import { viewTable } from '../../app/play/moves.ts';
import { UnreadableRecord } from '../../store/record.ts';
import { catalogueFor } from '../../text/catalogue.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import type { ActionRequest, Language, LiveTable, Outcome } from '../protocol.ts';
import { act, isDeal, summariseTable, type TableSummary } from './actions.ts';
import { languageOf } from './routes.ts';
import { emptyTable, liveTable, type Viewer } from './screen.ts';
import type { Seat } from './site.ts';
import { refusalOn, refusalWords } from './wording.ts';

export async function seatFor(app: App, token: string): Promise<Seat | undefined> {
  const session = await findSession(app, token);
  if (!session) return undefined;
  const { language, theme, deck } = await liveSettings(app, session);
  const viewer = { t: catalogueFor(language, session.locale), look: { theme, deck }, watching: !!session.watched };
  return new GameSeat(app, token, session, viewer);
}

class GameSeat implements Seat {
  readonly player: string;
  readonly language: Language;
  readonly #app: App;
  readonly #token: string;
  readonly #viewer: Viewer;
  #session: LiveSession;
  #table: TableSummary | undefined;
  #onChange = (): void => {};
  /** Counted while an action is under way, and otherwise absent. */
  #changesHeard: number | undefined;

  constructor(app: App, token: string, session: LiveSession, viewer: Viewer) {
    this.player = session.visitor.id;
    this.language = languageOf(viewer.t);
    this.#app = app;
    this.#token = token;
    this.#session = session;
    this.#viewer = viewer;
  }

  hasExpired(): boolean {
    return this.#app.now() >= this.#session.expiresAt;
  }

  subscribe(onChange: () => void): () => void {
    this.#onChange = onChange;
    const hear = () => (this.#changesHeard === undefined ? onChange() : this.#changesHeard++);
    // A watcher's own record is followed too, since their `forget` ends the session.
    const players = new Set([this.player, this.#session.watched?.owner ?? this.player]);
    const unsubscribes = [...players].map((id) => this.#app.changes.subscribe(`player:${id}`, hear));
    return () => {
      for (const unsubscribe of unsubscribes) unsubscribe();
    };
  }

  async read(): Promise<LiveTable | undefined> {
    if (!(await this.#renew())) return undefined;
    const { t } = this.#viewer;
    const before = this.#table;
    this.#table = undefined;
    try {
      const answer = await viewLive(this.#app, this.#session);
      if (!answer.ok) return emptyTable(this.#viewer, refusalWords(t, answer.refusal));
      return this.#show(withNote(answer.value.view, before));
    } catch (error) {
      // Reconnecting would not help.
      if (!(error instanceof UnreadableRecord)) throw error;
      return emptyTable(this.#viewer, error.isNewer ? t.trouble.newer : t.trouble.damaged);
    }
  }

  async act(request: ActionRequest): Promise<Outcome | undefined> {
    const { t, watching } = this.#viewer;
    // After `forget` a move finds no game, but a deal would make the player a new record.
    if (this.hasExpired() || (isDeal(request.action) && !(await this.#renew()))) return undefined;
    if (watching) return this.#unchanged({ refusal: t.live.page.onlyWatching });
    let table = this.#table;
    if (request.game !== table?.game.id) {
      // A deal that is sent again finds the game that it dealt.
      if (isDeal(request.action)) return this.#unchanged({});
      table = await this.#leftAsSeen(request);
      if (!table) return this.#unchanged({ refusal: t.live.page.movedElsewhere });
    }

    this.#changesHeard = 0;
    try {
      const answer = await act({ app: this.#app, visitor: this.#session.visitor, t, table }, request);
      if ('question' in answer) return await this.#unchanged(answer);
      if (!answer.ok) return await this.#unchanged({ refusal: refusalWords(t, answer.refusal) });
      const { view, events } = answer.value;
      for (const event of events) this.#follow(event);
      // The answer was made under the player's lock, so it shows the action's own save, and any save before that.
      if (this.#changesHeard > 1) this.#onChange();
      const warning = events.some(({ kind }) => kind === 'banned') ? t.admin.youAreBanned : undefined;
      return { table: this.#show(view), refusal: refusalOn(t, view), warning };
    } catch (error) {
      if (error instanceof WorkersBusy) return await this.#unchanged({ refusal: t.trouble.busy });
      if (error instanceof UnreadableRecord) return await this.#unchanged({ refusal: t.trouble.damaged });
      throw error;
    } finally {
      this.#changesHeard = undefined;
    }
  }

  /** Moves that were made offline still count, though the player has opened another game since. */
  async #leftAsSeen({ game, seen }: ActionRequest): Promise<TableSummary | undefined> {
    const answer = game === undefined ? undefined : await viewTable(this.#app, this.#session.visitor, game);
    const table = answer?.ok ? summariseTable(answer.value.view) : undefined;
    return table?.game.status === 'playing' && table.fingerprint === seen ? table : undefined;
  }

  async #renew(): Promise<boolean> {
    const session = await findSession(this.#app, this.#token);
    if (session) this.#session = session;
    return session !== undefined;
  }

  #show(table: Table): LiveTable {
    this.#table = summariseTable(table);
    return liveTable(this.#viewer, table);
  }

  async #unchanged(why: Omit<Outcome, 'table'>): Promise<Outcome | undefined> {
    this.#changesHeard = undefined;
    const table = await this.read();
    return table && { table, ...why };
  }

  #follow(event: AppEvent): void {
    const [app, { visitor }] = [this.#app, this.#session];
    if (event.kind === 'decided') void app.background(() => announceInChannel(app, visitor, event.contest));
    if (event.kind === 'banned') void app.background(() => markTold(app, visitor, event));
    if (event.kind === 'tableMayChange') void event.table.then((later) => this.#showNote(later));
  }

  /** A search that gives up saves nothing, so no change is published and its note has to be sent from here. */
  #showNote(later: Table | undefined): void {
    if (!later?.note || !this.#table) return;
    this.#table = withNote(this.#table, later);
    this.#onChange();
  }
}

/** A note is not stored, so it is carried over for as long as the game stands as it did. */
function withNote<Shown extends TableSummary>(table: Shown, from: TableSummary | undefined): Shown {
  const isSame = from?.game.id === table.game.id && from.game.revision === table.game.revision;
  return isSame ? { ...table, note: from.note } : table;
}
