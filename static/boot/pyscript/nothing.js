// Stands in for two tables in PyScript: its plugins (editor, terminal and so on), which the game does not use,
// and the source of its Python package, which the build ships as bytecode.
export default {};
