import { costShare, type Cp } from '../../../core/money'
import { line, money, named, say, type Phrase } from '../../../core/phrase'
import { HOUR, type Seconds } from '../../../core/work-time'
import type { Refusal, Remedy, Situation, Wait } from '../../model/activity'
import type { ItemOrder } from '../../model/catalog'
import { field, otherCharacters, type FieldContext } from '../../model/fields'
import { daysText } from '../../model/stints'
import { readSheet } from '../../model/system'
import type { Character, Id } from '../../model/world'
import { MADE } from './labour'
import { proficiencySheet, TOOLS, type Proficiencies, type Tool } from './sheet'

export const TRAINING = 'srd51.train'
/** In these, an order's `tool` is the one that is being learned. */
const LESSONS = [TRAINING, 'custom.pursue']

export const helpersField = (label: string, when?: (context: FieldContext) => boolean) =>
  field.pickMany(label, otherCharacters, 100, { tactic: 'setup', ...(when && { when }) })
export const toolField = field.optional(field.oneOf('Tools', TOOLS, { blank: 'Any that they know' }))

export interface Need {
  words: string
  tool?: Tool | null
  arcana?: true
  met(sheet: Proficiencies): boolean
}

function remedyOf(person: Character, tool: Need['tool']): Remedy {
  const sheet = readSheet(proficiencySheet, person)
  return {
    label: say`Give ${named(person.id)} that proficiency`,
    noun: 'character',
    id: person.id,
    record: {
      data: { [proficiencySheet.key]: { ...sheet, ...(tool ? { tools: [...sheet.tools, tool] } : { arcana: true }) } },
    },
  }
}

/** `other` will do in its place. */
export function toolNeed(tool: Tool | null, other: Tool | null = null): Need {
  const either = [tool, other].filter((each) => each !== null)
  if (!tool) return { words: 'a tool proficiency', tool, met: ({ tools }) => tools.length > 0 }
  return {
    words: `proficiency with ${either.map((each) => TOOLS[each].toLowerCase()).join(' or ')}`,
    tool,
    met: ({ tools }) => either.some((each) => tools.includes(each)),
  }
}

/** What stops these people from doing the work. A tool that one of them is queued to learn is waited for. */
export function unmet(view: Situation<unknown>, helpers: readonly Id[], ...needs: Need[]): Wait | Refusal | null {
  const others = helpers.map((id) => view.world.characters[id])
  let wait: Phrase | null = null
  for (const [place, person] of [view.crafter, ...others].entries()) {
    if (!person || person.archived) return { refusal: 'One of the helpers is no longer here. Choose again.' }
    if (place > 0 && person.id === view.crafter.id) return { refusal: 'The crafter cannot also be a helper.' }
    for (const { words, tool, arcana } of needs.filter((need) => !need.met(readSheet(proficiencySheet, person)))) {
      const learning = view
        .queued()
        .filter(({ activity, crafter, order }) => LESSONS.includes(activity) && crafter === person.id && order.tool)
        .some(({ order }) => tool === null || order.tool === tool)
      if (!learning)
        return {
          refusal: say`${named(person.id)} needs ${words}. Add it on their sheet.`,
          remedy: tool || arcana ? remedyOf(person, tool) : { edit: person.id },
        }
      wait ??= say`${named(person.id)} to gain ${words}`
    }
  }
  return wait ? { wait } : null
}

/** The work that these people do together in a day. */
export const sharedDay = ({ crafter, world }: Situation<unknown>, helpers: readonly Id[]): Seconds =>
  HOUR * Math.min(crafter.hoursPerDay, ...helpers.flatMap((id) => world.characters[id]?.hoursPerDay ?? []))

/** Mundane goods take days by the price of the whole batch, and arrive together. */
export function byPrice(order: ItemOrder, dayCp: Cp, ruling: { id: string }) {
  const { item: name, kind, per, quantity } = order
  const priceCp = order.priceCp * quantity
  const days = costShare(priceCp, 1, dayCp)
  const text = say`${money(priceCp)} at ${money(dayCp)} a day: ${daysText(days)}`
  return {
    priceCp,
    timeLine: line(text, quantity > 1 ? ruling : undefined),
    work: {
      days,
      madeTogether: quantity,
      finish: MADE,
      reward: [{ kind: 'item' as const, item: { name, kind, quantity: per * quantity, valueCp: priceCp } }],
    },
  }
}

export const batchRuling = (system: string) => ({
  id: `${system}.batch`,
  title: 'A batch is one job',
  text: 'Several mundane items ordered together count as one item of their whole price. Days round up once, and the pieces arrive together.',
})
