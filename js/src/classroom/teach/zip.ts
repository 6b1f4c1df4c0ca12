/** Writes a zip with the browser's own compression, since a library would add 5 KB to the page. */

const UTF8_NAMES = 0x800;
const DEFLATE = 8;
const ZIP_VERSION = 20;
/** 1 January 1980, the earliest that a zip can hold. */
const DATE = 0x21;

/** Numbers as 16 bits each, with the low byte first. */
const shorts = (...values: number[]) => values.flatMap((value) => [value & 255, value >> 8]);
const long = (value: number) => shorts(value & 0xffff, value >>> 16);

export async function zipped(files: (readonly [path: string, content: BlobPart])[]): Promise<Blob> {
  const parts: BlobPart[] = [];
  const directory: number[] = [];
  let offset = 0;
  for (const [path, content] of files) {
    // Gzip is a header of 10 bytes, the deflated data, and the checksum and size that a zip needs.
    const stream = new Blob([content]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = new Uint8Array(await new Response(stream).arrayBuffer());
    const data = gzip.subarray(10, -8);
    const name = new TextEncoder().encode(path);
    const facts = [
      ...shorts(ZIP_VERSION, UTF8_NAMES, DEFLATE, 0, DATE),
      ...gzip.subarray(-8, -4),
      ...long(data.length),
      ...gzip.subarray(-4),
      ...shorts(name.length, 0),
    ];
    const header = new Uint8Array([...long(0x04034b50), ...facts, ...name]);
    parts.push(header, data);
    directory.push(...long(0x02014b50), ...shorts(ZIP_VERSION), ...facts);
    directory.push(...shorts(0, 0, 0, 0, 0), ...long(offset), ...name);
    offset += header.length + data.length;
  }
  const counts = shorts(0, 0, files.length, files.length);
  const end = [...long(0x06054b50), ...counts, ...long(directory.length), ...long(offset), 0, 0];
  return new Blob([...parts, new Uint8Array([...directory, ...end])], { type: "application/zip" });
}
