import { parseArgs } from 'node:util'

/** A browser keeps its campaigns by address, so the port never changes by itself. */
const DEFAULT_PORT = 47820

export const USAGE = `Usage: guildwright [FILE.guildwright]   open the desktop app
       guildwright --web [--port N]     serve the browser edition on 127.0.0.1 (port ${DEFAULT_PORT})

  --no-sandbox   open the desktop app without Chromium's sandbox`

export function parseOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      web: { type: 'boolean' },
      port: { type: 'string' },
      'no-sandbox': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  const { port = String(DEFAULT_PORT), web = false, help = false, 'no-sandbox': noSandbox = false } = values
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes a number up to 65535, not "${port}".`)
  return { port: Number(port), web, help, noSandbox, files: positionals }
}
