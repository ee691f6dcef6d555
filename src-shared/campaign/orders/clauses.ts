import { uniq } from 'es-toolkit'
import { parseMoney, type Cp } from '../../core/money'
import { orRefused, Refused, unlessRefused } from '../../core/refused'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { activityById } from '../../rules/registry'
import type { Plan } from '../records/project'
import { nameOf, type CampaignState } from '../records/state'
import { namesIn, namesListed } from './people'
import { usingItems } from './using'
import { anyOf, DAYS_IN, NUMBER, numberIn } from './wording'

/** All that the words of one order ask for, apart from the work itself. */
export interface Wishes {
  count?: number
  /** “A few”, which is no number. */
  vague?: boolean
  /** So many days, or all that are left. */
  days?: number | 'rest'
  helpers?: Id[]
  priceCp?: Cp
  /** Ways of working, by the key of their checkbox. */
  ticks?: string[]
  /** Laid over the plan. */
  plan?: Partial<Plan>
  /** Changes the plan once its work is known. It throws `Refused` where the work does not allow it. */
  change?(plan: Plan, state: CampaignState): Plan
  /** What the GM should know of how the words were taken. */
  notes?: string[]
}

/** A part of an order that can stand anywhere in it, such as “for Wren”. */
interface Clause {
  /** Its groups that are left out of a match are dropped, so the first that matched comes first. */
  pattern: string
  /** Null if the words are no such clause after all, as in “scroll of speak with animals”. */
  read(found: string[], state: CampaignState, crafter: Id): Wishes | null
}

/** Some words, up to the next clause. The comma of “1,500 gp” begins none. */
const WORDS = `((?:[^,;()]|,(?=\\d{3}))+?)(?=\\s*(?:,(?!\\d{3})|[;()]|$|\\b${anyOf('with, for, using, from, at, in, paid, taking, worth, helping')}\\b|\\bx ?\\d))`
const SPAN = `(${NUMBER}|an?|the|this) ?(?:more |whole |full |first |second |next |last |other |work ?)?(${[...DAYS_IN.keys()].join('|')})s?\\b`

/** The one record that each name stands for. */
function recordsNamed(state: CampaignState, kind: 'character' | 'account' | 'workshop', names: string[]) {
  const found = names.map((name) => ({ name, ...namesIn(state)[kind](name) }))
  if (found.length === 0 || found.some(({ ids }) => ids.length !== 1)) return null
  const notes = found.flatMap(({ name, ids, slip }) => (slip ? `Read “${name}” as ${nameOf(state, ids[0]!)}.` : []))
  return { ids: found.map(({ ids }) => ids[0]!), notes }
}

