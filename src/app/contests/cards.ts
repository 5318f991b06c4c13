// The card of a challenge or a tournament.

import { isDeepStrictEqual } from 'node:util';
import { type Contest, isOpen, resultPlaceOf } from '../../contests/contest.ts';
import { type Posting, postingOf } from '../../contests/posting.ts';
import { isUnannounced, needsResultPlace } from '../../contests/standings.ts';
import { refuse } from '../../engine/result.ts';
import { addTask } from '../../store/tasks.ts';
import { type Answer, type AppEvent, show } from '../core/answer.ts';
import type { App } from '../core/app.ts';
import { ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { CardView } from '../core/views.ts';
import { enterOwnGames } from '../services/contest-entries.ts';
import { queueRedraw, queueRedraws, readContest, readServer, updateContest } from '../services/contest-records.ts';
import { withPlayer } from '../services/player-lock.ts';
import { postResult } from './announcements.ts';
import { cardViewOf, PROGRESS_EVERY_MS } from './contest-summary.ts';
import { editPost } from './sending.ts';

/** A card as it stands, once the visitor's own games of its deal have been entered. */
export const viewCard = useCase([ID], async (app, visitor, id: string) => {
  const found = await readContest(app.store, id);
  if (found?.venue !== visitor.venue || found.format.kind === 'daily') return refuse({ kind: 'noSuchContest' });
  if (isOpen(found, app.now())) await withPlayer(app, visitor, (locked) => enterOwnGames(locked, visitor, found));
  return showCard(app, (await readContest(app.store, id)) ?? found);
});

export async function showCard(app: App, contest: Contest): Promise<Answer<CardView>> {
  const card = await cardViewOf(app, contest);
  const events: AppEvent[] = [];
  if (card.open || contest.card) events.push({ kind: 'cardShown', card });
  if (needsResultPlace(contest, app.now())) events.push({ kind: 'decided', contest: contest.id });
  return show(card, events);
}

/**
 * Keeps a card that Discord has just taken up to date from now on, and redraws it when its contest closes. It may be
 * behind already, as its contest can change while it is on its way.
 */
export async function keepCardLive(from: App, shown: CardView, posting: Posting): Promise<void> {
  await updateContest(from, shown.id, async (contest, app) => {
    const { id, venue, closesAt, card } = contest;
    const isNew = !card && shown.open;
    if (isNew) await addTask(app.store, { dueAt: closesAt, kind: 'card', owner: venue, contest: id });
    const live = isNew ? { ...contest, card: posting } : contest;
    const needsRedraw = isUnannounced(live, app.now()) || (isNew && shown.playing.length > 0);
    if (needsRedraw || !isDeepStrictEqual(shown, await cardViewOf(app, live))) await queueRedraws(app, live);
    return live;
  });
}

/** A card that cannot be reached is left to its buttons. So is a result, once its channel has refused it. */
export async function redrawCard(app: App, contest: Contest): Promise<void> {
  const { id, card, venue, announcement } = contest;
  const place = resultPlaceOf(contest);
  if (!place) return;
  const { channel, locale } = place;
  const { language = locale } = await readServer(app.store, venue);
  const view = await cardViewOf(app, contest);
  if (card && view.playing.some(({ active }) => active)) await queueRedraw(app, contest, PROGRESS_EVERY_MS);

  // This comes first, because a new message reopens an archived thread.
  const announced = await postResult(app, contest, channel, { kind: 'result', view, language });
  const edited = announced.ok && card ? await editPost(app, card, { kind: 'card', view, language }) : announced;
  if (!edited.ok && edited.refusal !== 'messageGone') {
    // The channel may be open to the bot again by the time that there is a result.
    const resultPlace = announced.ok ? { channel, locale } : undefined;
    await updateContest(app, id, (kept) => ({ ...kept, card: undefined, resultPlace }));
    return;
  }
  // A removal or `forget` can change a result that has been announced.
  const result = postingOf(announcement);
  if (result) await editPost(app, result, { kind: 'result', view, language });
}
