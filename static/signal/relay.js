// Keeps one topic on one relay dialled, and minds the relay's wishes. A dead relay often raises no error, so it counts
// as working only while it delivers: everyone on a topic hears at least their own messages come back.
import { Allowance } from "./allowance.js";

const SILENCE_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;
const FIRST_PAUSE_MS = 15_000;
const LAST_PAUSE_MS = 240_000;
const MAX_WAITING = 16;
const SPARE_SHARE = 0.5;

/** What is known of a relay, whichever topic it was learnt on. */
export class Service {
  hasRefused = false;

  #pausedUntil = Number.NEGATIVE_INFINITY;
  #lastPauseMs = 0;

  /** `dial(topic, events)` opens a line. `carries` is whether whole games may pass through it. */
  constructor(url, dial, carries) {
    Object.assign(this, { url, dial, carries });
  }

  get pauseMs() {
    return Math.max(0, this.#pausedUntil - performance.now());
  }

  /** Each complaint doubles the pause, unless the last was long ago. */
  slowDown() {
    if (this.pauseMs) return;
    const isForgiven = performance.now() - this.#pausedUntil > LAST_PAUSE_MS;
    this.#lastPauseMs = isForgiven ? FIRST_PAUSE_MS : Math.min(this.#lastPauseMs * 2, LAST_PAUSE_MS);
    this.#pausedUntil = performance.now() + this.#lastPauseMs;
  }
}

export class Relay {
  service;

  #topic;
  #handlers;
  #allowance;
  #holdMs;
  #holdTimer = null;
  #line = null;
  #isReady = false;
  #hasDelivered = false;
  #waiting = new Map(); // The newest text on each subject, oldest subject first.
  #lastSent = null;
  #deadline = null;
  #sendTimer;
  #retryTimer;
  #retryMs = FIRST_RETRY_MS;

  /** `onText` resolves to whether the text was one of the topic's own. A text waits `holdMs` for a newer one. */
  constructor(service, topic, handlers, { perMinute = Number.POSITIVE_INFINITY, holdMs = 0 } = {}) {
    this.service = service;
    this.#topic = topic;
    this.#handlers = handlers;
    this.#allowance = new Allowance(perMinute);
    this.#holdMs = holdMs;
  }

  /** A relay is not blamed for a silence that our own allowance makes. */
  get isWorking() {
    return this.#hasDelivered || (this.#waiting.size > 0 && this.#holdTimer === null && !this.service.pauseMs);
  }

  redial() {
    this.hangUp();
    if (this.service.hasRefused) return;
    if (this.service.pauseMs) return this.#retry();
    const line = { close() {} };
    this.#line = line;
    const whileCurrent = (handler) => (value) => this.#line === line && handler(value);
    this.#expectText();
    try {
      const events = {
        onReady: whileCurrent(() => {
          this.#isReady = true;
          this.#stopExpecting();
          this.#handlers.onReady(this);
        }),
        onText: whileCurrent(
          async (text) => (await this.#handlers.onText(text, this)) && whileCurrent(() => this.#heard())(),
        ),
        onLost: whileCurrent(() => this.#retry()),
        onLimited: whileCurrent(() => this.#backOff()),
        onRefused: whileCurrent(() => {
          this.service.hasRefused = true;
          this.hangUp();
        }),
      };
      Object.assign(line, this.service.dial(this.#topic, events));
    } catch (error) {
      console.warn("A relay cannot be dialled:", error); // For one, ws:// from an https page.
      this.#retry();
    }
  }

  /** A text that must wait gives way to a newer one on its subject. A spare one never waits, and leaves room. */
  publish(text, { subject = "", isSpare = false } = {}) {
    if (!this.#isReady || (isSpare && (this.service.pauseMs || this.#allowance.waitMs(SPARE_SHARE)))) return;
    if (this.#waiting.size === 0 && this.#holdMs > 0) this.#hold();
    this.#waiting.set(subject, text);
    if (this.#waiting.size > MAX_WAITING) this.#waiting.delete(this.#waiting.keys().next().value);
    this.#sendWaiting();
  }

  hangUp() {
    const line = this.#line;
    this.#line = this.#lastSent = null;
    this.#isReady = this.#hasDelivered = false;
    this.#waiting.clear();
    this.#stopExpecting();
    for (const timer of [this.#sendTimer, this.#retryTimer, this.#holdTimer]) clearTimeout(timer);
    this.#holdTimer = null;
    line?.close();
  }

  /** In two halves, so that the page, if it was busy all through the first, can catch up in the second. */
  #hold() {
    const release = () => {
      this.#holdTimer = null;
      this.#sendWaiting();
    };
    this.#holdTimer = setTimeout(() => {
      this.#holdTimer = setTimeout(release, this.#holdMs / 2);
    }, this.#holdMs / 2);
  }

  #sendWaiting() {
    clearTimeout(this.#sendTimer);
    if (this.service.hasRefused) return this.hangUp();
    if (this.#holdTimer !== null) return;
    for (const [subject, text] of this.#waiting) {
      const waitMs = Math.max(this.service.pauseMs, this.#allowance.waitMs());
      if (waitMs > 0) {
        this.#sendTimer = setTimeout(() => this.#sendWaiting(), waitMs);
        return;
      }
      this.#waiting.delete(subject);
      this.#lastSent = { subject, text };
      this.#allowance.spend();
      this.#expectText();
      this.#line.publish(text);
    }
  }

  /** We go on listening, and say the last thing again after the pause. */
  #backOff() {
    this.service.slowDown();
    this.#stopExpecting();
    const last = this.#lastSent;
    if (last && !this.#waiting.has(last.subject)) this.publish(last.text, last);
  }

  #heard() {
    this.#hasDelivered = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.#stopExpecting();
  }

  #expectText() {
    this.#deadline ??= setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = null;
  }

  #retry() {
    this.hangUp();
    this.#retryTimer = setTimeout(() => this.redial(), Math.max(this.#retryMs, this.service.pauseMs));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }
}
