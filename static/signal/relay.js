// Keeps one relay dialled. A dead relay often raises no error, so it counts as working only while it delivers:
// everyone in a room shares one topic, and hears at least their own messages come back.

const SILENCE_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

export class Relay {
  isWorking = false;

  #dial;
  #handlers;
  #line = null;
  #isReady = false;
  #deadline = null;
  #retryTimer;
  #retryMs = FIRST_RETRY_MS;

  /** `onText` resolves to whether the text was one of the room's own. */
  constructor(dial, handlers) {
    this.#dial = dial;
    this.#handlers = handlers;
  }

  redial() {
    this.hangUp();
    const line = { close() {} };
    this.#line = line;
    const whileCurrent = (handler) => (value) => this.#line === line && handler(value);
    this.#expectText();
    try {
      const handlers = {
        onReady: whileCurrent(() => {
          this.#isReady = true;
          this.#handlers.onReady(this);
        }),
        onText: whileCurrent(
          async (text) => (await this.#handlers.onText(text)) && whileCurrent(() => this.#heard())(),
        ),
        onLost: whileCurrent(() => this.#retry()),
      };
      Object.assign(line, this.#dial(handlers));
    } catch (error) {
      console.warn("A relay cannot be dialled:", error); // For one, ws:// from an https page.
      this.#retry();
    }
  }

  publish(text) {
    if (!this.#isReady) return;
    this.#expectText();
    this.#line.publish(text);
  }

  hangUp() {
    const line = this.#line;
    this.#line = null;
    this.#isReady = false;
    this.isWorking = false;
    this.#stopExpecting();
    clearTimeout(this.#retryTimer);
    line?.close();
  }

  #heard() {
    this.isWorking = true;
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
    this.#retryTimer = setTimeout(() => this.redial(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }
}
