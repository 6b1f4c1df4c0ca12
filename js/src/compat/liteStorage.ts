/**
 * Fault: only JupyterLite's own pages can ask what it has saved. This reads a file straight from
 * its IndexedDB database, by the names that it gives to that and to its store.
 *
 * Seen in: jupyterlite-core 0.8.8.
 * Can go: when JupyterLite documents its storage, or offers other pages a way to read it.
 */

/** The content of the browser's copy, if it has one. `base` is JupyterLite's `baseUrl`. */
export function savedByLite(base: string, path: string): Promise<unknown> {
  return new Promise<unknown>((resolve, reject) => {
    const opening = indexedDB.open(`JupyterLite Storage - ${base}`);
    // It has never run here, and must be the one to make its database.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = (event) => {
      event.preventDefault();
      reject(new Error("No database"));
    };
    opening.onsuccess = () => {
      const database = opening.result;
      if (database.objectStoreNames.contains("files")) {
        const request = database.transaction("files").objectStore("files").get(path);
        request.onsuccess = () =>
          resolve((request.result as { content?: unknown } | null)?.content);
        request.onerror = () => reject(new Error("Unreadable"));
      } else resolve(undefined);
      database.close();
    };
  }).catch(() => undefined);
}
