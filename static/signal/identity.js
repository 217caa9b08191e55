// A room is a P-256 key. Its id, which the link carries, is a 128-bit hash of the public half.
import { fromBase64, sha256, toBase64, toBytes, toHex } from "./bytes.js";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNATURE = { name: "ECDSA", hash: "SHA-256" };
const SECRET_VERSION = "1";

const roomIdOf = async (x, y) => toHex((await sha256(`${x}.${y}`)).subarray(0, 16));
const importKey = (parts, use) =>
  crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", ...parts }, CURVE, false, [use]);

// Someone in the middle has a certificate of their own on each side, so a proof passed along names the wrong ones.
const claim = (nonce, fingerprints) =>
  toBytes(`whiskey-poker host ${nonce} ${fingerprints.host} ${fingerprints.guest}`);

export async function newIdentity() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  const { x, y, d } = await crypto.subtle.exportKey("jwk", privateKey);
  return { roomId: await roomIdOf(x, y), secret: [SECRET_VERSION, x, y, d].join(".") };
}

/** The function with which a host answers a guest's challenge. Throws if the secret is not this room's. */
export async function makeProver(roomId, secret) {
  const [version, x, y, d] = secret.split(".");
  if (version !== SECRET_VERSION || (await roomIdOf(x, y)) !== roomId) throw new Error("not this room's key");
  const key = await importKey({ x, y, d }, "sign");
  return async (nonce, fingerprints) => {
    const signature = await crypto.subtle.sign(SIGNATURE, key, claim(nonce, fingerprints));
    return { x, y, signature: toBase64(signature) };
  };
}

export async function isProof({ x, y, signature }, roomId, nonce, fingerprints) {
  try {
    if ((await roomIdOf(x, y)) !== roomId) return false;
    const key = await importKey({ x, y }, "verify");
    return await crypto.subtle.verify(SIGNATURE, key, fromBase64(signature), claim(nonce, fingerprints));
  } catch {
    return false;
  }
}
