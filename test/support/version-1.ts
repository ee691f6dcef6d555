import { fixturesOf } from './fixtures'

export const { pathOf, fixture } = fixturesOf(1)
