// Makes some of a peripheral's registers plain memory, and tells of each write to them.
export function remember(peripheral, offsets, onWrite = () => {}) {
  const registers = Object.fromEntries(offsets.map((offset) => [offset, 0]));
  const read = peripheral.readUint32.bind(peripheral);
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.readUint32 = (offset) => registers[offset] ?? read(offset);
  peripheral.writeUint32 = (offset, value) => {
    if (!(offset in registers)) return write(offset, value);
    registers[offset] = value >>> 0;
    onWrite(registers);
  };
  return registers;
}
