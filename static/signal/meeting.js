// Where a room's host and guests find each other: every relay at once, under a topic and a key that are both derived
// from the room id. The relays see neither the id nor what is said.
import { fromBase64, randomBytes, sha256, toBase64, toBytes, toHex, toText } from "./bytes.js";
import { dialMqtt } from "./mqtt.js";
import { loadNetwork, NO_NETWORK } from "./network.js";
import { dialNostr } from "./nostr.js";
import { Relay } from "./relay.js";

const IV_BYTES = 12;
const MAX_SEALED_LENGTH = 4096;
const REMEMBERED_TEXTS = 64;
const RELAYS_DOWN_MS = 10_000;
const CONFIG_RETRY_MS = 10_000;

export class Meeting {
  /** Called with each message once, however many relays carry it. */
  onMessage = () => {};
  /** What to say on a relay that has just been dialled. */
  greeting = () => null;

  #network = null;
  #topic;
  #key;
  #relays = [];
  #isAttending = false;
  #lastWorking = 0;
  #seen = new Set();

  static async of(roomId) {
    const meeting = new Meeting();
    const keyBytes = await sha256(`whiskey-poker key ${roomId}`);
    meeting.#key = await crypto.subtle.importKey("raw", keyBytes, "AES-GCM", false, ["encrypt", "decrypt"]);
    meeting.#topic = toHex((await sha256(`whiskey-poker topic ${roomId}`)).subarray(0, 20));
    await meeting.#configure();
    return meeting;
  }

  get iceServers() {
    return (this.#network ?? NO_NETWORK).iceServers;
  }

  get hasRelays() {
    return this.#relays.length > 0;
  }

  /** What keeps people from meeting here, or null. Ask about once a second. */
  checkTrouble() {
    if (!this.#network) return "bad-config";
    if (!this.hasRelays) return "no-relays";
    if (this.#relays.some((relay) => relay.isWorking)) this.#lastWorking = performance.now();
    return performance.now() - this.#lastWorking > RELAYS_DOWN_MS ? "relays-down" : null;
  }

  /** Dial every relay afresh: after a sleep or a change of network, a socket can look open and be dead. */
  attend() {
    if (!this.#isAttending || this.#relays.some((relay) => relay.isWorking)) this.#lastWorking = performance.now();
    this.#isAttending = true;
    for (const relay of this.#relays) relay.redial();
  }

  leave() {
    this.#isAttending = false;
    for (const relay of this.#relays) relay.hangUp();
  }

  async say(message, relays = this.#relays) {
    if (!message) return;
    const iv = randomBytes(IV_BYTES);
    const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.#key, toBytes(JSON.stringify(message)));
    const text = toBase64([...iv, ...new Uint8Array(sealed)]);
    for (const relay of relays) relay.publish(text);
  }

  async #configure() {
    this.#network = await loadNetwork();
    if (!this.#network) {
      setTimeout(() => this.#configure(), CONFIG_RETRY_MS);
      return;
    }
    const handlers = { onReady: (relay) => this.say(this.greeting(), [relay]), onText: (text) => this.#hear(text) };
    const place = { topic: this.#topic, clockError: this.#network.clockError };
    const relayAt = (dial) => (url) => new Relay((events) => dial({ url, ...place }, events), handlers);
    this.#relays = [...this.#network.nostr.map(relayAt(dialNostr)), ...this.#network.mqtt.map(relayAt(dialMqtt))];
    this.#lastWorking = performance.now();
    if (this.#isAttending) this.attend();
  }

  async #hear(text) {
    const message = await this.#unseal(text);
    if (!message) return false;
    if (!this.#seen.has(text)) {
      this.#seen.add(text);
      if (this.#seen.size > REMEMBERED_TEXTS) this.#seen.delete(this.#seen.values().next().value);
      if (this.#isAttending) this.onMessage(message);
    }
    return true;
  }

  async #unseal(text) {
    if (typeof text !== "string" || text.length > MAX_SEALED_LENGTH) return null;
    try {
      const bytes = fromBase64(text);
      const cipher = { name: "AES-GCM", iv: bytes.subarray(0, IV_BYTES) };
      return JSON.parse(toText(await crypto.subtle.decrypt(cipher, this.#key, bytes.subarray(IV_BYTES))));
    } catch {
      return null;
    }
  }
}
