// What workerd gives for an imported .wasm file.
declare module '*.wasm' {
  const module: WebAssembly.Module;
  export default module;
}
