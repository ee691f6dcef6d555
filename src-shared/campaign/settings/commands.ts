import { isEqual, omit, omitBy } from 'es-toolkit'
import { z } from 'zod'
import { calendarOf, dateSchema } from '../../core/calendar'
import { GREGORIAN, startingOn } from '../../core/gregorian'
import { STANDARD_COINS } from '../../core/money'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { ANOTHER_GAME } from '../../rules/games'
import { systemOfActivity, systemsIn } from '../../rules/registry'
import { fieldsSchema } from '../../rules/model/world'
import { settingsSchema } from '../records/settings'
import { command } from '../ledger/command'
import { rulesInCoins } from '../../rules/model/book-coin'

const { name, game, systems, calendar } = settingsSchema.shape

export const settingsCommands = {
  'campaign.create': command(
    {
      name,
      game: game.default(ANOTHER_GAME),
      systems,
      seed: z.string().min(1),
      calendar: calendar.default(GREGORIAN),
      start: dateSchema,
    },
    (tx, input) => {
      if (tx.state.head.seq > 0) throw new Refused('This campaign has already begun.')
      const calendar = startingOn(input.calendar, input.start)
      calendarOf(calendar)
      tx.set('settings', {
        name: input.name,
        game: input.game,
        systems: input.systems,
        houseRules: {},
        calendar,
        coins: [...STANDARD_COINS],
        secret: { seed: input.seed },
      })
      tx.set('clock', { now: 0, firedOn: 0, goal: null })
      tx.record({ kind: 'campaignBegun', text: 'The campaign began' })
      return 'Begin the campaign'
    },
  ),

  'campaign.rename': command({ name }, (tx, input) => {
    tx.set('settings', input)
    tx.record({ kind: 'edit', text: `The campaign is now called ${input.name}` })
    return 'Rename the campaign'
  }),

  'campaign.setSystems': command({ game: game.optional(), systems }, (tx, input) => {
    const stranded = Object.values(tx.state.projects).find(
      ({ activity }) => !input.systems.includes(systemOfActivity(activity).id),
    )
    if (stranded)
      throw new Refused(
        `“${stranded.title}” still uses ${systemOfActivity(stranded.activity).name}. Finish or cancel it first.`,
        'systems',
      )
    tx.set('settings', { systems: input.systems, game: input.game ?? tx.state.settings.game })
    tx.record({
      kind: 'edit',
      text: `Rule systems: ${systemsIn(input.systems)
        .map((system) => system.name)
        .join(', ')}`,
    })
    return 'Change the rule systems'
  }),

  'campaign.setHouseRules': command({ system: z.string(), rules: fieldsSchema }, (tx, input) => {
    const [system] = systemsIn([input.system])
    if (!system) throw new Refused('There is no such rule system.', 'system')
    const { coins } = tx.state.settings
    const book = rulesInCoins(system, coins)
    const rules = validated(system.rules, { ...book, ...input.rules }, 'rules')
    system.checkNewRules?.(rules, coins)
    const changed = omitBy(rules, (value, key) => isEqual(value, book[key]))
    const others = omit(tx.state.settings.houseRules, [system.id])
    tx.set('settings', {
      houseRules: Object.keys(changed).length > 0 ? { ...others, [system.id]: changed } : others,
    })
    tx.record({ kind: 'edit', text: `Changed the house rules of ${system.name}` })
    return 'Change house rules'
  }),
}
