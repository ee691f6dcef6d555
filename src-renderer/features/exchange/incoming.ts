import { Refused } from '@shared/core/refused'
import { isCampaignFile, openSource } from '@shared/exchange/import/source'
import type { OpenedFile } from '@shared/host'
import { notifyFailure } from '@/composables/notices'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { importFile } from '../campaigns/importing'
import { openImport } from './open'

/** A campaign file is opened as a campaign. Any other is previewed for the open one. */
export async function receive(file: OpenedFile): Promise<void> {
  try {
    if (await isCampaignFile(file)) return await importFile(file)
    const campaign = useCampaign()
    if (!campaign.ledger || router.currentRoute.value.path === '/campaigns')
      throw new Refused('Open the campaign that it should go into first.')
    await openImport(await openSource(file, campaign.state))
  } catch (error) {
    notifyFailure(error, `${file.name} was not imported`)
  }
}
