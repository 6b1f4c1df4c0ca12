/** Sound, vibration and keeping the screen on. Frames and notebooks have none of these. */

import type { Translator } from "../../components/translator";
import { preferences, type Choices } from "../../table/preferences";
import type { GameState } from "../../runtime/generated";
import { readState, type Model } from "../../runtime/channel";

/* eslint-disable browsers/too-new -- Vibration and the wake lock are looked for before use. */

/** After this long without a move, the screen may turn off. */
const IDLE_MS = 10 * 60_000;
const VOLUME = 0.07;

type Moment = "roll" | "write" | "cheer";
/** Each tone's pitch, start and length, in hertz and seconds. */
const TONES: Record<Moment, [number, number, number][]> = {
  roll: [310, 440, 260, 390, 230].map((pitch, die) => [pitch, 0.045 * die, 0.03]),
  write: [[660, 0, 0.09]],
  cheer: [523, 659, 784, 1047].map((pitch, step) => [pitch, 0.09 * step, 0.22]),
};
const BUZZES: Record<Moment, number[]> = { roll: [15], write: [8], cheer: [30, 60, 30, 60, 60] };

function momentOf(before: GameState, now: GameState): Moment | null {
  if (now.revision !== before.revision + 1 || now.move_count !== before.move_count + 1) return null;
  return now.five_alike || now.seat === null ? "cheer" : now.thrown.length ? "roll" : "write";
}

/** The settings that this device has a use for, with their labels. */
export function deviceSettings({ t }: Translator): [keyof Choices, string][] {
  const settings: [keyof Choices, string][] = [["sound", t("Sound")]];
  if ("vibrate" in navigator) settings.push(["vibration", t("Vibration")]);
  if ("wakeLock" in navigator) settings.push(["awake", t("Keep the screen on in a game")]);
  return settings;
}

export function takeDevice(model: Model): void {
  const screen = new ScreenWakeLock();
  let before = readState(model);
  let audio: AudioContext | undefined;
  const follow = () => {
    const [now, { sound, vibration, awake }] = [readState(model), preferences.state];
    const moment = now.kind === "game" && before.kind === "game" && momentOf(before, now);
    before = now;
    screen.keepOn(awake && now.kind === "game" && now.game_length > 0 && now.seat !== null);
    // Browsers refuse sound and vibration until the page has been tapped.
    if (!moment || !hasBeenTapped) return;
    if (sound) play((audio ??= new AudioContext()), moment);
    if (vibration && "vibrate" in navigator) navigator.vibrate(BUZZES[moment]);
  };
  let hasBeenTapped = false;
  for (const name of ["click", "keydown"]) {
    const onTap = () => {
      hasBeenTapped = true;
      if (preferences.state.sound) void (audio ??= new AudioContext()).resume();
    };
    addEventListener(name, onTap, { capture: true });
  }
  model.on("change:_state", follow);
  preferences.subscribe(follow);
  document.addEventListener("visibilitychange", follow);
  follow();
}

function play(audio: AudioContext, moment: Moment): void {
  for (const [frequency, delay, length] of TONES[moment]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(1e-3, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

class ScreenWakeLock {
  private lock: Promise<WakeLockSentinel | null> | null = null;
  private idle: number | undefined;

  keepOn(isWanted: boolean): void {
    clearTimeout(this.idle);
    // The browser drops a hidden page's lock, so forget it and ask again when the page shows.
    if (isWanted && !document.hidden && "wakeLock" in navigator) {
      this.lock ??= navigator.wakeLock.request("screen").catch(() => null);
      this.idle = setTimeout(() => this.keepOn(false), IDLE_MS);
    } else {
      void this.lock?.then((lock) => lock?.release());
      this.lock = null;
    }
  }
}
