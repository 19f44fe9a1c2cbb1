// Plays the samples that the module mixes. src/web/sound.rs says how they are handed over.

// In seconds: how far ahead of the audio clock new samples take over, so that they are in time.
const LEAD = 0.03;
// In seconds: the silence after which the device is let sleep.
const SLEEP_AFTER = 5;

export function soundCalls() {
  let audio, source, sleep;
  // The samples' rate, for as long as a sound may come.
  let rate = null;
  let hasRun = false;

  function wake(seconds) {
    audio.resume().then(() => (hasRun = true));
    clearTimeout(sleep);
    sleep = setTimeout(() => audio.suspend(), 1000 * (seconds + SLEEP_AFTER));
  }

  // A browser lets a page start its sound only from a gesture, and after that at any time.
  function unlock() {
    if (hasRun || rate === null || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext({ sampleRate: rate });
    wake(0);
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(type, unlock);

  return {
    speaker(wanted) {
      rate = wanted;
    },
    nextSample() {
      unlock();
      return audio ? Math.ceil((audio.currentTime + LEAD) * audio.sampleRate) : null;
    },
    play({ at }, bytes) {
      const { sampleRate } = audio;
      source?.stop(at / sampleRate);
      source = undefined;
      if (bytes.length === 0) return;
      const samples = new Float32Array(bytes.slice().buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start(at / sampleRate);
      wake(buffer.duration);
    },
  };
}
