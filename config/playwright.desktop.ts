import { defineConfig } from '@playwright/test'
import electron from './playwright.electron'

/** Only the journeys that ask for the desktop edition by name, in real Electron. The rest are skipped. */
export default defineConfig(electron, { use: { edition: 'browser' } })
