export type Sound = 'move' | 'capture' | 'check' | 'offer' | 'end';

/** When it starts (s), its pitch (Hz) and how long it rings (s). */
type Tone = [number, number, number];

const SOUNDS: Record<Sound, { knocks: number[]; tones: Tone[] }> = {
  move: { knocks: [0], tones: [[0, 190, 0.07]] },
  capture: { knocks: [0, 0.045], tones: [[0.045, 140, 0.1]] },
  check: { knocks: [0], tones: [[0.02, 880, 0.18]] },
  offer: {
    knocks: [],
    tones: [
      [0, 660, 0.15],
      [0.12, 880, 0.25],
    ],
  },
  end: {
    knocks: [0],
    tones: [
      [0.05, 523, 0.5],
      [0.17, 659, 0.5],
      [0.29, 784, 0.7],
    ],
  },
};

let audio: AudioContext | undefined;

function fadingOut(context: AudioContext, start: number, length: number, volume: number): GainNode {
  const gain = new GainNode(context);
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(context.destination);
  return gain;
}

/** Wood on wood is a burst of noise with most of its treble gone. */
function knock(context: AudioContext, start: number): void {
  const length = 0.05;
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: 1100, Q: 1.2 }))
    .connect(fadingOut(context, start, length, 0.9));
  noise.start(start);
}

export function playSound(sound: Sound): void {
  // Browsers allow no sound before the person has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const delay of SOUNDS[sound].knocks) knock(audio, audio.currentTime + delay);
  for (const [delay, frequency, length] of SOUNDS[sound].tones) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(fadingOut(audio, start, length, 0.16));
    tone.start(start);
    tone.stop(start + length);
  }
}
