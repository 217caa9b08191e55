// A browser offers to install the site as soon as it has read the manifest. That would distract a guest at the door,
// and in Chromium the offer's animation takes more of the processor than the call to the host.

/** Takes the manifest out of the page, and returns the function that puts it back. */
export function holdBackManifest(parsed) {
  const held = parsed.then(() => document.head.removeChild(document.querySelector("link[rel=manifest]")));
  return async () => document.head.append(await held);
}
