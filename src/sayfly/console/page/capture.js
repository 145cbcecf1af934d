// On the audio thread: the microphone, as blocks of 16-bit samples.

const BLOCK_S = 0.05;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    size = Math.round(BLOCK_S * sampleRate);
    block = new Int16Array(this.size);
    filled = 0;

    process([[samples]]) {
      for (const sample of samples ?? []) {
        this.block[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
        if (this.filled < this.size) continue;
        this.port.postMessage(this.block.buffer, [this.block.buffer]);
        [this.block, this.filled] = [new Int16Array(this.size), 0];
      }
      return true;
    }
  },
);
