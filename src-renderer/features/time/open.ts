import { once } from 'es-toolkit'
import { markRaw } from 'vue'
import type { Commit, Fact } from '@shared/campaign/records'
import { surplusDice } from '@shared/campaign/time'
import { dayOf } from '@shared/core/calendar'
import { markBusy } from '@/composables/busy'
import { openDialog, showDialog } from '@/composables/dialogs'
import { readLedger } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

/** With what the GM did while time was stopped, such as selling stock, which is in no commit of the advance. */
async function factsSince(commits: Commit[]): Promise<Fact[]> {
  const { db, id, state } = useCampaign().ledger!
  const first = commits[0]
  if (!first || state.head.seq - first.seq < commits.length) return commits.flatMap(({ facts }) => facts)
  const facts: Fact[] = []
  for await (const { fact } of readLedger(db, id, { firstSeq: first.seq })) facts.push(fact)
  return facts.reverse()
}

/** It is loaded beforehand, so that it takes the place of the dialog before it with no frame drawn in between. */
const loadStory = once(() => import('./StoryDialog.vue'))

/** Asks for dice and decisions for as long as time stops for them, then tells what happened. */
export async function seeThrough(commits: Commit[]): Promise<void> {
  const campaign = useCampaign()
  const ways = new Map()
  while (campaign.state.clock.goal ?? campaign.state.clock.halted) {
    const asking = campaign.state.clock.goal
      ? openDialog(import('./RollsDialog.vue'), { ways })
      : openDialog(import('./HaltDialog.vue'))
    const next = (await asking) as Commit | undefined
    if (!next) break
    commits.push(next)
  }
  const [facts, story] = await Promise.all([factsSince(commits), loadStory()]).finally(markBusy())
  const surplus = campaign.playersWatching ? [] : surplusDice(campaign.state, commits)
  if (facts.length === 0) return
  const began = commits[0]!.changes.find(({ collection }) => collection === 'clock')?.before?.now
  const from = dayOf(typeof began === 'number' ? began : facts[0]!.at)
  await showDialog(story.default, {
    facts: markRaw(facts),
    seqs: commits.map(({ seq }) => seq),
    from,
    surplus,
  })
}

export const openRolls = () => (useCampaign().state.clock.goal ? seeThrough([]) : openAdvance())

export async function openAdvance(): Promise<void> {
  if (useCampaign().state.clock.goal) return seeThrough([])
  void loadStory()
  const commit = (await openDialog(import('./AdvanceDialog.vue'))) as Commit | undefined
  if (commit) await seeThrough([commit])
}
