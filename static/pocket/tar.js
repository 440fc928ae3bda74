// Reads the tar files that golfscore/pocket/packing/archives.py writes: plain files, in USTAR's format.

const BLOCK = 512;
const decoder = new TextDecoder();

/**
 * Each file's name and content. The content is a view of the archive, and no copy.
 * @param {ArrayBuffer} archive
 * @returns {Generator<[string, Uint8Array<ArrayBuffer>]>}
 */
export function* untar(archive) {
  const bytes = new Uint8Array(archive);
  for (let at = 0; bytes[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) => {
      const padded = bytes.subarray(at + start, at + start + length);
      return decoder.decode(padded.includes(0) ? padded.subarray(0, padded.indexOf(0)) : padded);
    };
    const [name, size, folder] = [field(0, 100), Number.parseInt(field(124, 12), 8), field(345, 155)];
    yield [folder ? `${folder}/${name}` : name, bytes.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
