// Short synthesised sounds. While muted there is no audio context at work, so the player's music is left alone.
import { preferences } from './storage.ts';

/** Semitones of a major pentatonic scale, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const C5 = 523.25;

let context: AudioContext | undefined;

/** Making the context takes several frames, so it is done before there is anything to play. */
export function prepareSound(): void {
  if (!preferences.sound.get()) return;
  // Safari otherwise stops other audio, and ignores the silent switch.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'ambient' });
  context = new AudioContext();
}

function audio(): AudioContext | undefined {
  // Browsers allow sound only after the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  if (context?.state === 'suspended') void context.resume();
  return context;
}

interface Tone {
  readonly hertz: number;
  readonly endHertz?: number;
  readonly seconds: number;
  readonly delayMs?: number;
}

/** One voice plays them all, each until the next begins. A voice for each would hold up the cards of a long finish. */
function play(volume: number, tones: readonly Tone[]): void {
  const output = tones.length > 0 && audio();
  if (!output) return;
  const oscillator = new OscillatorNode(output, { type: 'triangle' });
  const envelope = new GainNode(output, { gain: 0 });
  const now = output.currentTime;
  let end = now;
  for (const { hertz, endHertz, seconds, delayMs = 0 } of tones) {
    const start = now + delayMs / 1000;
    end = start + seconds;
    oscillator.frequency.setValueAtTime(hertz, start);
    if (endHertz) oscillator.frequency.exponentialRampToValueAtTime(endHertz, end);
    envelope.gain.setTargetAtTime(volume, start, 0.001).setTargetAtTime(0, start + 0.004, seconds / 5);
  }
  oscillator.connect(envelope).connect(output.destination);
  oscillator.start(now);
  oscillator.stop(end);
}

function note(step: number, seconds: number, delayMs: number): Tone {
  const hertz = C5 * 2 ** (Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0) / 12);
  return { hertz, seconds, delayMs };
}

const FANFARE = [0, 2, 3, 5, 7, 8, 10].map((step, order) => note(step, order < 6 ? 0.3 : 1.1, order * 95));

export const sounds = {
  move: (): void => play(0.2, [{ hertz: 420, endHertz: 110, seconds: 0.07 }]),
  undo: (): void => play(0.14, [{ hertz: 160, endHertz: 380, seconds: 0.07 }]),
  refuse: (): void => play(0.2, [{ hertz: 150, endHertz: 105, seconds: 0.16 }]),
  /** A note for each card as it lands, rising. */
  home(landingMs: readonly number[]): void {
    const rise = Math.min(1, 10 / landingMs.length);
    const notes = landingMs.map((ms, order) => note(Math.floor(order * rise), 0.18, ms - 80));
    play(0.07, notes);
  },
  win: (): void => play(0.07, FANFARE),
};

export function setSound(isOn: boolean): void {
  preferences.sound.set(isOn);
  void context?.close();
  context = undefined;
  prepareSound();
  sounds.move();
}
