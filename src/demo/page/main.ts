import { type Outcome, type PageAction, PLACES, PLAYERS } from '../page-contract.ts';
import { Channel } from './channel.ts';
import { startComposer } from './composer.ts';
import { byId, element } from './dom.ts';
import { openModal } from './modal.ts';

type Choice = { id: string; name: string };

const VIEWS = [
  { id: 'desktop', name: 'Desktop' },
  { id: 'phone', name: 'Phone' },
] as const;

// The switches live in the address, so that a reload keeps them and two tabs can be two players.
const settings = new URLSearchParams(location.search);
const place = addSwitch('place', PLACES, changeSeat);
const player = addSwitch('player', PLAYERS, changeSeat);
const view = addSwitch('view', VIEWS, changeView);
let channel = openChannel();
let actionsInHand = 0;
changeView();
startComposer(run);

/** Fills a fieldset with radio buttons, and returns a way to read the choice. */
function addSwitch<Choices extends readonly [Choice, ...Choice[]]>(
  name: string,
  choices: Choices,
  changed: () => void,
): () => Choices[number] {
  const chosen = () => choices.find(({ id }) => id === settings.get(name)) ?? choices[0];
  for (const choice of choices) {
    const radio = element('input', { type: 'radio', name, checked: choice === chosen() });
    radio.onchange = () => {
      settings.set(name, choice.id);
      history.replaceState(null, '', `?${settings}`);
      changed();
    };
    byId(name).append(element('label', {}, radio, choice.name));
  }
  return chosen;
}

function openChannel(): Channel {
  byId('channel-name').textContent = place().isServer ? '# general' : '@ FreeCell';
  byId('channel-topic').textContent = `${place().name}, as ${player().name}`;
  return new Channel({ player: player().id, place: place().id }, run);
}

function changeSeat(): void {
  channel.close();
  channel = openChannel();
}

function changeView(): void {
  document.body.className = view().id;
  channel.scrollToEnd();
}

async function run(action: PageAction): Promise<void> {
  const origin = channel;
  if (action.kind === 'command') origin.scrollToEnd();
  countActions(+1);
  try {
    const address = `/actions?${new URLSearchParams(origin.seat)}`;
    const response = await fetch(address, { method: 'POST', body: JSON.stringify(action) });
    const { message, modal, error }: Outcome = await response.json();
    if (error) throw new Error(error);
    if (message) await origin.show(message);
    // A new message, as opposed to an edit, may have landed below the fold.
    if (message?.version === 1 && origin === channel) origin.scrollToEnd();
    if (modal && origin === channel) openModal(modal, run);
  } finally {
    countActions(-1);
  }
}

function countActions(change: number): void {
  actionsInHand += change;
  byId('messages').ariaBusy = String(actionsInHand > 0);
}
