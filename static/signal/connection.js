// One WebRTC connection with one ordered channel. The game's texts travel as strings, our own signals as bytes.
import { parseJson, toBytes, toText } from "./bytes.js";
import { fingerprintOf, withRoute, writeDescription } from "./description.js";

const MAX_BYTES_TO_GUEST = 32 * 1024;
const MAX_BYTES_TO_HOST = 2 * 1024;
export const HOST_LIMITS = { sendLimit: MAX_BYTES_TO_GUEST, receiveLimit: MAX_BYTES_TO_HOST };
export const GUEST_LIMITS = { sendLimit: MAX_BYTES_TO_HOST, receiveLimit: MAX_BYTES_TO_GUEST };
const MAX_SIGNAL_BYTES = 4096;
const MAX_UNSENT_BYTES = 1024 * 1024;
const FLUSH_MS = 2500;
const GATHER_MS = 3000;
const ROUTE_BATCH_MS = 40;

export const fits = (text, limit) => text.length <= limit && toBytes(text).length <= limit;

export class Connection {
  // The owner sets the handlers it needs. They run one at a time and in order, even those that are async.
  onRoutes = () => {};
  onOpen = () => {};
  onSignal = () => {};
  onText = () => {};
  onClose = () => {};

  routes = [];
  remote = null;
  wasOpen = false;
  isClosed = false;

  #peer;
  #channel;
  #sendLimit;
  #queue = Promise.resolve();
  #candidatesAdded = 0;
  #routeTimer;

  constructor(iceServers, { sendLimit, receiveLimit }) {
    this.#sendLimit = sendLimit;
    this.#peer = new RTCPeerConnection({ iceServers });
    this.#channel = this.#peer.createDataChannel("game", { negotiated: true, id: 0 });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onopen = () => {
      this.wasOpen = true;
      this.#inTurn(() => this.onOpen());
    };
    this.#channel.onmessage = ({ data }) => {
      if (typeof data === "string") {
        if (fits(data, receiveLimit)) this.#inTurn(() => this.onText(data));
      } else if (data.byteLength <= MAX_SIGNAL_BYTES) {
        this.#inTurn(() => this.onSignal(parseJson(toText(data)) ?? {}));
      }
    };
    this.#channel.onclose = () => this.#inTurn(() => this.close());
    this.#peer.onconnectionstatechange = () => {
      if (["failed", "closed"].includes(this.#peer.connectionState)) this.#inTurn(() => this.close());
    };
    this.#peer.onicecandidate = ({ candidate }) => {
      const routes = withRoute(this.routes, candidate?.candidate ?? "");
      if (routes === this.routes) return;
      this.routes = routes;
      const delay = routes.length === 1 ? 0 : ROUTE_BATCH_MS; // The first route is often all that is needed.
      this.#routeTimer ??= setTimeout(() => {
        this.#routeTimer = null;
        this.#inTurn(() => this.onRoutes());
      }, delay);
    };
  }

  /** Our side so far, or null until it exists. It only gains routes, so sending it again is always safe. */
  get description() {
    const sdp = this.#peer.localDescription?.sdp;
    return sdp ? writeDescription(sdp, this.routes) : null;
  }

  get fingerprints() {
    return { ours: fingerprintOf(this.#peer.localDescription.sdp), theirs: this.remote.fingerprint };
  }

  /** Whether packets have stopped arriving. It may yet recover. */
  get isInterrupted() {
    return this.#peer.connectionState === "disconnected";
  }

  offer() {
    return this.#inTurn(() => this.#peer.setLocalDescription());
  }

  /** Take the other side's description, or the routes that a repeat of it adds. An offer gets its answer. */
  accept(description) {
    this.remote ??= description;
    return this.#inTurn(async () => {
      if (description.fingerprint !== this.remote.fingerprint) return;
      if (!this.#peer.remoteDescription) {
        await this.#peer.setRemoteDescription({ type: description.type, sdp: description.sdp });
        if (description.type === "offer") await this.#peer.setLocalDescription();
      }
      for (const candidate of description.candidates.slice(this.#candidatesAdded)) {
        this.#candidatesAdded += 1;
        // One route that this browser cannot use must not spoil the others.
        this.#peer.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
      }
    });
  }

  /** Wait for the routes, but not for a STUN server that cannot be reached. */
  gathered() {
    return new Promise((resolve) => {
      const check = () => this.#peer.iceGatheringState === "complete" && resolve();
      this.#peer.onicegatheringstatechange = check;
      setTimeout(resolve, GATHER_MS);
      check();
    });
  }

  sendText(text) {
    if (fits(text, this.#sendLimit)) this.#send(text);
    else console.error(`A message over ${this.#sendLimit} bytes was not sent.`);
  }

  sendSignal(signal) {
    this.#send(toBytes(JSON.stringify(signal)));
  }

  /** Closing the channel first lets what was sent leave. */
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    setTimeout(() => this.#peer.close(), this.#channel.readyState === "open" ? FLUSH_MS : 0);
    this.#channel.close();
    this.onClose();
  }

  /** For a page that is going away: the other side hears of it now instead of timing out. */
  abort() {
    this.#peer.close();
    this.close();
  }

  #send(data) {
    if (this.#channel.readyState !== "open") return;
    if (this.#channel.bufferedAmount > MAX_UNSENT_BYTES) this.close();
    else this.#channel.send(data);
  }

  #inTurn(step) {
    this.#queue = this.#queue
      .then(() => this.isClosed || step())
      .catch((error) => {
        console.warn("A connection was given up:", error);
        this.close();
      });
    return this.#queue;
  }
}
