// Plays the samples that Python renders. Browsers allow sound only after a gesture.

const RATE = 44100;
const LEAD_SECONDS = 0.015;

export class Speaker {
  /** @type {{context: AudioContext, volume: GainNode} | undefined} */
  #device;
  /** @type {Map<number, {ends: number, sources: Set<AudioBufferSourceNode>}>} */
  #voices = new Map();

  constructor() {
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#device?.context.suspend();
      else this.#device?.context.resume();
    });
  }

  #wake() {
    if (!this.#device) {
      const context = new AudioContext({ sampleRate: RATE });
      this.#device = { context, volume: new GainNode(context) };
      this.#device.volume.connect(context.destination);
    }
    if (this.#device.context.state !== "running") this.#device.context.resume();
  }

  /**
   * Set the volume, and return whether anything can be heard.
   * @param {number} gain
   */
  audible(gain) {
    if (!this.#device) return false;
    this.#device.volume.gain.value = gain;
    return gain > 0 && this.#device.context.state === "running";
  }

  /**
   * Play samples straight after those already queued for a voice.
   * @param {number} number
   * @param {PythonBytes} samples Floats: all of the left channel, then all of the right.
   */
  queue(number, samples) {
    if (!this.#device) return;
    const { context, volume } = this.#device;
    const voice = this.#voices.get(number) ?? { ends: 0, sources: new Set() };
    const source = new AudioBufferSourceNode(context, { buffer: audioBuffer(samples) });
    const start = this.queued(number)
      ? voice.ends
      : Math.round((context.currentTime + LEAD_SECONDS) * RATE) / RATE;
    source.connect(volume);
    source.start(start);
    source.onended = () => {
      voice.sources.delete(source);
      if (!voice.sources.size && this.#voices.get(number) === voice) this.#voices.delete(number);
    };
    voice.ends = start + (source.buffer?.duration ?? 0);
    voice.sources.add(source);
    this.#voices.set(number, voice);
  }

  /**
   * The seconds that a voice has still to play.
   * @param {number} number
   */
  queued(number) {
    return Math.max(
      (this.#voices.get(number)?.ends ?? 0) - (this.#device?.context.currentTime ?? 0),
      0,
    );
  }

  /** @param {number} number */
  stop(number) {
    for (const source of this.#voices.get(number)?.sources ?? []) source.stop();
    this.#voices.delete(number);
  }
}

/** @param {PythonBytes} samples */
function audioBuffer(samples) {
  const floats = samples.getBuffer("f32");
  const length = floats.data.length / 2;
  const buffer = new AudioBuffer({
    numberOfChannels: 2,
    length: Math.max(length, 1),
    sampleRate: RATE,
  });
  buffer.getChannelData(0).set(floats.data.subarray(0, length));
  buffer.getChannelData(1).set(floats.data.subarray(length));
  floats.release();
  return buffer;
}
