import { settings } from '../accounts/login.ts';
import { type Note, type Tune, TUNES } from './tunes.ts';

const FULL_GAIN = 0.3;
const SILENT_GAIN = 0.0001;
const ATTACK_SECONDS = 0.006;
const LONGEST_WAIT_MS = 60;

let context: AudioContext | undefined;
let notesSounding = 0;

function strike(audio: AudioContext, note: Note, delaySeconds: number, volume: number): void {
  const start = audio.currentTime + delaySeconds + (note.start ?? 0);
  const end = start + note.length;
  const oscillator = new OscillatorNode(audio, { type: note.wave ?? 'sine' });
  oscillator.frequency.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.endHertz ?? note.hertz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(FULL_GAIN * volume * (note.loudness ?? 1), start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT_GAIN, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.addEventListener('ended', () => {
    envelope.disconnect();
    // A running context keeps the sound card, and a thread, awake.
    if (--notesSounding === 0) void audio.suspend();
  });
  notesSounding++;
  oscillator.start(start);
  oscillator.stop(end);
}

export function playTune(tune: Tune, delayMs = 0): void {
  const { isMuted, volume } = settings();
  if (isMuted || volume === 0 || tune.length === 0) return;
  const play = (): void => {
    context ??= new AudioContext();
    void context.resume();
    // Squared, because the ear hears ratios.
    for (const note of tune) strike(context, note, delayMs / 1000, volume ** 2);
  };
  // Waking the sound card takes a while, so the picture goes first.
  requestIdleCallback(play, { timeout: LONGEST_WAIT_MS });
}

export const playSound = (name: keyof typeof TUNES): void => playTune(TUNES[name]);
