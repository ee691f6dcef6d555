import { defineConfig } from 'vitest/config'
import { alias } from './config/aliases.ts'

/** These replace modules or globals, so each file needs a fresh copy of everything. */
const ISOLATED = ['test/main/**/*.test.ts', 'test/storage/**/*.test.ts', 'test/migrations/version-1-ledger.test.ts']

/** Minutes of random play, which `npm run test:long` takes. */
const LONG = [
  'test/odds/comes-true.test.ts',
  'test/secrets/twins.test.ts',
  'test/campaign/properties.test.ts',
  'test/business/settling-properties.test.ts',
  'test/odds/random-campaigns.test.ts',
]

export default defineConfig({
  resolve: { alias },
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Lint and the type check run meanwhile.
    testTimeout: 300_000,
    expect: { requireAssertions: true },
    projects: [
      {
        extends: true,
        // The engine is pure, so its tests can share it. Loading it again for each file would take longer than they do.
        test: {
          name: 'engine',
          include: ['test/**/*.test.ts'],
          exclude: ['test/install/**', 'test/packaged/**', ...ISOLATED, ...LONG],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'platform', include: ISOLATED } },
      { extends: true, test: { name: 'long', include: LONG } },
    ],
  },
})
