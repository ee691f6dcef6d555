import { fromBrowserFile } from '@/host'
import becmi from '@resources/sample-becmi.guildwright?url'
import pf1 from '@resources/sample-pf1.guildwright?url'
import fifth from '@resources/sample.guildwright?url'
import { importAsCopy } from './importing'

export const SAMPLES = [
  {
    url: fifth,
    icon: 'i-lucide-users',
    title: '5e open table',
    text: 'Seven players, a stronghold, and a wyvern’s hide to use.',
  },
  {
    url: becmi,
    icon: 'i-lucide-anvil',
    title: 'BECMI guild',
    text: 'Eight smiths, with ranks, wages, recipes and commissions.',
  },
  {
    url: pf1,
    icon: 'i-lucide-wand-sparkles',
    title: 'PF1 party',
    text: 'Four adventurers make their own gear and magic items.',
  },
]

/** Adds a copy of a sample, which the GM can change freely, and opens it. */
export async function openSample({ url, title }: (typeof SAMPLES)[number]): Promise<void> {
  const contents = await (await fetch(url)).blob()
  await importAsCopy(fromBrowserFile(new File([contents], `The sample ${title}`)))
}
