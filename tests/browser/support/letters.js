// Opens a table's letters as docs/friends-protocol.md describes, with none of the page's own code.
import { hkdfSync } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";

const derive = (secrets, purpose) => Buffer.from(hkdfSync("sha256", Buffer.concat(secrets), "tressette friends 1", purpose, 32));

export const roomKey = (invitation) => derive([Buffer.from(invitation.split("/")[3], "base64url").subarray(0, 16)], "room");

/** What is sealed in `text`, or undefined if `key` does not fit. */
export function unseal(key, text) {
  const bytes = Buffer.from(text, "base64");
  let packed;
  try {
    packed = xchacha20poly1305(key, bytes.subarray(0, 24)).decrypt(bytes.subarray(24));
  } catch {
    return undefined;
  }
  return JSON.parse(inflateRawSync(packed));
}

/** The events, with the parts of each long letter joined into one. */
export function wholeLetters(events) {
  const letters = new Map();
  for (const event of events) {
    const [mark, index = 0, , text = mark] = event.content.split(" ");
    if (!letters.has(mark)) letters.set(mark, { ...event, parts: [] });
    letters.get(mark).parts[index] = text;
  }
  return [...letters.values()].map(({ parts, ...event }) => ({ ...event, content: parts.join("") }));
}
