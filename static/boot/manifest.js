// A browser offers to install the site as soon as it has read the manifest. That would distract a guest at the door,
// and in Chromium the offer's animation takes more of the processor than the call to the host.

/** Only a page's first manifest counts, so an empty one hides ours. The function that is returned uncovers it. */
export function holdBackManifest() {
  const empty = document.head.appendChild(Object.assign(document.createElement("link"), { rel: "manifest" }));
  return () => empty.remove();
}
