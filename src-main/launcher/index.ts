// The `guildwright` command. It runs in plain Node.
import { join, resolve } from 'node:path'
import { appDataFolder, dataFolderIn } from '../services/data-folder'
import { codeOf } from '../services/failures'
import { siteWithBackups } from './backup-site'
import { runDesktop } from './desktop'
import { electronBinary } from './electron-binary'
import { parseOptions, USAGE } from './options'
import { listen } from './web-server'

const appFolder = resolve(import.meta.dirname, '../..')
const firstLine = (error: unknown) => String(error instanceof Error ? error.message : error).split('\n')[0]

async function serveBrowserEdition(port: number): Promise<void> {
  const site = siteWithBackups(join(appFolder, 'out/renderer'), dataFolderIn(appDataFolder()))
  const { url } = await listen(site, port).catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error
    throw new Error(`Port ${port} is taken. If Guildwright is already running, open http://127.0.0.1:${port}/`)
  })
  console.log(
    `Guildwright is at ${url}\nOpen that in a browser. Backups are kept while this runs. Press Ctrl+C to stop.`,
  )
}

async function main(): Promise<void> {
  const { port, web, help, files, noSandbox } = parseOptions(process.argv.slice(2))
  if (help) return console.log(USAGE)
  if (web) return serveBrowserEdition(port)
  let binary: string
  try {
    binary = electronBinary(appFolder)
  } catch (error) {
    console.log(`Electron could not be downloaded (${firstLine(error)}), so here is the browser edition.`)
    return serveBrowserEdition(port)
  }
  // Outside the try: a desktop app that fails to launch is an error, never a reason to fall back.
  return runDesktop(binary, appFolder, { files, noSandbox })
}

main().catch((error: unknown) => {
  console.error(`guildwright: ${firstLine(error)}`)
  process.exitCode = 1
})
