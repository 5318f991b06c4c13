// A player's results as a grid of deal numbers.

import { type DealsPage, viewDeals } from '../../app/study/deals.ts';
import { MAX_DEAL } from '../../engine/deal.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { DEAL_MARKS, type DealState, drawDealGrid } from '../../render/deal-grid.ts';
import { pageOfDeal } from '../../store/keys.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { rulesName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import { button, buttonIf, heading, menu, notice, picture, row, screen, small, text } from '../parts.ts';
import { codeBlock, plain } from '../plain-text.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { replyTo, UNKNOWN } from './refusals.ts';
import { showsPictures } from './scene.ts';
import { chosenRules, rulesOptions } from './settings.ts';
import { textBox } from './typing.ts';

const DEALS_A_ROW = 10;

const gridLines = ({ first, states }: DealsPage): string[] =>
  Array.from({ length: Math.ceil(states.length / DEALS_A_ROW) }, (_, at) => {
    const marks = states.slice(at * DEALS_A_ROW, (at + 1) * DEALS_A_ROW).map((state) => DEAL_MARKS[state]);
    return `${marks.join(' ')}  #${first + at * DEALS_A_ROW}`;
  });

const STATES = Object.keys(DEAL_MARKS) as DealState[];

/** The numbers in each state but the last, which is all the rest. */
const gridWords = (t: Catalogue, { first, states }: DealsPage): string =>
  STATES.slice(0, -1)
    .map((wanted) => {
      const numbers = states.flatMap((state, at) => (state === wanted ? String(first + at).slice(-3) : []));
      return `${t.history.states[wanted]}: ${numbers.join(' ') || '–'}.`;
    })
    .join(' ');

function dealsScreen(reader: Reader, deals: DealsPage): Screen {
  const { t } = reader;
  const words = t.history;
  const { rules, first, states, page, lastPage, earlier, later, settings } = deals;
  const count = (wanted: DealState) => states.filter((state) => state === wanted).length;
  const untried = first + states.indexOf('untried');
  const turnTo = (via: string, to?: number) =>
    to !== undefined && to >= 0 && to <= lastPage && customId('deals', { ...rules, page: to, via });
  return screen(
    text(heading(rulesName(t, rules)), words.dealRange(first, first + states.length - 1)),
    showsPictures(reader, settings)
      ? picture(drawDealGrid(first, states, settings.theme), gridWords(t, deals))
      : text(codeBlock(gridLines(deals).join('\n'))),
    text(
      small(
        STATES.map((state) => `${DEAL_MARKS[state]}\u00A0${words.states[state]}\u00A0${count(state)}`).join('\u2003'),
      ),
    ),
    menu(
      customId('dealsOf', {}),
      rulesName(t, rules),
      rulesOptions(rules, (choice) => rulesName(t, choice)),
    ),
    row(
      buttonIf(words.lowerPlayed, 'earlier', turnTo('earlier', earlier)),
      buttonIf(words.higherPlayed, 'later', turnTo('later', later)),
    ),
    row(
      buttonIf(t.buttons.previous, 'previous', turnTo('turn', page - 1)),
      buttonIf(t.buttons.next, 'next', turnTo('turn', page + 1)),
      button(words.goTo, customId('askDealNumber', rules)),
    ),
    row(
      untried >= first &&
        button(words.playDeal(`#${untried}`), customId('deal', { ...rules, number: untried }), 'main'),
      button(words.games, customId('history', { page: 0, via: 'open' })),
    ),
  );
}

async function dealsReply(
  { app, visitor }: Request,
  asked?: { rules: RulesChoice; page?: number },
): Promise<MessageReply> {
  return replyTo(await viewDeals(app, visitor, asked), (deals) => ({
    kind: 'update',
    draw: (reader) => dealsScreen(reader, deals),
  }));
}

/** Such as 617, #617, 11,982 or 11 982. */
const DEAL_NUMBER = /^#?\s*(\d+|\d{1,3}([\s,.'’]\d{3})+)$/;

export const dealsPresses = {
  deals: (request, { variant, cells, page }) =>
    dealsReply(request, variant && cells ? { rules: { variant, cells }, page } : undefined),
  dealsOf(request, _, value) {
    const rules = chosenRules(value);
    return rules ? dealsReply(request, { rules }) : UNKNOWN;
  },
  askDealNumber: (_, rules) =>
    textBox(
      customId('dealNumber', rules),
      '617',
      ({ history }) => ({ title: history.goToTitle, label: history.goToLabel }),
      'line',
    ),
  dealNumber(request, rules, typed) {
    const text = typed.normalize('NFKC').trim();
    const number = DEAL_NUMBER.test(text) ? Number(text.replace(/\D/g, '')) : 0;
    if (number < 1 || number > MAX_DEAL) return notice((t) => t.history.notADeal(plain(typed, 24), MAX_DEAL));
    return dealsReply(request, { rules, page: pageOfDeal(number) });
  },
} satisfies Partial<Presses>;
