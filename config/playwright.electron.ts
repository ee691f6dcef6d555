import { defineConfig } from '@playwright/test'
import base from '../playwright.config'

/** Every journey in real Electron, but for those that ask for the browser edition by name. */
export default defineConfig(base, {
  // Only on Linux does each app get a screen of its own.
  workers: process.platform === 'linux' ? base.workers : 1,
  use: { edition: 'desktop', realElectron: true },
})
