import { listed } from '../../core/words'
import { catalogCommands } from '../catalog/commands'
import { command } from '../ledger/command'
import { importBatchSchema } from './batch'
import { importCalendar } from './calendars'
import { characterImporter } from './characters'
import { importCodex } from './codices'
import { importActivity, importDesign, importMarket } from './downtime'
import { importHouseRules } from './house-rules'
import { projectImporter } from './projects'

export const importCommands = {
  /** Brings in all of a parcel or none of it. What the campaign has already is updated, never added twice. */
  'import.bringIn': command(importBatchSchema.shape, (tx, batch) => {
    for (const rules of batch.houseRules) importHouseRules(tx, rules)
    for (const activity of batch.activities) importActivity(tx, activity)
    for (const design of batch.facilities) importDesign(tx, design)
    for (const market of batch.markets) importMarket(tx, market)
    for (const calendar of batch.calendars) importCalendar(tx, calendar)
    if (batch.items.length > 0) catalogCommands['catalog.merge'].decide(tx, { entries: batch.items })
    batch.characters.forEach(characterImporter(tx))
    for (const codex of batch.codices) importCodex(tx, codex)
    batch.projects.forEach(projectImporter(tx))
    const labels = {
      items: 'prices',
      characters: 'characters',
      projects: 'projects',
      calendars: 'a calendar',
      codices: 'a codex',
      houseRules: 'house rules',
      activities: 'activities',
      facilities: 'facilities',
      markets: 'markets',
    }
    const brought = Object.entries(labels).filter(([key]) => batch[key as keyof typeof labels].length > 0)
    return `Import ${listed(brought.map(([, label]) => label))}`
  }),
}
