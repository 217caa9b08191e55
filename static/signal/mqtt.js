// A topic on an MQTT broker, over WebSocket. Nothing is retained.
import mqtt from "mqtt";
import { toText } from "./bytes.js";

export function dialMqtt({ url, topic }, { onReady, onText, onLost }) {
  // Redialling is relay.js's job, and the default timers need a blob worker, which this page's policy forbids.
  const client = mqtt.connect(url, { reconnectPeriod: 0, queueQoSZero: false, timerVariant: "native" });
  client.on("connect", () => client.subscribe(topic, (error) => (error ? onLost() : onReady())));
  client.on("message", (_topic, payload) => onText(toText(payload)));
  client.on("close", onLost);
  client.on("error", onLost);
  return { publish: (text) => client.publish(topic, text), close: () => client.end(true) };
}
