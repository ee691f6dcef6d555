import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function rulesBroken(filePath, code) {
  const [result] = await eslint.lintText(code, { filePath })
  return result.messages.map((message) => message.ruleId)
}

test.each([
  ['src-shared/core/money.ts', `import '../rules/registry'`],
  ['src-shared/rules/systems/weekly/craft.ts', `export * from '../../../odds/graph'`],
  ['src-shared/odds/graph.ts', `export type { State } from '@shared/campaign/records/state'`],
  ['src-shared/campaign/state.ts', `await import('../exchange/file')`],
  ['src-shared/campaign/state.ts', `export type Page = import('../handouts/page').Page`],
  ['src-shared/exchange/file.ts', `import '../handouts'`],
  ['src-shared/campaign/work/jobs.ts', `import '../projects/plans'`],
  ['src-shared/campaign/work/jobs.ts', `import '../decide'`],
  ['src-shared/campaign/unplaced/jobs.ts', `import '../records/state'`],
  ['src-shared/rules/model/activity.ts', `import '../registry'`],
  ['src-shared/rules/systems/rating/skill.ts', `import '../guild'`],
  ['src-shared/exchange/file.ts', `import '../rules/systems/guild'`],
  ['src-renderer/features/guild-craft/rules.ts', `import '@shared/rules/systems/guild/ranks'`],
  ['src-shared/handouts/model/kind.ts', `import '../parts/work'`],
  ['src-renderer/main.ts', `import '@shared/campaign/work/jobs'`],
  ['src-shared/handouts/page.ts', `import '@/stores/campaign'`],
  ['src-shared/core/money.ts', `import 'vue'`],
  ['src-shared/core/money.ts', `import 'dexie'`],
  ['src-shared/core/money.ts', `import 'electron'`],
  ['src-shared/core/money.ts', `import 'node:fs'`],
  ['src-renderer/main.ts', `import '../src-main/menu'`],
  ['src-renderer/features/HallScreen.vue', `<script setup lang="ts">import 'electron'</script>`],
  ['src-main/services/files.ts', `import 'electron/main'`],
])('%s may not say %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual(['guildwright/import-direction'])
})

test.each([
  ['src-shared/rules/systems/weekly/craft.ts', `import '../../../core/money'`],
  ['src-shared/rules/systems/weekly/craft.ts', `import './odds'`],
  ['src-shared/campaign/projects/plans.ts', `import '../work/jobs'`],
  ['src-renderer/main.ts', `import '@shared/campaign/work'`],
  ['src-renderer/features/guild-craft/rules.ts', `import '@shared/rules/systems/guild'`],
  ['src-shared/exchange/file.ts', `import '../host'`],
  ['src-shared/core/money.ts', `import 'zod'`],
  ['src-shared/core/calendar.ts', `export const epoch = new Date(0)`],
  ['src-renderer/main.ts', `import '@shared/handouts/page'`],
  ['src-main/menu.ts', `import 'electron'`],
])('%s may say %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual([])
})

test.each(['Date.now()', 'new Date()', 'Math.random()'])('the engine may not call %s', async (call) => {
  expect(await rulesBroken('src-shared/core/dice.ts', `export const luck = ${call}`)).toEqual([
    expect.stringMatching(/^no-restricted-/),
  ])
})
