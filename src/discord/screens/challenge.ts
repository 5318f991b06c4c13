import { type ChallengeCard, rematch, viewChallenge } from '../../app/challenges.ts';
import type { Refusal } from '../../app/refusal.ts';
import { deal } from '../../engine/deal.ts';
import { rulesFor } from '../../engine/rules.ts';
import { contestOf } from '../../game/challenge.ts';
import { DEFAULT_LOOK } from '../../render/look.ts';
import { customId } from '../custom-id.ts';
import { button, followedBy, row, screen, small, text } from '../parts.ts';
import { plain } from '../plain-text.ts';
import { refuse } from '../refusals.ts';
import type { MessageReply, Presses, Request, Screen } from '../reply.ts';
import { publicTitle } from '../words.ts';
import { startReply } from './games.ts';
import { duellistLine, duelNews } from './result.ts';
import { scenePicture } from './scene.ts';
import { CONTEST_TERMS, dealStandings } from './standings.ts';

function challengeScreen({ app, canAttach }: Request, { challenge, wins }: ChallengeCard): Screen {
  const { id, rules, duel, secret, lost } = challenge;
  const title = publicTitle({ ...challenge, contest: contestOf(challenge) }, app.now());
  // Face down, every deal looks alike, so the secret one need not come near the picture.
  const position = deal(1, rulesFor(rules.variant, rules.cells));
  return screen(
    text(
      `### ${secret ? title : `Challenge: ${title}`}`,
      duel && `**${plain(duel.players[0].name)}** challenges <@${duel.players[1].id}>. Anyone may join in.`,
      ...(duel?.players.map(duellistLine) ?? []),
      lost && "Beware: this deal **can't be won**. The solver has proved it.",
      secret && small('A winnable deal. You see its number when you finish.'),
    ),
    canAttach && scenePicture({ position, faceDown: true, caption: 'challenge' }, DEFAULT_LOOK),
    text(...dealStandings(wins), CONTEST_TERMS),
    row(
      button('Play this deal', customId('challenge', { id, enter: true }), 'main'),
      button('Refresh', customId('challenge', { id, enter: false })),
    ),
  );
}

/** A new challenge, which is the only message that pings anyone. */
export function challengeReply(request: Request, card: ChallengeCard | Refusal): MessageReply {
  if (card.kind !== 'challenge') return refuse(card);
  return { kind: 'public', screen: { ...challengeScreen(request, card), ping: card.challenge.duel?.players[1].id } };
}

/** A duel may have been decided from somewhere that could not speak here. */
async function* lateNews(request: Request, id: string): AsyncGenerator<MessageReply> {
  const news = await duelNews(request, id);
  if (news) yield news;
}

export const challengePresses = {
  async challenge(request, { id, enter }) {
    const card = await viewChallenge(request.app, id);
    if (card.kind !== 'challenge') return refuse(card);
    const reply = { kind: 'update', screen: challengeScreen(request, card), later: lateNews(request, id) } as const;
    return enter ? followedBy(reply, await startReply(request, { kind: 'challenge', id })) : reply;
  },
  enter: (request, { id }) => startReply(request, { kind: 'challenge', id }),
  rematch: async (request, { id }) => challengeReply(request, await rematch(request.app, request.visitor, id)),
} satisfies Partial<Presses>;
