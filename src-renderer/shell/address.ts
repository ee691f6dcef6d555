import { watch } from 'vue'
import type { Router } from 'vue-router'
import { messageOf } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'
import { startupFailure } from './startup'

// An address is `?campaign=<id>#/<page>`. The campaign stands before the `#`, so every link to a page carries it along.

const campaignInAddress = () => new URLSearchParams(location.search).get('campaign')

const isHere = (id: string) => useLibrary().campaigns.some((campaign) => campaign.id === id)

function writeAddress() {
  const id = useCampaign().ledger?.id ?? null
  if (id === campaignInAddress()) return
  const address = new URL(location.href)
  if (id) address.searchParams.set('campaign', id)
  else address.searchParams.delete('campaign')
  history.replaceState(history.state, '', address)
}

/** Opens the campaign that the address names, as after Back. False if it cannot be opened. */
export async function followAddress(): Promise<boolean> {
  const campaign = useCampaign()
  const id = campaignInAddress()
  if (!id || id === campaign.ledger?.id) return true
  try {
    if (!isHere(id)) throw new Error('The campaign in that address is not on this machine. It may have been deleted.')
    await campaign.open(id)
    return true
  } catch (error) {
    startupFailure.value = messageOf(error)
    writeAddress()
    return false
  }
}

/** Opens the campaign in the address or, if it names none, the last one used. From then on the address names the open one. */
export async function openFirstCampaign(router: Router): Promise<void> {
  const campaign = useCampaign()
  watch(() => campaign.ledger?.id, writeAddress, { flush: 'sync' })
  router.afterEach((_to, _from, failure) => failure || writeAddress())
  if (campaignInAddress()) await followAddress()
  else if (isHere(campaign.lastOpened)) await campaign.open(campaign.lastOpened)
}
