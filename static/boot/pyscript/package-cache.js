// Stands in for PyScript's IndexedDB cache of packages. We install none, and the real one
// stops PyScript from starting in a browser that blocks storage.
export default class PackageCache {
  clear() {}
  async sync() {}
  async close() {}
}
