/**
 * Patches to Pyodide 314.0.8.
 *
 * Each is guarded by tests/site_builder/test_patches.py, which looks in the other project's
 * scripts for what the patch relies on. A guard named below is a browser test of its effect.
 */

/**
 * Fault: `loadPyodide` fetches its own files and reports no progress
 * (https://github.com/pyodide/pyodide/issues/1587). So we download the files ourselves, and patch
 * the worker's `fetch` to answer with those downloads. Returns a function that undoes the patch.
 *
 * Guard: tests/browser/test_start.py.
 * Can go: when `loadPyodide` takes responses, or reports its progress.
 */
export function answerFetchesWith(responses: Map<string, Promise<Response>>): () => void {
  const plainFetch = fetch;
  // Clone the response, since Pyodide may be loaded a second time.
  self.fetch = (input, options) =>
    responses
      .get(input instanceof Request ? input.url : String(input))
      ?.then((got) => got.clone()) ?? plainFetch(input, options);
  return () => {
    self.fetch = plainFetch;
    responses.clear();
  };
}

const HASH = "x-sha-256";

export const TO_MAKE = { _makeSnapshot: true };
export const toLoad = (memory: Uint8Array) => ({ _loadSnapshot: memory });

async function hashOf(memory: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();
}

/**
 * Fault: Pyodide's memory snapshots, which let a return visit skip Python's start, are private and
 * experimental. So this store gives a snapshot back only for the same files that made it, and only
 * if its hash matches. It holds one snapshot, or none if storage is blocked or full.
 *
 * Guard: tests/browser/test_start.py.
 * Can go: it stops being a patch when `_makeSnapshot` and `_loadSnapshot` are public.
 */
export class SnapshotStore {
  private readonly name: string;
  private readonly key: string;

  /** `files` must change whenever anything that the memory depends on does. */
  constructor(folder: string, files: string) {
    this.name = `yahtzee-widget-memory:${folder}`;
    this.key = `${folder}memory?${encodeURIComponent(files)}`;
  }

  async read(): Promise<Uint8Array | null> {
    try {
      const stored = await caches.match(this.key, { cacheName: this.name });
      const data = stored && new Uint8Array(await stored.arrayBuffer());
      return data && (await hashOf(data)) === stored.headers.get(HASH) ? withZeros(data) : null;
    } catch {
      return null;
    }
  }

  /** As `read`, but no other worker or tab gets the same snapshot. */
  async claim(): Promise<Uint8Array | null> {
    try {
      const memory = await this.read();
      return (await caches.delete(this.name)) ? memory : null;
    } catch {
      return null;
    }
  }

  /** Whether there is no snapshot, and somewhere to store one. */
  async isWanted(): Promise<boolean> {
    try {
      return !(await caches.match(this.key, { cacheName: this.name }));
    } catch {
      return false;
    }
  }

  async write(memory: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      const data = withoutZeros(memory);
      const headers = { [HASH]: await hashOf(data) };
      await this.clear();
      await (await caches.open(this.name)).put(this.key, new Response(data, { headers }));
    } catch {
      // The next visit starts Python without a snapshot.
    }
  }

  async clear(): Promise<void> {
    try {
      await caches.delete(this.name);
    } catch {
      // Storage is blocked, so there is nothing to clear.
    }
  }
}

const PAGE = 4096;
const HEADER = 4;

/**
 * Drops the blank pages, which are most of Python's memory and are slow to read and hash.
 * The result is the length, a byte for each page that says whether it is present, and those pages.
 */
export function withoutZeros(whole: Uint8Array): Uint8Array<ArrayBuffer> {
  const count = Math.ceil(whole.length / PAGE);
  const sparse = new Uint8Array(HEADER + count + whole.length);
  new DataView(sparse.buffer).setUint32(0, whole.length);
  let end = HEADER + count;
  for (let number = 0; number < count; number++) {
    const page = whole.subarray(number * PAGE, (number + 1) * PAGE);
    if (isBlank(page)) continue;
    sparse[HEADER + number] = 1;
    sparse.set(page, end);
    end += page.length;
  }
  return sparse.subarray(0, end);
}

export function withZeros(sparse: Uint8Array): Uint8Array {
  const whole = new Uint8Array(new DataView(sparse.buffer, sparse.byteOffset).getUint32(0));
  const count = Math.ceil(whole.length / PAGE);
  for (let number = 0, at = HEADER + count; number < count; number++) {
    if (sparse[HEADER + number]) whole.set(sparse.subarray(at, (at += PAGE)), number * PAGE);
  }
  return whole;
}

/** A loop, since `every` would make millions of calls. */
function isBlank(page: Uint8Array): boolean {
  for (let place = 0; place < page.length; place++) if (page[place]) return false;
  return true;
}
