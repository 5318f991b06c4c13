// Short synthesised sounds. While muted there is no audio context at work, so the player's music is left alone.
import { preferences } from './storage.ts';

/** Semitones of a major pentatonic scale, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const C5 = 523.25;

let context: AudioContext | undefined;

function audio(): AudioContext | undefined {
  // Browsers allow sound only after the player has touched the page.
  if (!preferences.sound.get() || navigator.userActivation?.hasBeenActive === false) return undefined;
  // Safari otherwise stops other audio, and ignores the silent switch.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'ambient' });
  context ??= new AudioContext();
  if (context.state === 'suspended') void context.resume();
  return context;
}

function tone(hertz: number, endHertz: number, seconds: number, volume: number, delayMs = 0): void {
  const output = audio();
  if (!output) return;
  const start = output.currentTime + delayMs / 1000;
  const oscillator = new OscillatorNode(output, { type: 'triangle' });
  const envelope = new GainNode(output, { gain: 0 });
  oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, start + seconds);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(output.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function note(step: number, seconds: number, delayMs: number): void {
  const hertz = C5 * 2 ** (Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0) / 12);
  tone(hertz, hertz, seconds, 0.07, delayMs);
}

export const sounds = {
  move: (): void => tone(420, 110, 0.07, 0.2),
  undo: (): void => tone(160, 380, 0.07, 0.14),
  refuse: (): void => tone(150, 105, 0.16, 0.2),
  /** A note for each card as it lands, rising. */
  home(landingMs: readonly number[]): void {
    const rise = Math.min(1, 10 / landingMs.length);
    for (const [order, ms] of landingMs.entries()) note(Math.floor(order * rise), 0.18, ms - 80);
  },
  win(): void {
    for (const [order, step] of [0, 2, 3, 5, 7, 8, 10].entries()) note(step, order < 6 ? 0.3 : 1.1, order * 95);
  },
};

export function setSound(isOn: boolean): void {
  preferences.sound.set(isOn);
  void context?.close();
  context = undefined;
  sounds.move();
}
