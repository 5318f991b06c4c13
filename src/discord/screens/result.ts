import { claimDuelResult } from '../../app/challenges.ts';
import { announceLead, type Result, share } from '../../app/results.ts';
import { type Duellist, winnerOf } from '../../game/challenge.ts';
import type { Game } from '../../game/game.ts';
import { isAided, type Win } from '../../game/win.ts';
import { customId } from '../custom-id.ts';
import { button, row, screen, small, text } from '../parts.ts';
import { plain } from '../plain-text.ts';
import { refuse } from '../refusals.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { counted, duration, joined, MARK_WORDS, publicTitle } from '../words.ts';
import { CONTEST_TERMS, effort } from './standings.ts';
import { placingWords } from './table-text.ts';

function sameDealId({ contest, rules, deal }: Win): string {
  if (!contest) return customId('deal', { ...rules, number: deal });
  return contest.kind === 'daily' ? customId('dailyOf', { day: contest.day }) : customId('enter', { id: contest.id });
}

/** It shows no card and no hidden number. */
function resultCard({ app, visitor }: Request, { win, par, placing, streak }: Result, feat: string): MessageReply {
  const canEnter = win.contest?.kind !== 'challenge' || win.contest.venue === visitor.venue;
  const details = joined(
    placing && placingWords(placing),
    streak > 0 && `Daily streak ${streak}`,
    win.mark && MARK_WORDS[win.mark],
  );
  return {
    kind: 'public',
    screen: screen(
      text(
        `★ **${plain(win.player.name)}** ${feat} **${publicTitle(win, app.now())}**`,
        joined(
          `Score **${win.score}**`,
          counted(win.moves, 'move') + (par ? ` (par ${par})` : ''),
          duration(win.seconds),
        ),
        details,
        win.contest && canEnter && CONTEST_TERMS,
      ),
      canEnter && row(button('Play this deal', sameDealId(win), 'main')),
    ),
  };
}

export function duellistLine({ name, result }: Duellist): string {
  if (typeof result !== 'object') return small(joined(plain(name), result ? 'gave up' : 'has not finished'));
  return small(
    joined(plain(name), `${result.score}`, effort(result), isAided(result) && result.mark && MARK_WORDS[result.mark]),
  );
}

/** Who won a duel, if it is decided and the channel has not yet heard. */
export async function duelNews({ app, visitor }: Request, id: string): Promise<MessageReply | undefined> {
  const duel = (await claimDuelResult(app, visitor, id))?.duel;
  if (!duel) return undefined;
  const winner = winnerOf(duel);
  return {
    kind: 'public',
    screen: screen(
      text(
        winner ? `★ **${plain(winner.name)}** wins the challenge` : 'The challenge is a draw: both gave up',
        ...duel.players.map(duellistLine),
      ),
      row(button('Rematch', customId('rematch', { id }), 'main')),
    ),
  };
}

/** What the channel hears when a contest game ends: one message at most. */
export async function* contestNews(request: Request, game: Game, tookLead: boolean): AsyncGenerator<MessageReply> {
  const duel = game.contest?.kind === 'challenge' && (await duelNews(request, game.contest.id));
  if (duel) return yield duel;
  const lead = game.contest && tookLead && (await announceLead(request.app, request.visitor, game));
  if (lead) yield resultCard(request, lead, 'leads');
}

export const resultPresses = {
  async share(request, { game }) {
    const result = await share(request.app, request.visitor, game);
    return result.kind === 'result' ? resultCard(request, result, 'won') : refuse(result);
  },
} satisfies Partial<Presses>;
