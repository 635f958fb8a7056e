import { sound } from './preferences.ts';

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.12;

let audio: AudioContext | undefined;

/** Browsers refuse sound until the page has been touched. */
export function chime(): void {
  if (sound.value === 'off' || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
