export type Sound =
  | "cannon"
  | "ballista"
  | "catapult"
  | "bounce"
  | "hit"
  | "topple"
  | "step"
  | "dice"
  | "clash"
  | "card"
  | "capture"
  | "fanfare";

/** Times are in seconds and pitches in hertz; for noise the pitch is the centre of its band. */
interface Note {
  wave: OscillatorType | "noise";
  start: number;
  length: number;
  pitch: number;
  endPitch: number;
  volume: number;
}

function note(
  wave: Note["wave"],
  start: number,
  length: number,
  volume: number,
  pitch: number,
  endPitch = pitch,
): Note {
  return { wave, start, length, volume, pitch, endPitch };
}

function clack(start: number, pitch: number, volume: number): Note[] {
  return [note("triangle", start, 0.06, volume, pitch, pitch * 0.7), note("noise", start, 0.035, volume, pitch * 3)];
}

function rattle(starts: number[], pitch: number): Note[] {
  return starts.flatMap((start, index) => clack(start, pitch * (index % 2 ? 1.25 : 1), 0.5 * 0.8 ** index));
}

function tune(pitches: number[], beat: number): Note[] {
  return pitches.map((pitch, index) =>
    note("triangle", index * beat, beat * (index === pitches.length - 1 ? 6 : 2), 0.45, pitch)
  );
}

const SCORES: Record<Sound, Note[]> = {
  cannon: [...clack(0, 700, 0.4), note("sine", 0, 0.25, 0.9, 300, 70), note("noise", 0, 0.2, 0.6, 900, 250)],
  ballista: [
    note("sawtooth", 0, 0.22, 0.18, 260, 170),
    note("triangle", 0, 0.35, 0.5, 390, 250),
    note("noise", 0.02, 0.18, 0.3, 3000, 1400),
  ],
  catapult: [note("noise", 0, 0.25, 0.5, 400, 1600), ...clack(0.07, 220, 0.8), note("sine", 0.07, 0.3, 0.3, 180, 420)],
  bounce: [note("sine", 0, 0.09, 0.45, 420, 240)],
  hit: [...clack(0, 620, 0.7), note("sine", 0, 0.14, 0.5, 240, 120)],
  topple: rattle([0, 0.13, 0.22, 0.28, 0.32], 480),
  step: clack(0, 300, 0.25),
  dice: rattle([0, 0.06, 0.13, 0.22, 0.33, 0.46], 950),
  clash: [...clack(0, 900, 0.4), ...[1480, 2210, 3130].map((pitch) => note("sine", 0, 0.3, 0.15, pitch))],
  card: [note("noise", 0, 0.12, 0.3, 1800, 4500), ...tune([1047, 1319, 1760], 0.06)],
  capture: tune([587, 494, 392], 0.1),
  fanfare: tune([392, 523, 659, 784, 659, 784, 1047], 0.14),
};

const MASTER_VOLUME = 0.3;
let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return buffer;
}

function play(audio: AudioContext, { wave, start, length, pitch, endPitch, volume }: Note): void {
  const from = audio.currentTime + start;
  const until = from + length;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume * MASTER_VOLUME, from + 0.005)
    .exponentialRampToValueAtTime(0.001, until);
  const source = wave === "noise"
    ? new AudioBufferSourceNode(audio, { buffer: hiss ??= whiteNoise(audio) })
    : new OscillatorNode(audio, { type: wave });
  const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (voice !== source) source.connect(voice);
  voice.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(endPitch, until);
  voice.connect(envelope).connect(audio.destination);
  source.onended = () => envelope.disconnect();
  source.start(from);
  source.stop(until);
}

const LATEST_START_MS = 250;

export function playSound(sound: Sound): void {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  const audio = context ??= new AudioContext();
  const perform = () => SCORES[sound].forEach((part) => play(audio, part));
  if (audio.state === "running") return perform();
  const asked = performance.now();
  audio.resume().then(() => {
    // Sounds asked for while audio was blocked would otherwise all burst out when it is allowed.
    if (performance.now() - asked < LATEST_START_MS) perform();
  }).catch(() => {});
}