const helping: Clause['read'] = ([names], state, crafter) => {
  const found = recordsNamed(state, 'character', namesListed(names!.replace(/'s help$/i, '')))
  return found && { helpers: found.ids.filter((id) => id !== crafter), notes: found.notes }
}

const linked =
  (kind: 'account' | 'workshop', planOf: (id: Id) => Partial<Plan>): Clause['read'] =>
  ([name], state) => {
    const found = recordsNamed(state, kind, [name!])
    return found && { plan: planOf(found.ids[0]!), notes: found.notes }
  }

const paidBy = linked('account', (account) => ({ payers: [{ account, share: 1 }] }))

const using: Clause['read'] = ([words], state) => {
  const change = usingItems(state, words!)
  return change && { change }
}

function worth([price]: string[], { settings }: CampaignState) {
  const priceCp = unlessRefused(orRefused(() => parseMoney(price!, settings.coins)))
  return priceCp === null ? null : { priceCp }
}

const extraDays: Clause['read'] = ([count, unit]) => ({
  change(plan) {
    if (!('extraDays' in activityById(plan.activity).order.shape))
      throw new Refused('These rules have no extra days to lower its cost. Leave that out.')
    return { ...plan, order: { ...plan.order, extraDays: numberIn(count!) * DAYS_IN.get(unit!.toLowerCase())! } }
  },
  notes: [`With up to ${counted(numberIn(count!), `extra ${unit!.toLowerCase()}`)}, to lower the cost.`],
})

/** They are tried in this order, and each takes its words out of the order. */
const CLAUSES: Clause[] = [
  {
    pattern: `\\b(?:(?:with|for|tak(?:e|ing)|spend(?:ing)?) )?(?:up to )?(${NUMBER}) (?:extra|additional) (${[...DAYS_IN.keys()].join('|')})s?\\b(?: to (?:lower|reduce|cut) the (?:cost|price))?`,
    read: extraDays,
  },
  {
    pattern: `\\b(?:for |with |in )?${anyOf(`(?:all )?the rest(?: of (?:the|my|her|his|their) (?:\\w*time|days)| of it)?, (?:the|any|whatever|all) (?:remaining|leftover|spare|other) (?:time|days), (?:whatever|any|the) (?:time|days)(?: is| are|'s)? left(?: over)?, (?:the|my) (?:whole|entire) (?:down)?time, all (?:my |the )?(?:down)?time`)}\\b`,
    read: () => ({ days: 'rest' }),
  },
  {
    pattern: `\\bas (?:many|much|long|often)\\b(?: as (?:possible|\\w+ can(?: \\w+)?))?|\\bas (?:possible|\\w+ can(?: afford| make)?)\\b`,
    read: () => ({ days: 'rest' }),
  },
  {
    pattern: `\\b(?:for |over )?(?:the (?:next|first|last|other) (?=\\S+ \\S+s\\b))?${SPAN}(?: of| on)?`,
    read: ([count, unit]) => ({
      days: (numberIn(count!) || Number(!/\d/.test(count!))) * DAYS_IN.get(unit!.toLowerCase())!,
    }),
  },
  {
    pattern: `(?<!\\S)[x×] ?(\\d+)\\b|\\((\\d+)\\)|, (\\d+)$|\\b(${NUMBER}) (?:of (?:them|those|these)|times)\\b`,
    read: ([count]) => ({ count: numberIn(count!) }),
  },
  { pattern: `\\b(twice)\\b`, read: () => ({ count: 2 }) },
  { pattern: `\\btak(?:e|es|ing) (10|20|ten|twenty)\\b`, read: ([die]) => ({ ticks: [`take${numberIn(die!)}`] }) },
  {
    pattern: `\\b(?:in a (?:hurry|rush)|hurr(?:y|ying|ied)|rush(?:ed|ing)?)$`,
    read: () => ({ ticks: ['hurry', 'haste', 'rush'] }),
  },
  { pattern: `\\b(?:worth|priced at) ${WORDS}`, read: worth },
  { pattern: `\\b(?:paid (?:for )?(?:by|from)|charged? to|at the expense of) ${WORDS}`, read: paidBy },
  { pattern: `[,(] ?([^,;()]+?)(?:'s| is| will)? pay(?:s|ing)?\\b(?: for it)?\\)?`, read: paidBy },
  {
    pattern: `(?:[,(] ?|\\bwith )([^,;()]+?)(?:'s|'ll| is| are| will| can)? (?:help|assist)(?:s|ing)?\\b(?: me| out)?\\)?`,
    read: helping,
  },
  {
    pattern: `(?:\\b(?:together )?with(?: (?:the )?help (?:from|of))?|\\bw/|\\b(?:helped|assisted) by) ${WORDS}`,
    read: helping,
  },
  {
    pattern: `^(.+?)(?:'s|'ll| is| are| will| can)?(?: gonna| going to)? help(?:s|ing)? (?:me|her|him)(?: to| with)?\\b`,
    read: helping,
  },
  { pattern: `^(?:me and (.+?)|(.+?) and (?:I|me)) (?=are|will|want|would|make|craft|go)`, read: helping },
  {
    pattern: `\\b(?:(?:as a (?:gift|present) )?for|to give to) ${WORDS}`,
    read: linked('account', (recipient) => ({ recipient })),
  },
  { pattern: `\\bfor (?:the (?:party|group)|us|everyone)\\b`, read: () => ({}) },
  { pattern: `\\b(?:at|in) ${WORDS}`, read: linked('workshop', (workshop) => ({ workshop })) },
  { pattern: `\\b(?:(?:made )?(?:from|out of)|made of|using(?: up)?|uses|with) ${WORDS}`, read: using },
]

const PATTERNS = CLAUSES.map(({ pattern }) => new RegExp(pattern, 'gi'))

const together = (a: Wishes, b: Wishes): Wishes => ({
  ...a,
  ...b,
  plan: { ...a.plan, ...b.plan },
  notes: [...(a.notes ?? []), ...(b.notes ?? [])],
  ...(a.ticks && b.ticks && { ticks: [...a.ticks, ...b.ticks] }),
  ...(a.helpers && b.helpers && { helpers: uniq([...a.helpers, ...b.helpers]) }),
  ...(a.change && b.change && { change: (plan, state) => b.change!(a.change!(plan, state), state) }),
})

/** Takes the clauses out of an order. `said` holds their words. */
export function takeClauses(text: string, state: CampaignState, crafter: Id) {
  let rest = text
  let wishes: Wishes = {}
  const said: string[] = []
  for (const [place, { read }] of CLAUSES.entries())
    rest = rest
      .replace(PATTERNS[place]!, (words: string, ...more: unknown[]) => {
        const groups = more.slice(0, -2).filter((group) => typeof group === 'string')
        const found = read(groups, state, crafter)
        if (!found) return words
        wishes = together(wishes, found)
        said.push(words.trim())
        return ' '
      })
      .replace(/\(\s*\)/g, '')
      .replace(/\s+/g, ' ')
      .replace(/^[\s,]+|[\s,]+$/g, '')
  return { rest, wishes, said }
}
