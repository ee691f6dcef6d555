import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { sameName } from '../../rules/model/codex'
import { rulesOf } from '../../rules/registry'
import { custom, EXAMPLES, type Rules } from '../../rules/systems/custom'
import { command } from '../ledger/command'
import type { CampaignState } from '../records/state'

export const ownRulesIn = ({ settings }: Pick<CampaignState, 'settings'>) => rulesOf(custom, settings) as Rules

const missingFrom = ({ activities }: Rules) =>
  EXAMPLES.filter((example) => !activities.some(({ key, name }) => key === example.key || sameName(name, example.name)))

/** Whether the campaign offers less than a new one would. */
export const lacksUsualDowntime = (state: CampaignState) =>
  !state.settings.systems.includes(custom.id) || missingFrom(ownRulesIn(state)).length > 0

export const usualDowntimeCommands = {
  /** What the GM has changed stays as it is, but their lessons in a language now reach the sheet. */
  'downtime.addUsual': command({}, (tx) => {
    if (!lacksUsualDowntime(tx.state)) throw new Refused('This campaign has all the usual downtime already.')
    const { systems, houseRules } = tx.state.settings
    const rules = ownRulesIn(tx.state)
    const missing = missingFrom(rules)
    const kept = rules.activities.map((each) =>
      each.key === 'language' && each.aim === 'other' ? { ...each, aim: 'language' as const } : each,
    )
    const changed = { ...houseRules[custom.id], activities: [...kept, ...missing] }
    validated(custom.rules, changed)
    tx.set('settings', {
      systems: systems.includes(custom.id) ? systems : [...systems, custom.id],
      houseRules: missing.length > 0 ? { ...houseRules, [custom.id]: changed } : houseRules,
    })
    tx.record({ kind: 'edit', text: 'Added the usual downtime' })
    return 'Add the usual downtime'
  }),
}
