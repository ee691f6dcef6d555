import { execFileSync } from 'node:child_process'
import type { FullConfig } from '@playwright/test'
import { electronBinary } from '../../../src-main/launcher/electron-binary'
import { findOrInstallChromium } from './find-chromium'
import { projectFolder } from './paths'

/** Builds what is stale, and makes sure of a browser. Playwright calls this once; a script should too. */
export default function prepare(config?: FullConfig): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-stale'], {
    cwd: projectFolder,
    stdio: 'inherit',
  })
  // Downloaded here if need be, and not by two workers at once.
  if (config?.projects.some(({ use }) => 'realElectron' in use)) return void electronBinary(projectFolder)
  // Playwright's workers inherit this, and need not look again.
  process.env.CHROMIUM_PATH = findOrInstallChromium()
}
