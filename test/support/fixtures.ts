import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** What a released version stored. */
export function fixturesOf(version) {
  const pathOf = (name) => fileURLToPath(new URL(`../fixtures/version-${version}/${name}`, import.meta.url))
  return { pathOf, fixture: (name) => readFileSync(pathOf(name), 'utf8') }
}

/** Lays a dump down through IndexedDB itself, so that today's schema has no part in it. It can run in a page too. */
export const restoreDump = ([name, { version, stores }]) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version)
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath })
        for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options)
        for (const row of rows) store.add(row)
      }
    }
    opening.onsuccess = () => resolve(opening.result.close())
    opening.onerror = () => reject(opening.error)
  })
