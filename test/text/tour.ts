// Runs the real commands and presses on an app in memory, and keeps each answer undrawn so that any language can draw it.
import { vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { PRESSES } from '../../src/discord/screens/presses.ts';
import * as refusals from '../../src/discord/screens/refusals.ts';
import { english } from '../../src/text/en/index.ts';
import { ADA, BEN, openApp, unlimited } from '../support/app.ts';

/** Their names hold no Latin letter, so that none is taken for English. */
export const HOST = { ...ADA, name: 'Αλεξάνδρα Παπαδοπούλου', moderates: true };
export const GUEST = { ...BEN, name: '👍🏽'.repeat(16) };

function optionsFrom(subcommand, values) {
  const given = (name) => values[name] ?? null;
  const getters = ['String', 'Integer', 'Boolean', 'User', 'Role', 'Channel'].map((kind) => [`get${kind}`, given]);
  return { ...Object.fromEntries(getters), getSubcommand: () => subcommand, getMember: () => null };
}

export function startTour() {
  const searches = { replay: () => Buffer.alloc(0) };
  const app = { ...unlimited(openApp({ searches })), liveTable: { url: 'https://example.com', activity: true } };
  const shown = vi.spyOn(refusals, 'replyTo');
  const request = (visitor) => ({ app, visitor, language: () => english, defer() {} });
  const tour = {
    app,
    messages: [],
    modals: [],
    keep(name, reply) {
      if (reply.kind === 'modal') tour.modals.push({ name, modal: reply.modal });
      else tour.messages.push({ name, draw: reply.draw, isTable: Boolean(reply.table) });
      if (reply.next) tour.keep(`after ${name}`, reply.next);
    },
    /** This and `press` give the view that was shown. */
    async command(line, values = {}, visitor = HOST) {
      const [name, subcommand] = line.split(' ');
      const { run } = COMMANDS.find(({ data }) => data.name === name);
      tour.keep(line, await run({ ...request(visitor), options: optionsFrom(subcommand, values) }));
      return shown.mock.lastCall?.[0].value?.view;
    },
    async press(name, fields = {}, input = '', visitor = HOST) {
      tour.keep(name, await PRESSES[name](request(visitor), fields, input));
      return shown.mock.lastCall?.[0].value?.view;
    },
    /** The last view again with each of these changes, for states that are slow to reach and figures at their widest. */
    vary(name, ...changes) {
      const [answer, show] = shown.mock.lastCall;
      if (!answer.ok) throw new Error(`The tour was refused before "${name}": ${answer.refusal.kind}`);
      for (const change of changes) tour.keep(name, show({ ...answer.value.view, ...change }));
    },
    request,
    end: () => shown.mockRestore(),
  };
  return tour;
}

export const idOf = ({ game }) => ({ owner: HOST.id, game: game.id, revision: game.revision });
