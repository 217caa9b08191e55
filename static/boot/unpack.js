// PyScript's `[files]` would do this with Python's zipfile, which is several times slower while the wasm is cold.

const ENTRY_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;

/** Write the files of the build's uncompressed zip into Python's working directory. */
export function unpack(archive, fs) {
  const view = new DataView(archive);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE; ) {
    const size = view.getUint32(at + 22, true);
    const nameBytes = view.getUint16(at + 26, true);
    const start = at + HEADER_BYTES + nameBytes + view.getUint16(at + 28, true);
    const path = `${fs.cwd()}/${decoder.decode(new Uint8Array(archive, at + HEADER_BYTES, nameBytes))}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, new Uint8Array(archive, start, size));
    at = start + size;
  }
}
