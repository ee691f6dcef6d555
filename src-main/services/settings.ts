import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { writeAtomically } from './atomic-file'

const schema = z.object({ backupFolder: z.string(), madeBackupFolder: z.boolean(), lastFolder: z.string() }).partial()
type Values = z.infer<typeof schema>

function read(path: string): Values {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    // A first launch has no file, and a damaged one must not stop the app.
    return {}
  }
}

/** What is remembered between launches. It is read afresh each time, since the desktop app and the web server share it. */
export class Settings {
  constructor(private readonly path: string) {}

  get values(): Values {
    return read(this.path)
  }

  async update(changes: Values): Promise<void> {
    await writeAtomically(this.path, JSON.stringify({ ...this.values, ...changes }))
  }
}
