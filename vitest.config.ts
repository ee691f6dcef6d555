import { defineConfig } from 'vitest/config'
import { alias } from './config/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{install,packaged}/**'],
    testTimeout: 60_000,
    expect: { requireAssertions: true },
  },
})
