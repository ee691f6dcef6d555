import { defineConfig } from 'vitest/config'

/** These tests pack the whole project, so they are slow, and run one at a time. */
export default defineConfig({
  test: { dir: 'test/install', fileParallelism: false, testTimeout: 60_000, hookTimeout: 900_000 },
})
