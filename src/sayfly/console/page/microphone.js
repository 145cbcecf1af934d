// The browser's microphone. Its audio goes to Sayfly's own listener and nowhere else.

const QUIET_DB = -60;
const PROBLEMS = {
  NotAllowedError: "The browser does not allow this page the microphone. Allow it in the site's settings.",
  NotFoundError: "This device has no microphone.",
  NotReadableError: "Another program has the microphone.",
};

/** Rejects with a sentence for the user. `onEnd` is called if the audio is cut off. */
export async function openMicrophone(onBlock, onEnd) {
  if (!isSecureContext) throw new Error("A browser gives its microphone only to localhost or over TLS. Set console.certificate.");
  const context = new AudioContext();
  let stream = null;
  const close = () => {
    context.onstatechange = null;
    stream?.getTracks().forEach((track) => track.stop());
    if (context.state !== "closed") context.close();
  };
  try {
    // The recogniser was trained on rotors, and not on what a noise filter leaves of them.
    const audio = { channelCount: 1, noiseSuppression: false, echoCancellation: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio });
    await context.audioWorklet.addModule("capture.js");
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    capture.port.onmessage = ({ data }) => context.state === "running" && onBlock(data);
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    await context.resume();
  } catch (error) {
    close();
    throw new Error(PROBLEMS[error.name] ?? `The microphone does not open: ${error.message}`);
  }
  const [track] = stream.getTracks();
  track.onended = track.onmute = onEnd;
  context.onstatechange = () => context.state !== "running" && onEnd();
  return { rate: Math.round(context.sampleRate), close };
}

/** From 0 to 1. */
export function levelOf(block) {
  const samples = new Int16Array(block);
  const power = samples.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / samples.length;
  return 1 - (10 * Math.log10(power + 1e-12)) / QUIET_DB;
}
