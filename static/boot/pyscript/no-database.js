// Stands in for PyScript's IndexedDB stores, for packages and mounted folders. The game uses neither,
// and opening the real ones stops PyScript from starting in a browser that blocks storage.
export default class NoDatabase {
  clear() {}
  async sync() {}
  async close() {}
}
