import { test as base, expect } from '@playwright/test'
import { launchApp, type App, type Edition } from './app'

export type { App } from './app'
export { expect }

export interface HarnessOptions {
  edition: Edition
  realElectron: boolean
  keepsBackups: boolean
  /** Lets dialogs fade in and out, as most GMs see them. It is slower, so it is for journeys that a late fade could upset. */
  animated: boolean
}

export const test = base.extend<HarnessOptions & { app: App; skipBrowserInElectron: void }>({
  edition: ['browser', { option: true }],
  realElectron: [false, { option: true }],
  keepsBackups: [false, { option: true }],
  animated: [false, { option: true }],

  skipBrowserInElectron: [
    async ({ edition, realElectron }, use, testInfo) => {
      testInfo.skip(realElectron && edition === 'browser', 'It runs in Chromium.')
      await use()
    },
    { auto: true },
  ],

  async app(
    { edition, realElectron, keepsBackups, animated, viewport, colorScheme, deviceScaleFactor },
    use,
    testInfo,
  ) {
    const app = await launchApp({
      edition,
      realElectron,
      keepsBackups,
      viewport: viewport ?? undefined,
      colorScheme: colorScheme === 'dark' ? 'dark' : 'light',
      deviceScaleFactor,
      reducedMotion: animated ? 'no-preference' : 'reduce',
      outputFolder: testInfo.outputDir,
    })
    await use(app)
    await app.close()
    expect(app.problems, 'problems in the page').toEqual([])
  },
})
