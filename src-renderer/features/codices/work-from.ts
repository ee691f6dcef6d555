import { catalogIn } from '@shared/campaign/catalog'
import { systemsOf, type CampaignState } from '@shared/campaign/records'
import { orderFromCatalog } from '@shared/rules/model/catalog'
import { canRead, gradeOf, RECIPE_QUALITIES, sameName, type Codex, type Recipe } from '@shared/rules/model/codex'
import { guild } from '@shared/rules/systems/guild'
import type { MenuEntry } from '@/composables/page-actions'
import { openProjectDialog } from '../projects/open'

/** The projects that a codex's holder can start from one of its recipes. */
export function workFrom(state: CampaignState, codex: Codex, { item, quality }: Recipe): MenuEntry[] {
  const crafter = codex.holder
  const systems = systemsOf(state)
  const system =
    systems.find(({ id }) => id === guild.id) ??
    systems.find(({ activities }) => activities.some(({ purpose }) => purpose === 'make'))
  const make = system?.activities.find(({ purpose }) => purpose === 'make')
  if (!system || !make || !state.characters[crafter] || !canRead(codex, crafter)) return []
  const entry = catalogIn(state, system).find(({ name }) => sameName(name, item))
  const order = { ...(entry && orderFromCatalog(make, entry)), item, ...(system.id === guild.id && { aim: quality }) }
  const craft = {
    label: 'Craft it',
    icon: 'i-lucide-hammer',
    onSelect: () => openProjectDialog({ plan: { crafter, activity: make.id, order } }),
  }
  const better = Object.keys(RECIPE_QUALITIES)[gradeOf(quality) + 1]
  if (system.id !== guild.id || !better) return [craft]
  const upgrade = { item, quality: better, itemDifficulty: entry?.details.itemDifficulty ?? 0, codex: codex.id }
  return [
    craft,
    {
      label: 'Research an upgrade',
      icon: 'i-lucide-flask-conical',
      onSelect: () => openProjectDialog({ plan: { crafter, activity: 'guild.research', order: upgrade } }),
    },
  ]
}
