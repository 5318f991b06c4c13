// What a player decides about themselves: their settings, and whether to be forgotten.

import { changeSettings, forget, viewSettings } from '../../app/account/settings.ts';
import type { Answer } from '../../app/core/answer.ts';
import { deal } from '../../engine/deal.ts';
import { ALL_RULES, type RulesChoice, rulesFor, sameRules } from '../../engine/rules.ts';
import { DECKS, LAYOUTS, THEMES } from '../../render/look.ts';
import type { Settings } from '../../store/player.ts';
import { type Catalogue, LANGUAGES } from '../../text/catalogue.ts';
import { rulesName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import { type Button, button, heading, inPlace, menu, notice, row, screen, small, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { replyTo, UNKNOWN } from './refusals.ts';
import { scenePart } from './scene.ts';

const PREVIEW_DEAL = 617;
const AS_IN_DISCORD = 'discord';
const OFF_AND_ON = [false, true] as const;

type Switch = keyof Catalogue['settings']['switches'];

const SWITCHES: { readonly [Name in Switch]: readonly [Settings[Name], Settings[Name]] } = {
  theme: THEMES,
  layout: LAYOUTS,
  deck: DECKS,
  textTable: OFF_AND_ON,
  autoPlay: OFF_AND_ON,
  private: OFF_AND_ON,
  coach: OFF_AND_ON,
};

/** It names the value to set, so that pressing it twice is the same as once. */
function switchButton(t: Catalogue, settings: Settings, setting: Switch): Button {
  const [value, [first, second]] = [settings[setting], SWITCHES[setting]];
  const labels: Record<string, string> = t.settings.switches[setting];
  const id = customId('setting', { setting, value: String(value === first ? second : first) });
  return button(labels[String(value)] ?? setting, id, value === true ? 'green' : 'plain');
}

const rulesValue = ({ variant, cells }: RulesChoice): string => `${variant}.${cells}`;

export const rulesOptions = (chosen: RulesChoice, label: (rules: RulesChoice) => string) =>
  ALL_RULES.map((rules) => ({ label: label(rules), value: rulesValue(rules), default: sameRules(rules, chosen) }));

export function chosenRules(value: string): RulesChoice | undefined {
  const rules = ALL_RULES.find((known) => rulesValue(known) === value);
  return rules && { variant: rules.variant, cells: rules.cells };
}

function settingsScreen(reader: Reader, settings: Settings): Screen {
  const { t } = reader;
  const words = t.settings;
  const switches = (...names: Switch[]) => row(...names.map((name) => switchButton(t, settings, name)));
  const games = rulesOptions(settings.rules, (rules) => words.defaultGame(rulesName(t, rules)));
  const languages = [
    { label: words.asDiscord, value: AS_IN_DISCORD, default: !settings.language },
    ...LANGUAGES.map(({ tag, name }) => ({
      label: words.language(name),
      value: tag,
      default: tag === settings.language,
    })),
  ];
  return screen(
    text(heading(words.title), small(words.about)),
    scenePart(
      reader,
      { position: deal(PREVIEW_DEAL, rulesFor(settings.rules.variant, settings.rules.cells)) },
      settings,
    ),
    !reader.takesFiles && text(small(words.noPictures)),
    switches('theme', 'layout'),
    switches('deck', 'textTable'),
    text(small(words.coachAbout)),
    switches('coach'),
    text(small(words.newGamesAbout)),
    switches('autoPlay', 'private'),
    menu(customId('defaultRules', {}), words.defaultGame(rulesName(t, settings.rules)), games),
    menu(customId('language', {}), words.asDiscord, languages),
  );
}

const shown = (answer: Answer<Settings>, kind: MessageReply['kind']): MessageReply =>
  replyTo(answer, (settings) => ({ kind, draw: (reader) => settingsScreen(reader, settings) }));

export const settingsReply = async ({ app, visitor }: Request) => shown(await viewSettings(app, visitor), 'private');

const change = async ({ app, visitor }: Request, changes: Partial<Settings>) =>
  shown(await changeSettings(app, visitor, changes), 'update');

export const FORGET_QUESTION = notice(
  (t) => t.forget.ask,
  (t) => [
    button(t.forget.yes, customId('forget', { confirmed: true }), 'red'),
    button(t.forget.no, customId('forget', { confirmed: false })),
  ],
);

export const settingsPresses = {
  openSettings: settingsReply,
  setting(request, { setting, value }) {
    const choices: readonly unknown[] = Object.hasOwn(SWITCHES, setting) ? SWITCHES[setting as Switch] : [];
    const choice = choices.find((known) => String(known) === value);
    return choice === undefined ? UNKNOWN : change(request, { [setting]: choice });
  },
  defaultRules(request, _, value) {
    const rules = chosenRules(value);
    return rules ? change(request, { rules }) : UNKNOWN;
  },
  language: (request, _, value) => change(request, { language: LANGUAGES.find(({ tag }) => tag === value)?.tag }),

  async forget({ app, visitor, language }, { confirmed }) {
    if (!confirmed) return inPlace(notice((t) => t.unfinished.kept));
    // Their choice of language is about to go too.
    const { done } = language().forget;
    return replyTo(await forget(app, visitor), () => inPlace(notice(() => done)));
  },
} satisfies Partial<Presses>;
