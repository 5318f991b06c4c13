import { changeSettings, readSettings } from '../../app/settings.ts';
import { deal } from '../../engine/deal.ts';
import { ALL_RULES, type RulesChoice, rulesFor, sameRules } from '../../engine/rules.ts';
import type { Settings } from '../../store/player.ts';
import { customId } from '../custom-id.ts';
import { button, menu, row, screen, small, text } from '../parts.ts';
import { UNKNOWN } from '../refusals.ts';
import type { MessageReply, Presses, Request, Screen } from '../reply.ts';
import { rulesName } from '../words.ts';
import { scenePicture, sceneText, showsPictures } from './scene.ts';

const PREVIEW_DEAL = 617;

type Switch = Exclude<keyof Settings, 'rules'>;
type Choice<Name extends Switch> = readonly [value: Settings[Name], label: string];

/** Each setting's two values, and its button's label at each. */
const SWITCHES: { readonly [Name in Switch]: readonly [Choice<Name>, Choice<Name>] } = {
  theme: [
    ['dark', 'Table: dark'],
    ['light', 'Table: light'],
  ],
  layout: [
    ['landscape', 'Shape: landscape'],
    ['portrait', 'Shape: portrait'],
  ],
  deck: [
    ['classic', 'Deck: classic'],
    ['fourColour', 'Deck: four-colour'],
  ],
  textTable: [
    [false, 'Text table: off'],
    [true, 'Text table: on'],
  ],
  autoPlay: [
    [false, 'Auto-play: off'],
    [true, 'Auto-play: on'],
  ],
  private: [
    [false, 'Private: off'],
    [true, 'Private: on'],
  ],
  coach: [
    [false, 'Coach: off'],
    [true, 'Coach: on'],
  ],
};

/** It names the value to set, so that pressing it twice is the same as once. */
function switchButton(settings: Settings, setting: Switch) {
  const [first, second] = SWITCHES[setting];
  const [[value, label], [other]] = first[0] === settings[setting] ? [first, second] : [second, first];
  return button(label, customId('setting', { setting, value: String(other) }), value === true ? 'green' : 'plain');
}

const rulesValue = ({ variant, cells }: RulesChoice): string => `${variant}.${cells}`;

function settingsScreen(request: Request, settings: Settings): Screen {
  const switches = (...names: Switch[]) => row(...names.map((name) => switchButton(settings, name)));
  const preview = { position: deal(PREVIEW_DEAL, rulesFor(settings.rules.variant, settings.rules.cells)) };
  const games = ALL_RULES.map((rules) => ({
    label: `Default game: ${rulesName(rules)}`,
    value: rulesValue(rules),
    default: sameRules(rules, settings.rules),
  }));
  return screen(
    text('### Your settings', small('Press one to change it. Your table follows from your next move.')),
    showsPictures(request, settings) ? scenePicture(preview, settings) : sceneText(preview),
    !request.canAttach && text(small('I may not attach pictures in this channel, so tables here are text.')),
    switches('theme', 'layout'),
    switches('deck', 'textTable'),
    text(small('**Coach** tells you as soon as a game is lost. It marks games as helped, and is off in contests.')),
    switches('coach'),
    text(
      small(
        'For new games: **auto-play** sends home cards you no longer need, and a **private** table is seen only by you.',
      ),
    ),
    switches('autoPlay', 'private'),
    menu(customId('defaultRules', {}), 'Default game', games),
  );
}

export async function settingsReply(request: Request): Promise<MessageReply> {
  return { kind: 'private', screen: settingsScreen(request, await readSettings(request.app, request.visitor)) };
}

async function change(request: Request, changes: Partial<Settings>): Promise<MessageReply> {
  return {
    kind: 'update',
    screen: settingsScreen(request, await changeSettings(request.app, request.visitor, changes)),
  };
}

export const settingsPresses = {
  openSettings: settingsReply,
  setting(request, { setting, value }) {
    const choices = Object.hasOwn(SWITCHES, setting) ? SWITCHES[setting as Switch] : [];
    const choice = choices.find(([known]) => String(known) === value);
    return choice ? change(request, { [setting]: choice[0] }) : UNKNOWN;
  },
  defaultRules(request, _, value) {
    const rules = ALL_RULES.find((known) => rulesValue(known) === value);
    return rules ? change(request, { rules: { variant: rules.variant, cells: rules.cells } }) : UNKNOWN;
  },
} satisfies Partial<Presses>;
