import { omit, pick } from 'es-toolkit'
import type { Collection, Fields } from '../rules/model/world'
import { rulesOf, systemsIn } from '../rules/registry'
import { chargeTermsOf } from './business/recurring-commands'
import { commissionTermsOf } from './commissions/commands'
import type { Command, CommandOf } from './decide'
import { facilityTermsOf } from './facilities/commands'
import { payInputOf } from './guilds/pay'
import { trainingInputOf } from './guilds/training'
import { draftsIn } from './projects/drafts'
import { strongholdAt } from './records/crafters'
import { armsSchema, crestOf } from './records/crest'
import { planOf, type Plan } from './records/project'
import { calendarIn, today, type CampaignState } from './records/state'
import { isNamedWork } from './records/trade'
import { sessionFieldsOf } from './sessions/sessions'
import { calendarInputOf, occasionsIn } from './settings/calendar'
import { policyTermsOf } from './trade/policies'

export interface StoredInput {
  /** The input with which the command would change nothing. */
  input: Fields
  /** For something that is found by its place in a list, where something else may stand by the time of saving. */
  name?: string
}

const from = <T>(found: T | undefined, input: (found: T) => object, name?: (found: T) => string) =>
  found && { input: input(found) as Fields, name: name?.(found) }

const record =
  (collection: Collection) =>
  (state: CampaignState, { id = '' }: { id?: string }) =>
    from(state[collection][id], (found) => ({ record: found }))

/** An order means nothing to another activity, so a change of activity replaces it whole. */
const planFor = (plan: Plan, { activity = plan.activity }: Partial<Plan>) =>
  activity === plan.activity ? plan : omit(plan, ['order'])

/** Each command that edits what is stored, and where to find that. */
const STORED: {
  [Type in Command['type']]?: (state: CampaignState, command: CommandOf<Type>) => StoredInput | undefined
} = {
  'character.save': record('characters'),
  'guild.save': record('guilds'),
  'workshop.save': record('workshops'),
  'item.save': record('items'),
  'codex.save': record('codices'),
  'codex.saveRecipe': (state, { id, place = -1 }) =>
    from(
      state.codices[id]?.recipes[place],
      (recipe) => ({ recipe }),
      ({ item }) => item,
    ),
  'codex.ward': (state, { id }) =>
    from(state.codices[id], ({ secret }) => ({ trap: secret?.trap ?? '', curse: secret?.curse ?? '' })),
  'catalog.save': (state, { id = '' }) => from(state.catalog[id], (entry) => ({ entry: omit(entry, ['id']) })),
  'session.edit': (state, { id }) => from(state.sessions[id], (session) => ({ record: sessionFieldsOf(session) })),
  'commission.save': (state, { id = '' }) => from(state.commissions[id], commissionTermsOf),
  'recurring.edit': (state, { id }) => from(state.recurring[id], chargeTermsOf),
  'project.edit': (state, command) => from(state.projects[command.id], (project) => planFor(planOf(project), command)),
  'draft.save': (state, command) =>
    from(
      draftsIn(state).find(({ key }) => key === command.key),
      ({ plan }) => planFor(plan, command),
      ({ title }) => title,
    ),
  'standingOrder.save': (state, { id = '' }) =>
    from(state.standingOrders[id], (order) => ({
      ...pick(order, ['kind', 'crafters', 'everyone', 'account', 'workshop', 'keep']),
      work: isNamedWork(order.kind) ? order.choices[0] : null,
    })),
  'market.save': (state, { id = '' }) => from(state.markets[id], (market) => omit(market, ['id', 'bought'])),
  'facility.edit': (state, { id }) => from(state.facilities[id], facilityTermsOf),
  'workshop.setTurns': (state, { id }) => from(strongholdAt(state, id), (found) => pick(found, ['turnDays', 'secret'])),
  'guild.setPay': (state, { guild }) => from(state.guilds[guild], payInputOf),
  'guild.setTraining': (state, { guild }) => from(state.guilds[guild], trainingInputOf),
  'policy.set': (state, { account }) => ({ input: policyTermsOf(state, account) }),
  'crest.set': (state, { guild }) => from(crestOf(state.crests, guild), (crest) => armsSchema.strip().parse(crest)),
  'namedDate.save': (state, { index }) =>
    from(
      occasionsIn(calendarIn(state), today(state)).find((each) => each.index === index),
      ({ name, on, year, rest }) => ({ name, day: on, yearly: year === null, rest }),
      ({ name }) => name,
    ),
  'calendar.set': (state) => ({ input: calendarInputOf(state) }),
  'campaign.rename': ({ settings }) => ({ input: pick(settings, ['name']) }),
  'campaign.setSystems': ({ settings }) => ({ input: pick(settings, ['game', 'systems']) }),
  'campaign.setCoins': ({ settings }) => ({ input: pick(settings, ['coins']) }),
  'campaign.setHouseRules': ({ settings }, { system }) =>
    from(systemsIn([system])[0], (found) => ({ rules: rulesOf(found, settings) })),
}

/** What a command would edit. Undefined if it edits nothing, or if that is gone. */
export const storedInput = (state: CampaignState, command: Command): StoredInput | undefined =>
  STORED[command.type]?.(state, command as never)
