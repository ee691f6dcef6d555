import { delay } from 'es-toolkit'
import type { Command } from '@shared/campaign'
import type { Commit } from '@shared/campaign/records'
import { Refused } from '@shared/core/refused'
import { formatNumber } from '@shared/core/words'
import { confirmed } from '@/composables/dialogs'
import { longJob, withProgress } from '@/composables/long-job'
import { useCampaign } from '@/stores/campaign'

const SLICE_MS = 35
const MANY_FACTS = 1_000_000
/** How fast a jump makes facts is not judged on fewer than these. */
const SAMPLE_FACTS = 50_000

function goesOn(expected: number) {
  const about = formatNumber(Number(expected.toPrecision(2)))
  longJob.value = null
  return confirmed({
    title: 'This is a very long jump',
    text: `At this rate it will write about ${about} lines in the ledger. That takes a while, and makes the campaign’s file and backups much larger.`,
    action: 'Continue',
  })
}

const PASSING_TIME = { title: 'Time is passing', ifCancelled: 'No time has passed.' }

/** Runs a command that can be long, with progress and Cancel if it is slow. Cancelling is a refusal, and stores nothing. */
export async function runLong(command: Command, { title, ifCancelled } = PASSING_TIME): Promise<Commit | null> {
  const cancelled = new Refused(`Cancelled. ${ifCancelled}`)
  let asked = false
  let sliceBegan = performance.now()
  const done = await withProgress(title, async ({ signal, progress }) => ({
    commit: await useCampaign().run(command, async (share, facts) => {
      const expected = facts / Math.max(share, 1e-4)
      if (!asked && facts >= SAMPLE_FACTS && expected >= MANY_FACTS) {
        asked = true
        if (!(await goesOn(expected))) throw cancelled
      }
      if (performance.now() - sliceBegan < SLICE_MS) return
      progress(share)
      await delay(0)
      signal.throwIfAborted()
      sliceBegan = performance.now()
    }),
  }))
  if (!done) throw cancelled
  return done.commit
}
