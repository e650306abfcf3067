import { remembered } from "../settings/remembered";

export const muted = remembered("muted", false);

/** A struck note: its pitch, start and length in seconds, loudness, and the pitch it slides to. */
type Note = [hertz: number, start: number, length: number, gain: number, slideTo?: number];

const tune = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((hertz, index) => [hertz, index * gap, length, 0.12]);

const SOUNDS = {
  plan: [[660, 0, 0.04, 0.05]],
  refuse: [[170, 0, 0.09, 0.14]],
  step: [[420, 0, 0.07, 0.16, 260]],
  wall: [
    [150, 0, 0.28, 0.5, 45],
    [620, 0, 0.05, 0.2, 180],
  ],
  turn: tune([587, 880], 0.08, 0.16),
  tick: [[1175, 0, 0.06, 0.14]],
  coin: tune([1319, 1760], 0.07, 0.3),
  win: tune([523, 659, 784, 1047], 0.09, 0.3),
  end: tune([392, 294], 0.14, 0.3),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let sound start only from a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (muted.value) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function play(sound: Sound, delayMs = 0): void {
  // Notes given to a suspended context would all sound at once when it woke.
  if (muted.peek() || audio?.state !== "running") return;
  for (const [hertz, start, length, gain, slideTo = hertz] of SOUNDS[sound] as Note[]) {
    const from = audio.currentTime + delayMs / 1000 + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain });
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(slideTo, from + length);
    volume.gain.setValueAtTime(gain, from).exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
