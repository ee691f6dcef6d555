import type { Remedy } from '@shared/rules/model/activity'
import { act } from '@/composables/notices'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { openCharacterDialog } from '../characters/open'
import { openInvest, openJoin } from '../guild-craft/open'
import { openGuildDialog } from '../guilds/open'
import { openItemDialog } from '../items/open'
import { openDataSheet } from '../prototypes/open'
import { openWorkshopDialog } from '../workshops/open'

function edit(id: string) {
  const { characters, guilds, workshops } = useCampaign().state
  if (characters[id]) return openCharacterDialog(id)
  if (guilds[id]) return openGuildDialog(id)
  return workshops[id] ? openWorkshopDialog(id) : openItemDialog({ id })
}

/** The button that mends the cause of a refusal of some crafter's work. */
export function buttonFor(remedy: Remedy, crafter: string): { label: string; run(): unknown } {
  const { nameOf, words, state } = useCampaign()
  if (remedy === 'editCrafter') return buttonFor({ edit: crafter }, crafter)
  if (remedy === 'houseRules') return { label: 'Open the house rules', run: () => router.push('/settings/house-rules') }
  if ('edit' in remedy) return { label: `Edit ${nameOf(remedy.edit)}`, run: () => edit(remedy.edit) }
  if ('investIn' in remedy)
    return { label: `Invest in ${nameOf(remedy.investIn)}`, run: () => openInvest(remedy.investIn, remedy.cp) }
  if ('workshopFor' in remedy) {
    const blank = { owner: remedy.workshopFor, valueCp: remedy.valueCp }
    return { label: `Add a workshop for ${nameOf(blank.owner)}`, run: () => openWorkshopDialog(undefined, blank) }
  }
  if ('enrol' in remedy) {
    const { enrol: character, guild } = remedy
    if (!Object.values(state.guilds).some(({ archived }) => !archived))
      return { label: 'Add a guild', run: () => openGuildDialog() }
    return { label: `Join ${guild ? nameOf(guild) : 'a guild'}`, run: () => openJoin({ character, guild }) }
  }
  if ('dataSheetOf' in remedy) return { label: 'Edit the data sheet', run: () => openDataSheet(remedy.dataSheetOf) }
  const { label, noun, id, record } = remedy
  return { label: words(label), run: () => act({ type: `${noun}.save`, id, record }) }
}
