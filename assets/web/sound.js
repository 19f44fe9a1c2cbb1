// Plays the samples that the module makes, one tune at a time.

// In seconds: a wave that stops dead clicks.
const FADE = 0.002;

export function soundCalls() {
  let audio, sounding;
  let isWanted = false;
  // A browser allows sound only from a gesture. Where no tune can come, the device is let sleep.
  function wake() {
    if (!isWanted || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    audio.resume();
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(type, wake);
  return {
    speaker(on) {
      isWanted = on;
      if (on) wake();
      else audio?.suspend();
    },
    play({ rate }, bytes) {
      sounding?.gain.setTargetAtTime(0, audio.currentTime, FADE / 4);
      if (bytes.length === 0) return;
      wake();
      if (!audio) return;
      const samples = new Float32Array(bytes.slice().buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      sounding = new GainNode(audio);
      source.connect(sounding).connect(audio.destination);
      source.start();
    },
  };
}
