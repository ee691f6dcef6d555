// Builds both editions into out/. With --if-stale, only when a source has changed since the last build.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'

const SOURCES = ['src-main', 'src-renderer', 'src-shared', 'resources', 'config', 'docs']
const SETTINGS = ['NOTICE', 'electron.vite.config.ts', 'package.json', 'package-lock.json', 'scripts/build.ts']
const SITE = 'out/renderer'
const STAMP = 'out/.stamp'

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort()

function fingerprint(paths: string[]): string {
  const hash = createHash('sha1')
  for (const path of paths) hash.update(path).update(readFileSync(path))
  return hash.digest('hex')
}

async function buildApp(): Promise<void> {
  // Nuxt UI has a logger of its own, which would report on stdout. This keeps it to warnings too.
  process.env.CONSOLA_LEVEL = '1'
  const { build } = await import('electron-vite')
  await build({ logLevel: 'warn' })
}

async function buildServiceWorker(): Promise<void> {
  const { build } = await import('vite')
  const files = filesIn(SITE).map((path) => ({
    url: relative(SITE, path).replaceAll(sep, '/'),
    revision: fingerprint([path]),
  }))
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { BUILT_FILES: JSON.stringify(files) },
    build: {
      outDir: SITE,
      emptyOutDir: false,
      rolldownOptions: {
        input: 'src-renderer/host/service-worker.ts',
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  })
}

const sources = fingerprint([...SOURCES.flatMap(filesIn), ...SETTINGS.filter(existsSync)])
// The entry points are part of the stamp, so an output that was deleted or overwritten is stale too.
const stamp = () => sources + fingerprint(['out/main/index.cjs', `${SITE}/index.html`].filter(existsSync))
const isFresh = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()

if (!isFresh || !process.argv.includes('--if-stale')) {
  // On stderr, since `npm pack` prints its result on stdout.
  console.error('Building Guildwright…')
  rmSync(STAMP, { force: true })
  await buildApp()
  await buildServiceWorker()
  writeFileSync(STAMP, stamp())
}
