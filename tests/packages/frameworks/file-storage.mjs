import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** JSON by key, in the shape of grammY's `StorageAdapter`. */
export function fileStorage(folder) {
  const path = (key) => join(folder, encodeURIComponent(key));
  return {
    read: (key) => readFile(path(key), 'utf8').then(JSON.parse, () => undefined),
    write: (key, value) => writeFile(path(key), JSON.stringify(value)),
    delete: (key) => rm(path(key)),
  };
}
