import type { PlanInput } from '@shared/campaign/records'
import { counted } from '@shared/core/words'
import { produce, type Production } from '@shared/handouts/model/kind'
import { packet } from '@shared/handouts/kinds/packet'
import { quote } from '@shared/handouts/kinds/quote'
import { spanChoices } from '@shared/handouts/parts/span'
import { EVERYONE } from '@shared/handouts/parts/subjects'
import type { Span } from '@shared/handouts/model/reader'
import { PAPERS, printed, type Look } from '@shared/handouts/render/page'
import { notifyFailure, notifySaved } from '@/composables/notices'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { chosenParts, look as usualLook } from './look'
import { withPageNumbers } from './pages'
import { openReader } from './source'

const onPaper = (production: Production, look: Look) => withPageNumbers(printed(production, look))

export async function savePdf(production: Production | Promise<Production>, look: Look = usualLook.value) {
  try {
    const saved = await host.makePdf(await onPaper(await production, look))
    if (saved) notifySaved(saved, 'PDF saved', saved.name)
  } catch (error) {
    notifyFailure(error, 'The PDF was not saved')
  }
}

export const printHandout = (production: Production, look: Look) =>
  onPaper(production, look)
    .then((pages) => host.print(pages, PAPERS[look.paper].name))
    .catch((error: unknown) => notifyFailure(error, 'The handout was not printed'))

export const saveQuote = (plan: PlanInput) => savePdf(produce(quote, openReader(false), { plan }))

export const likeliestSpan = () => spanChoices(useCampaign().state)[0]!

export const savePacketForAll = (span: Span = likeliestSpan().span, reader = openReader(false)) =>
  savePdf(produce(packet, reader, { subject: EVERYONE, span, parts: chosenParts(packet).value }))

export async function savePacketForEach(
  span: Span = likeliestSpan().span,
  gmCopy = false,
  look: Look = usualLook.value,
) {
  try {
    const reader = openReader(gmCopy)
    const players = packet.subject!.options(reader.state).filter(({ value }) => value !== EVERYONE)
    const parts = chosenParts(packet).value
    const made = await reader.each(span, players, ({ value }) =>
      produce(packet, reader, { subject: value, span, parts }),
    )
    const saved = await host.makePdfs(made.map((each) => printed(each, look)))
    if (saved) notifySaved(saved, `${counted(made.length, 'PDF')} saved`, `In the folder ${saved.name}`)
  } catch (error) {
    notifyFailure(error, 'The packet was not saved')
  }
}
