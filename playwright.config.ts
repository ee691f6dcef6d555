import { resolve } from 'node:path'
import { defineConfig } from '@playwright/test'
import type { HarnessOptions } from './test/e2e/harness'

const here = (path: string) => resolve(import.meta.dirname, path)

export default defineConfig<HarnessOptions>({
  testDir: here('test/e2e'),
  testMatch: '**/*.spec.ts',
  outputDir: here('test-results'),
  globalSetup: here('test/e2e/harness/prepare.ts'),
  fullyParallel: true,
  // A journey often waits for a frame or the disk, so it takes three to keep two cores busy.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // A journey that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 800 }, actionTimeout: 15_000, screenshot: 'only-on-failure' },
})
