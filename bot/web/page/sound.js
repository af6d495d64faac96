/* What is heard and felt. The sounds are made here, from noise and sine waves. */
import { on, recall, remember, state } from "./state.js";

const { isInTelegram, tell } = window.opening;

let isOn = recall("sound") !== false;

/** @type {AudioContext | null} A browser allows none before the first touch. */
let audio = null;

/**
 * Plays a source that dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source, or its filter.
 * @param {{at: number, lasts: number, volume: number}} envelope In seconds from now.
 */
function strike(source, output, { at, lasts, volume }) {
  const { context } = source;
  const start = context.currentTime + at;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.002);
  gain.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  output.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

/** @type {(frequency: number, at: number, lasts: number, volume: number) => void} */
function tone(frequency, at, lasts, volume) {
  if (!audio) return;
  const source = new OscillatorNode(audio, { frequency });
  strike(source, source, { at, lasts, volume });
}

/** @type {typeof tone} */
function noise(frequency, at, lasts, volume) {
  if (!audio) return;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * lasts), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 1.5 });
  strike(source, source.connect(filter), { at, lasts, volume });
}

/** A tile against its neighbour, and on the table. */
function clack(at = 0, volume = 0.5) {
  noise(2200 + 600 * Math.random(), at, 0.05, volume);
  tone(240, at, 0.08, volume / 2);
}

/** Knuckles on wood. */
function knock(at = 0, volume = 0.4) {
  noise(520, at, 0.06, volume);
  tone(170, at, 0.12, volume);
}

/** @type {(frequencies: number[], gap: number, at?: number) => void} */
const chime = (frequencies, gap, at = 0) =>
  frequencies.forEach((frequency, index) => tone(frequency, at + index * gap, 0.5, 0.1));

/** @type {(moments: number[], play: (at: number) => void) => void} */
const repeat = (moments, play) => moments.forEach((at) => play(at));

/** @type {Record<Cue, {play: () => void, feel?: "light" | "medium" | "heavy" | "soft"}>} */
const CUES = {
  tile: { play: () => clack(), feel: "light" },
  lift: { play: () => noise(3000, 0, 0.03, 0.15), feel: "soft" },
  pass: { play: () => repeat([0, 0.15], knock) },
  draw: { play: () => noise(1200, 0, 0.18, 0.15) },
  deal: { play: () => repeat([0, 0.06, 0.15, 0.2, 0.29, 0.36, 0.45], (at) => clack(at, 0.18)) },
  turn: { play: () => chime([659, 880], 0.11, 0.5), feel: "medium" },
  refusal: { play: () => tone(196, 0, 0.16, 0.15), feel: "soft" },
  points: { play: () => chime([1047, 1319], 0.07, 0.45) },
  win: { play: () => chime([523, 659, 784, 1047], 0.12), feel: "heavy" },
  end: { play: () => chime([523, 392], 0.18) },
  slam: {
    play() {
      knock(0, 0.6);
      repeat([0, 0.09, 0.14, 0.22], (at) => clack(at, at ? 0.2 : 0.5));
    },
    feel: "heavy",
  },
  laugh: { play: () => repeat([0, 0.1, 0.2, 0.3], (at) => tone(620 - 400 * at, at, 0.1, 0.15)) },
  clap: { play: () => repeat([0, 0.13, 0.24, 0.38, 0.5], (at) => noise(1400, at, 0.08, 0.5)) },
  wow: { play: () => chime([392, 523, 784], 0.06) },
};

const BUZZ_MS = { soft: 5, light: 10, medium: 25, heavy: 50 };

/** @param {Cue} cue */
function perform(cue) {
  const { play, feel } = CUES[cue];
  if (!isOn || state.isHidden) return;
  if (audio?.state === "running") play();
  if (feel && isInTelegram)
    tell("web_app_trigger_haptic_feedback", { type: "impact", impact_style: feel });
  else if (feel && audio) navigator.vibrate?.(BUZZ_MS[feel]);
}

function unlock() {
  if (!isOn || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

export const isSoundOn = () => isOn;

/** Returns whether it is now on. */
export function switchSound() {
  isOn = !isOn;
  remember("sound", isOn);
  unlock();
  perform("tile");
  return isOn;
}

on("cue", perform);
for (const name of ["pointerup", "keydown"]) document.addEventListener(name, unlock);
