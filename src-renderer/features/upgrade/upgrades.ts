import { computed, reactive } from 'vue'
import { Refused } from '@shared/core/refused'
import { confirmed } from '@/composables/dialogs'
import { withProgress } from '@/composables/long-job'
import { messageOf, notifyFailure, notifySaved } from '@/composables/notices'
import { host } from '@/host'
import { deleteOldCampaign, exportOldCampaign, upgradeCampaign, type OldCampaign } from '@/storage/migrations'
import { useLibrary } from '@/stores/library'
import { idBeforeUpgrade } from '../safekeeping/backups'

export interface Upgrade {
  campaign: OldCampaign
  step: 'waiting' | 'backingUp' | 'upgrading' | 'done' | 'deleted'
  share: number
  /** Why it stopped at that step. */
  failure: string | null
}

/** The upgrade of each old campaign, and what the GM can do about one that fails. */
export function useUpgrades() {
  const library = useLibrary()
  const upgrades = reactive<Upgrade[]>(
    library.toUpgrade.map((campaign) => ({ campaign, step: 'waiting', share: 0, failure: null })),
  )

  async function run(upgrade: Upgrade, backups = host.backups) {
    const { id, name } = upgrade.campaign
    const begin = (step: Upgrade['step']) => Object.assign(upgrade, { step, share: 0, failure: null })
    const job = { progress: (share: number) => (upgrade.share = Math.min(1, share)) }
    begin('waiting')
    try {
      // Two tabs must not make the same copy at once.
      await navigator.locks.request('guildwright-upgrade', async () => {
        await library.refresh()
        const campaign = library.toUpgrade.find((each) => each.id === id)
        if (!campaign) return
        begin('backingUp')
        const label = { id: idBeforeUpgrade(id), name: `${name} (before the upgrade)` }
        await backups?.write(label, exportOldCampaign(library.db, campaign, job))
        begin('upgrading')
        await upgradeCampaign(library.db, id, job)
      })
      await library.refresh()
      begin('done')
    } catch (error) {
      upgrade.failure = `${error instanceof Refused ? 'Its stored ledger is damaged. ' : ''}${messageOf(error)}`
    }
  }

  async function exportAsItWas({ campaign: { id, name } }: Upgrade) {
    try {
      await library.refresh()
      const campaign = library.toUpgrade.find((each) => each.id === id)
      const saved =
        campaign &&
        (await withProgress(`Exporting ${name}`, (job) =>
          host.saveFile({ name, kind: 'campaign' }, exportOldCampaign(library.db, campaign, job), job.signal),
        ))
      if (saved) notifySaved(saved, `Exported as ${saved.name}`)
    } catch (error) {
      notifyFailure(error, 'The campaign was not exported')
    }
  }

  async function remove(upgrade: Upgrade) {
    const text = `“${upgrade.campaign.name}” and its whole ledger will be gone. Export it first if you may want it again.`
    if (!(await confirmed({ title: 'Delete this campaign?', text, action: 'Delete' }))) return
    await deleteOldCampaign(library.db, upgrade.campaign.id)
    await library.refresh()
    Object.assign(upgrade, { step: 'deleted', failure: null })
  }

  const isOver = ({ step }: Upgrade) => step === 'done' || step === 'deleted'
  return {
    upgrades,
    busy: computed(() => upgrades.some((each) => !each.failure && !isOver(each))),
    finished: computed(() => upgrades.every(isOver)),
    run,
    exportAsItWas,
    remove,
  }
}
