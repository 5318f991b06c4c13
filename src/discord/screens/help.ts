import { resume } from '../../app/play/dealing.ts';
import { startLesson } from '../../app/study/lessons.ts';
import { VARIANT_RULES, VARIANTS, type Variant } from '../../engine/rules.ts';
import { DEFAULT_LOOK } from '../../render/look.ts';
import { RULES_SCENE } from '../../render/rules-picture.ts';
import { drawTable } from '../../render/table.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { customId } from '../custom-id.ts';
import { button, heading, inPlace, menu, notice, picture, row, screen, text } from '../parts.ts';
import type { MessageReply, Presses } from '../reply.ts';
import { tableReply } from './table.ts';
import { howToPlayButton } from './table-controls.ts';

const PAGES = ['rules', 'controls', 'scoring', 'more', 'games'] as const;

function describe({ help, games }: Catalogue, variant: Variant): string {
  const { columns, cellChoices, dealtCells, build, emptyColumn } = VARIANT_RULES[variant];
  const dealt = dealtCells.length > 0 ? [help.dealtCells(dealtCells.length)] : [];
  const layout = help.layout(games[variant], columns, cellChoices.map(String));
  return ['-', layout, ...dealt, help.build[build], help.emptyColumn[emptyColumn]].join(' ');
}

export function helpReply(asked = 0): MessageReply {
  const page = PAGES[asked] ?? PAGES[0];
  const index = PAGES.indexOf(page);
  const next = PAGES[index + 1];
  return {
    kind: 'private',
    draw({ t, takesFiles }) {
      const { titles, pages } = t.help;
      const topics = PAGES.map((topic, at) => ({ label: titles[topic], value: String(at), default: topic === page }));
      return screen(
        text(heading(titles[page])),
        page === 'rules' && takesFiles && picture(drawTable(RULES_SCENE, DEFAULT_LOOK), t.help.rulesAlt),
        text(pages[page], ...(page === 'games' ? VARIANTS.map((variant) => describe(t, variant)) : [])),
        menu(customId('help', {}), t.help.topic, topics),
        row(
          next && button(t.help.next(titles[next]), customId('help', { page: index + 1 })),
          page === 'rules' ? howToPlayButton(t) : button(t.buttons.play, customId('play', {}), 'main'),
        ),
      );
    },
  };
}

export const helpPresses = {
  // The first lesson is a new message, which leaves the game's own table as it is.
  lesson: async (request, { lesson }) =>
    tableReply(request, await startLesson(request.app, request.visitor, lesson), lesson ? 'here' : 'private'),
  async leaveLessons(request) {
    const table = tableReply(request, await resume(request.app, request.visitor), 'dealt');
    return table.kind === 'public' ? { ...inPlace(notice((t) => t.lessons.left)), next: table } : table;
  },
  openHelp: () => helpReply(),
  help: (_, { page }, chosen) => inPlace(helpReply(page ?? Number(chosen))),
} satisfies Partial<Presses>;
