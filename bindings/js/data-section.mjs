// Finds the data of a WebAssembly module, which follows its code.
const HEADER_BYTES = 8;
const DATA_SECTION = 11;

/** Where the section starts, and where its first segment lies. @param {Buffer} wasm */
export function dataSectionOf(wasm) {
  let at = HEADER_BYTES;
  function takeNumber() {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm.readUInt8(at++);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }
  function skipSized() {
    const size = takeNumber();
    at += size;
  }
  while (takeNumber() !== DATA_SECTION) skipSized();
  const start = at - 1;
  takeNumber(); // the section's size
  takeNumber(); // how many segments it has
  for (let i = 0; i < 4; i++) takeNumber(); // 0, i32.const, the address, end
  const size = takeNumber();
  return { start, constants: { start: at, end: at + size } };
}
