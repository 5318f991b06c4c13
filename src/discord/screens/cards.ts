// What a channel sees of challenges and tournaments: their cards, their results, and wins.
import { userMention } from 'discord.js';
import { viewCard } from '../../app/contests/cards.ts';
import { rematch } from '../../app/contests/challenges.ts';
import { share, type WinView } from '../../app/contests/sharing.ts';
import type { Answer } from '../../app/core/answer.ts';
import type { CardView, FinishesView } from '../../app/core/views.ts';
import type { Duellist } from '../../contests/standings.ts';
import type { Person } from '../../ranking/win.ts';
import { DEFAULT_LOOK } from '../../render/look.ts';
import { drawPoster } from '../../render/poster.ts';
import type { DealRequest } from '../../store/player.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { dealWords, duration, gameTitle, joined, rulesName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import {
  bold,
  button,
  fromNow,
  heading,
  type Maybe,
  menu,
  nameOf,
  type Part,
  picture,
  row,
  screen,
  small,
  text,
} from '../parts.ts';
import type { Draw, MessageReply, Presses, Reader, Screen } from '../reply.ts';
import { startReply } from './games.ts';
import { rankingId } from './leaderboard.ts';
import { replyTo } from './refusals.ts';
import { faceDown, scenePart } from './scene.ts';
import { effort, topLines } from './standings.ts';

const ON_A_PODIUM = 3;

export const duellistIds = ({ duellists }: CardView): string[] => duellists.map(({ player }) => player.id);

function duellistState(t: Catalogue, { playing, open }: CardView, { player, state, win }: Duellist): Maybe<string> {
  if (state === 'won') return win && joined(t.formats.number(win.score), effort(t, win));
  if (state !== 'waiting') return t.challenge.states[state];
  const progress = playing.find((game) => game.player.id === player.id);
  if (!progress) return t.challenge.states[open ? 'notStarted' : 'unfinished'];
  return (progress.active ? t.challenge.playing : t.challenge.started)(progress.cardsHome);
}

const duellistLines = (t: Catalogue, card: CardView, name: (player: Person) => string): Maybe<string>[] => [
  card.outcome?.reason && t.challenge.reasons[card.outcome.reason],
  ...card.duellists.map((duellist) => small(joined(name(duellist.player), duellistState(t, card, duellist)))),
  card.duelOff && t.challenge.duelOff,
];

function outcomeLine(reader: Reader, { kind, outcome, cancelled, duellists }: CardView): Maybe<string> {
  const { challenge, tournament } = reader.t;
  if (cancelled) return tournament.cancelled;
  const isDuel = duellists.length > 0;
  const wins = kind === 'tournament' ? tournament.winner : isDuel ? challenge.duelWinner : challenge.winner;
  if (outcome?.winner) return `★ ${wins(nameOf(reader, outcome.winner))}`;
  return outcome && (kind === 'tournament' ? tournament.noWinner : isDuel && challenge.draw);
}

const standingsButton = ({ t }: Reader, { id }: CardView) =>
  button(t.buttons.standings, rankingId({ kind: 'contest', id }));
const cardId = ({ id }: CardView, enter: boolean) => customId('challenge', { id, enter });

function challengeScreen(reader: Reader, card: CardView): Screen {
  const { t } = reader;
  const {
    rules,
    open,
    duellists,
    deals: [name = { kind: 'challenge' } as const],
  } = card;
  const [challenger, opponent] = duellists;
  const [title, isSecret] = [gameTitle(t, { name, rules }), name.kind === 'challenge'];
  return screen(
    text(
      heading(isSecret ? title : t.challenge.title(title)),
      open &&
        challenger &&
        opponent &&
        t.challenge.duel(nameOf(reader, challenger.player), userMention(opponent.player.id)),
      outcomeLine(reader, card),
      ...duellistLines(t, card, (player) => nameOf(reader, player)),
      card.lost && t.challenge.lost,
      isSecret && small(t.challenge.secret),
    ),
    open && reader.takesFiles && scenePart(reader, faceDown(rules, 'challenge'), DEFAULT_LOOK),
    text(
      ...topLines(reader, card, open ? t.standings.nobody : t.standings.nobodyWon),
      small(open ? `${t.contest.terms} ${t.contest.closes(fromNow(card.closesAt))}` : t.contest.closed),
    ),
    row(button(t.buttons.playDeal, cardId(card, true), 'main'), open && button(t.buttons.refresh, cardId(card, false))),
    (card.total > card.rows.length || (!open && card.total > 0)) && row(standingsButton(reader, card)),
  );
}

function tournamentPoster({ t, takesFiles }: Reader, { open, deals, rows, outcome }: CardView): Maybe<Part> {
  const { theme } = DEFAULT_LOOK;
  if (!takesFiles) return undefined;
  if (open)
    return picture(drawPoster({ kind: 'tournament', deals: deals.length }, theme), t.tournament.alt(deals.length));
  const scores = rows.slice(0, ON_A_PODIUM).map(({ score }) => score);
  const alt = t.tournament.podiumAlt(t.formats.and(scores.map(t.formats.number)));
  return outcome?.winner && picture(drawPoster({ kind: 'podium', scores }, theme), alt);
}

