// The one place where a refusal or a failure is put into words.
import { channelMention } from 'discord.js';
import type { Answer, Question, Refusal } from '../../app/core/answer.ts';
import { MAX_UNFINISHED } from '../../app/play/games.ts';
import { zoneTitle } from '../../game/time-zones.ts';
import { DatabaseFailure } from '../../store/database.ts';
import { UnreadableRecord } from '../../store/record.ts';
import { whyBadBoard, whyBadLine, whyNoSuchCells } from '../../text/bad-input.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { questionWords } from '../../text/table-words.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { confirmingId, customId } from '../custom-id.ts';
import { bold, button, fromNow, menu, notice, withPart } from '../parts.ts';
import { plain } from '../plain-text.ts';
import type { MessageReply } from '../reply.ts';
import { gameOptions } from './game-lists.ts';

const quoted = (typed: string): string => plain(typed, 24);

/** `again` makes the press that was asked about again. A deal or a pasted position has a button of its own. */
export function questionReply(question: Question, again?: string): MessageReply {
  const { prompt, setup } = question;
  const pasted =
    setup?.start.kind === 'position' && confirmingId(customId('verdict', { ...setup.rules, ...setup.start }));
  const yes = prompt ? customId('confirmDeal', { prompt }) : pasted || again;
  const buttons = (t: Catalogue) => [
    yes && button(t.questions.yes, yes, 'red'),
    button(t.buttons.cancel, customId('dismiss', {})),
  ];
  return { ...notice((t) => questionWords(t, question, bold), buttons), question };
}

function explain(t: Catalogue, refusal: Refusal): string {
  switch (refusal.kind) {
    case 'badLine':
      return whyBadLine(t, refusal.why, quoted);
    case 'badBoard':
      return whyBadBoard(t, refusal.why, quoted);
    case 'noSuchCells':
      return whyNoSuchCells(t, refusal);
    case 'tooFast':
      return `${t.refusals.tooFast[refusal.activity]} ${t.refusals.wait(refusal.waitSeconds)}`;
    case 'invalidInput':
      // The validator words its reasons only in English.
      return t.tag === 'en' ? `${t.refusals.invalidInput}\n${plain(refusal.problem, 200)}` : t.refusals.invalidInput;
    case 'needsConfirmation':
      return questionWords(t, refusal, bold);
    case 'noRoom':
      return t.unfinished.noRoom(MAX_UNFINISHED);
    case 'withheld':
      return t.refusals.withheld(fromNow(refusal.until));
    case 'tooLongToReview':
      return t.refusals.tooLongToReview(refusal.limit);
    case 'noSuchTimeZone':
      return refusal.candidates.length > 0
        ? t.refusals.ambiguousTimeZone(quoted(refusal.typed), refusal.candidates.slice(0, 6).map(zoneTitle))
        : t.refusals.noSuchTimeZone(quoted(refusal.typed));
    case 'blocked':
      return `${t.admin.blocks[refusal.why](channelMention(refusal.channel))} ${t.admin.notPosted}`;
    default:
      return t.refusals[refusal.kind];
  }
}

export function refusalReply(refusal: Refusal): MessageReply {
  if (refusal.kind === 'needsConfirmation') return questionReply(refusal);
  const hasNoGame = refusal.kind === 'noGame' || refusal.kind === 'gameGone';
  const reply = notice(
    (t) => explain(t, refusal),
    (t) => [hasNoGame && button(t.buttons.playFreeCell, customId('play', {}), 'main')],
  );
  const needsInvite = refusal.kind === 'cannotPost' || (refusal.kind === 'blocked' && refusal.why === 'cannotView');
  if (refusal.kind !== 'noRoom') return { ...reply, refused: true, needsInvite };
  return withPart(reply, 'below', (t) =>
    menu(customId('room', refusal), t.unfinished.giveUp, gameOptions(t, refusal.games)),
  );
}

/** The reply that shows a use case's view and carries its events, or else says why there is none. */
export function replyTo<View>(answer: Answer<View>, show: (view: View) => MessageReply): MessageReply {
  return answer.ok ? { ...show(answer.value.view), events: answer.value.events } : refusalReply(answer.refusal);
}

const trouble = (what: keyof Catalogue['trouble']): MessageReply => ({
  ...notice((t) => t.trouble[what]),
  refused: true,
});

export const BUSY = trouble('busy');
export const UNKNOWN = trouble('unknown');

export function apologise(error: unknown): MessageReply {
  if (error instanceof WorkersBusy) return BUSY;
  if (error instanceof UnreadableRecord) return trouble(error.isNewer ? 'newer' : 'damaged');
  return trouble(error instanceof DatabaseFailure ? 'database' : 'failed');
}
