import { named, say } from '../../../core/phrase'
import { proficiencySheet, TOOLS, type Tool } from '../../kits/fifth/sheet'
import type { Refusal, Situation } from '../../model/activity'
import { withinName } from '../../model/catalog'
import { nameKey } from '../../../core/name-index'
import type { Effect } from '../../model/effects'
import { readSheet } from '../../model/system'
import { aimOf, type Definition } from './definition'
import type { Order } from './orders'
import { skillSheet } from './rules'

const TOOL_KEYS = new Map(Object.entries(TOOLS).map(([key, name]) => [nameKey(name), key as Tool]))

/** What an order sets out to learn, as it reads within a sentence. */
export const topicOf = ({ tool, language, subject }: Order) => (tool ? withinName(TOOLS[tool]) : (language ?? subject))

/** What is learned, and the change to the sheet that says so. It goes on the game's own sheet, if that has a place for it. */
export function learningOf(
  { crafter, keepsSheet, world }: Situation<unknown>,
  definition: Definition,
  order: Order,
): { learns?: { name: string; effects: Effect[] } } | Refusal {
  const [aim, name] = [aimOf(definition), topicOf(order)]
  if (aim !== 'tool' && aim !== 'language') return {}
  if (!world.characters[crafter.id]) return { refusal: 'Only a character can learn that.' }
  if (aim === 'tool' && !name) return { refusal: 'Choose the tool, or type its name as the subject.' }
  if (!name) return {}
  if (order.quantity !== 1) return { refusal: 'It is learned once. Leave out the number.' }

  const { tools, languages } = readSheet(proficiencySheet, crafter)
  const listed = [...languages, ...readSheet(skillSheet, crafter).learned]
  const known = [...tools.map((tool) => TOOLS[tool]), ...listed.map((each) => each.name)]
  if (known.some((each) => nameKey(each) === nameKey(name)))
    return { refusal: say`${named(crafter.id)} already knows ${name}.` }

  const tool = TOOL_KEYS.get(nameKey(name))
  const onOwnSheet = keepsSheet?.(proficiencySheet.key) && (aim === 'language' || tool)
  const place = onOwnSheet
    ? [proficiencySheet.key, aim === 'tool' ? 'tools' : 'languages']
    : [skillSheet.key, 'learned']
  const edit: Effect = {
    kind: 'edit',
    collection: 'characters',
    id: crafter.id,
    path: ['data', ...place],
    action: 'append',
    value: onOwnSheet && aim === 'tool' ? tool : { name },
    text: say`${named(crafter.id)} now knows ${name}`,
  }
  return { learns: { name, effects: [edit] } }
}
