import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { commandProblems, messageProblems, modalProblems } from '../../src/demo/limits.ts';
import { messageBody } from '../../src/discord/transport/message.ts';
import { parseCard } from '../../src/notation/pasted-text.ts';
import { isNotation } from '../../src/notation/standard.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { english } from '../../src/text/en/index.ts';
import { drawnIn, everyScreen } from './every-screen.ts';
import { entriesOf, madeUpLanguage } from './made-up.ts';

const madeUp = madeUpLanguage();

/** The first test to ask pays for it. */
function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

const screens = once(() => everyScreen([...LANGUAGES, madeUp.t]));

const WORDED_FIELDS = ['content', 'label', 'placeholder', 'description', 'title'];

function wordsIn(payload) {
  return Object.entries(payload).flatMap(([key, value]) => {
    if (value && typeof value === 'object') return wordsIn(value);
    return WORDED_FIELDS.includes(key) && value ? value : [];
  });
}

async function allThatIsRead(t) {
  const { messages, modals } = await screens();
  return [
    ...drawnIn(t, messages).flatMap(({ components, files }) => [
      ...wordsIn(components),
      ...files.flatMap(({ name, contentType }) => (contentType === 'text/plain' ? name : [])),
    ]),
    ...modals.flatMap(({ modal }) => wordsIn(modal(t))),
  ].join('\n');
}

const madeUpText = once(() => allThatIsRead(madeUp.t));

test.each(LANGUAGES)("every screen in $name is within Discord's limits, and has no gap in its words", async (t) => {
  const { messages, modals } = await screens();
  const problems = [
    ...drawnIn(t, messages).flatMap(({ name, ...screen }) =>
      [
        ...messageProblems(
          messageBody(screen),
          screen.files.map((file) => file.name),
        ),
        ...wordsIn(screen.components).filter((words) => /undefined|NaN|\[object|false/.test(words)),
      ].map((problem) => `${name}: ${problem}`),
    ),
    ...modals.flatMap(({ modal }) => modalProblems(modal(t))),
  ];
  expect(problems).toEqual([]);
});

/** Discord's command picker shows the first three, and the live table's page the rest. */
const SHOWN_ELSEWHERE =
  /^(?:commands|options|choices)\.|^live\.(?:page|daily|watch|noRoom|withheld)|^(?:lessons|puzzles)\.live\./;

test('those screens use every entry of the catalogue', async () => {
  const text = await madeUpText();
  const unused = [...madeUp.signs].filter(([, sign]) => !text.includes(sign)).map(([path]) => path);
  expect(unused.filter((path) => !SHOWN_ELSEWHERE.test(path))).toEqual([]);
});

test("in a made-up language, nothing is left but notation, names and Freecell Solver's form", async () => {
  const words = new Set((await madeUpText()).match(/[a-z\d]*[a-z][a-z\d]*/gi));
  const isWord = (word) => word.length > 1 && !isNotation(word.toLowerCase()) && parseCard(word) === undefined;
  const names = LANGUAGES.flatMap(({ name }) => name.match(/[a-z]+/gi));
  expect([...words].filter((word) => isWord(word) && !names.includes(word)).sort()).toEqual([
    'Foundations',
    'Freecells',
    'UTC',
  ]);
});

test.each(LANGUAGES.slice(1))('each entry in $name keeps the figures, cards and commands of the English', async (t) => {
  await madeUpText();
  const translated = new Map(entriesOf(t));
  const lost = entriesOf(english).flatMap(([path, entry]) => {
    // Facts of the kinds that the screens gave it, each unlike any other.
    const facts = (madeUp.given.get(path) ?? []).map((fact, at) =>
      Array.isArray(fact) ? [`7${at}1`, `7${at}2`] : fact.constructor(`7${at}7`),
    );
    const [original, translation] = [entry, translated.get(path)].map((words) =>
      typeof words === 'string' ? words : words(...facts),
    );
    const kept = original.match(/\d\d+|\w+[♣♦♥♠]|`[^`♠ ]+`|\/freecell(?:-admin)?(?: [a-z]+)?/g) ?? [];
    const isBalanced = [/\*\*/g, /`/g].every((mark) => (translation.match(mark) ?? []).length % 2 === 0);
    return [...kept.filter((fact) => !translation.includes(fact)), ...(isBalanced ? [] : ['a closing mark'])].map(
      (fact) => `${path}: ${fact}`,
    );
  });
  expect(lost).toEqual([]);
});

const partsOf = (command) => [command, ...(command.options ?? []).flatMap(partsOf)];

test("the commands are within Discord's limits, and only their descriptions and choices are translated", () => {
  const commands = COMMANDS.map(({ data }) => JSON.parse(JSON.stringify(data)));
  expect(commandProblems(commands)).toEqual([]);

  const parts = commands.flatMap(partsOf);
  expect(parts.filter((part) => part.name_localizations)).toEqual([]);
  const choices = parts.flatMap((part) => part.choices ?? []);
  for (const t of LANGUAGES) {
    for (const locale of t.locales) {
      const inLocale = (item, field) => (t === english ? item[field] : item[`${field}_localizations`]?.[locale]);
      expect(new Set(parts.map((part) => inLocale(part, 'description')))).toEqual(
        new Set([...Object.values(t.commands), ...Object.values(t.options)]),
      );
      expect(choices.map((choice) => inLocale(choice, 'name'))).toEqual(
        expect.arrayContaining(Object.values(t.choices)),
      );
    }
  }
});
