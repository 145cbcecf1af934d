// The connection to the console. Nothing is ever queued here: what cannot go now never goes.

const RETRY_MS = 700;
const PATIENCE_MS = 4000;
const MAX_BUFFERED = 400_000;

function keptToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  try {
    if (!given) return sessionStorage.getItem("sayfly-token") ?? "";
    sessionStorage.setItem("sayfly-token", given);
    history.replaceState(null, "", location.pathname);
  } catch {
    // With storage turned off, the token stays in the address.
  }
  return given ?? "";
}

export class Link {
  /** The last tick of the drone's that this page has seen. Every order carries it. */
  tick = 0;
  silenceMs = PATIENCE_MS;
  #socket = null;
  #token = keptToken();
  #heardAt = 0;
  #isUp = false;

  /** `onLoss` is given "lost", "token", or the server's own words. */
  constructor(onFrame, onLoss) {
    this.onFrame = onFrame;
    this.onLoss = onLoss;
    setInterval(() => this.#socket && this.#isSilent() && this.#lose("lost"), 100);
    addEventListener("hashchange", () => (this.#token = keptToken()));
    this.#connect();
  }

  get isUp() {
    return this.#isUp && !this.#isSilent() && this.#socket.readyState === WebSocket.OPEN;
  }

  useToken(token) {
    location.replace(`#token=${encodeURIComponent(token.trim())}`);
  }

  /** Whether it went. */
  send(message) {
    if (!this.isUp || this.#socket.bufferedAmount > MAX_BUFFERED) return false;
    const isAudio = message instanceof ArrayBuffer;
    this.#socket.send(isAudio ? message : JSON.stringify({ ...message, tick: this.tick }));
    return true;
  }

  /** By two ways at once, and tried even when the link seems lost. Whether it arrived. */
  async stop() {
    const press = Math.random().toString(36).slice(2);
    this.send({ type: "stop", press });
    return (await this.#post(`stop?press=${press}`))?.ok ?? false;
  }

  #isSilent() {
    return performance.now() - this.#heardAt > (this.#isUp ? this.silenceMs : PATIENCE_MS);
  }

  #post(path) {
    const headers = { Authorization: `Bearer ${encodeURIComponent(this.#token)}` };
    const signal = AbortSignal.timeout(Math.max(PATIENCE_MS, this.silenceMs));
    return fetch(path, { method: "POST", headers, signal, keepalive: true }).catch(() => null);
  }

  async #connect() {
    const answer = await this.#post("knock");
    if (!answer?.ok) {
      const words = answer && answer.status < 500 ? await answer.text().catch(() => "") : "";
      return this.#lose(answer?.status === 401 ? "token" : words || "lost");
    }
    const address = new URL("socket", location.href.replace(/^http/, "ws"));
    const token = this.#token.replace(/[^\w.~-]/g, "");
    const socket = (this.#socket = new WebSocket(address, ["sayfly", `token.${token}`]));
    this.#heardAt = performance.now();
    socket.onclose = () => this.#lose("lost");
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      const isFirst = !this.#isUp;
      [this.#isUp, this.#heardAt, this.tick] = [true, performance.now(), frame.tick];
      socket.send('{"type":"seen"}');
      this.onFrame(frame, isFirst);
    };
  }

  #lose(why) {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    [this.#socket, this.#isUp, this.tick] = [null, false, 0];
    setTimeout(() => this.#connect(), RETRY_MS);
    this.onLoss(why);
  }
}
