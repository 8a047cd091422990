/** The build of sql.js that holds its own WebAssembly has the interface of the main one, but no types. */
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export { default } from 'sql.js';
}