function tournamentScreen(reader: Reader, card: CardView, standings = standingsButton(reader, card)): Screen {
  const { t } = reader;
  const { id, open, deals } = card;
  const rounds = deals.map((deal, at) => ({
    label: joined(t.tournament.round(at + 1), dealWords(t, deal)),
    value: String(at + 1),
  }));
  return screen(
    text(
      heading(t.tournament.title(rulesName(t, card.rules))),
      open ? t.tournament.about(deals.length) : outcomeLine(reader, card),
    ),
    tournamentPoster(reader, card),
    text(
      ...topLines(reader, card, open ? t.tournament.nobody : '', true),
      small(
        open
          ? `${t.contest.terms} ${t.contest.closes(fromNow(card.closesAt))}`
          : t.tournament.deals(t.formats.and(deals.map((deal) => dealWords(t, deal)))),
      ),
    ),
    open && row(button(t.buttons.playNext, cardId(card, true), 'main'), button(t.buttons.refresh, cardId(card, false))),
    !open && card.total > 0 && menu(customId('watchRound', { id }), t.tournament.watch, rounds),
    row(
      standings,
      open
        ? button(t.buttons.cancel, customId('cancel', { id, confirmed: false }))
        : button(t.tournament.ownGames, customId('entries', { id })),
    ),
  );
}

export const cardScreen =
  (card: CardView): Draw =>
  (reader) =>
    (card.kind === 'tournament' ? tournamentScreen : challengeScreen)(reader, card);

/** The announcement of who has won. */
export const resultScreen =
  (card: CardView): Draw =>
  (reader) => {
    const { t } = reader;
    const standings = button(t.buttons.standings, customId('result', card));
    if (card.kind === 'tournament') return tournamentScreen(reader, card, standings);
    return screen(
      text(outcomeLine(reader, card), ...duellistLines(t, card, ({ id }) => userMention(id))),
      row(!card.duelOff && button(t.buttons.rematch, customId('rematch', card), 'main'), standings),
    );
  };

/** A duel's card notifies the opponent, and is still highlighted for them after an edit. */
export const cardReply = (answer: Answer<CardView>, kind: 'public' | 'update'): MessageReply =>
  replyTo(answer, (card) => ({ kind, draw: cardScreen(card), pings: duellistIds(card).slice(1) }));

export const finishesScreen =
  ({ wins, earlier }: FinishesView): Draw =>
  (reader) => {
    const { t } = reader;
    const titleOf = (at: number) => wins[at] && gameTitle(t, wins[at]);
    const lines = wins.flatMap(({ player, win, leads }, at) => [
      titleOf(at) !== titleOf(at - 1) && small(titleOf(at)),
      joined(
        (leads ? t.finishes.leads : t.finishes.won)(nameOf(reader, player, 20), win.score),
        win.practice && t.practice.short,
      ),
    ]);
    return screen(
      text(earlier > 0 && small(t.finishes.earlier(earlier)), ...lines, wins.length === 0 && t.finishes.none),
    );
  };

function invitationId(deal: DealRequest | undefined, { rules }: WinView): Maybe<string> {
  if (deal?.kind === 'number') return customId('deal', { ...rules, number: deal.number });
  if (deal?.kind === 'contest') return customId('enter', deal);
  return deal?.kind === 'daily' && deal.day !== undefined && customId('dailyOf', { day: deal.day });
}

function winReply(win: WinView): MessageReply {
  const { placing, streak, practice, par, invitation } = win;
  const id = invitationId(invitation, win);
  return {
    kind: 'public',
    draw(reader) {
      const { t } = reader;
      return screen(
        text(
          `★ ${t.contest.won(nameOf(reader, win.player), gameTitle(t, win))}`,
          joined(
            bold(t.figures.score(win.score)),
            t.count.moves(win.moves),
            par !== undefined && t.figures.par(par),
            duration(win.seconds),
          ),
          joined(
            placing && t.rank[placing.ranking.kind](placing.place),
            streak > 0 && t.contest.streak(streak),
            practice && t.practice.reasons[practice],
          ),
          id && invitation?.kind !== 'number' && small(t.contest.terms),
        ),
        row(id && button(t.buttons.playDeal, id, 'main')),
      );
    },
  };
}

export const cardPresses = {
  async challenge(request, { id, enter }) {
    const card = await viewCard(request.app, request.visitor, id);
    const reply = cardReply(card, 'update');
    return enter && card.ok ? { ...reply, next: await startReply(request, { kind: 'contest', id }) } : reply;
  },
  // A private message with this button is the table of the player's last deal.
  enter: (request, { id }) =>
    startReply(request, { kind: 'contest', id }, {}, request.pressed?.isPrivate ? 'dealt' : 'below'),
  rematch: async ({ app, visitor }, { id }) => cardReply(await rematch(app, visitor, id), 'public'),
  share: async ({ app, visitor }, { game }) => replyTo(await share(app, visitor, game), winReply),
} satisfies Partial<Presses>;
