import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { compileFunction } from 'node:vm'
import { memoize } from 'es-toolkit'
import { built } from './paths'

/** Runs the built main process afresh, with a stand-in for `electron` and a command line of its own. */
export function runBuiltMain(electron: object, overrides: Partial<NodeJS.Process>): void {
  const run = memoize((filename: string): object => {
    const load = createRequire(filename)
    const scope = {
      exports: {},
      require(name: string): unknown {
        if (name === 'electron') return electron
        // The code that it shares with the launcher is a file of its own, and must see the same process.
        return name.startsWith('.') ? run(load.resolve(name)) : load(name)
      },
      process: { ...process, ...overrides },
      __dirname: dirname(filename),
    }
    compileFunction(readFileSync(filename, 'utf8'), Object.keys(scope), { filename })(...Object.values(scope))
    return scope.exports
  })
  run(built('main/index.cjs'))
}
