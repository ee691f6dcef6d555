import { isEmptyObject, pickBy, uniq } from 'es-toolkit'
import { entryKey } from '../../../campaign/catalog'
import type { IncomingCharacter } from '../../../campaign/imports'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import { TOOLS } from '../../../rules/kits/d20/sheets'
import type { Fields } from '../../../rules/model/world'
import { sheetsOn } from '../../../rules/registry'
import { toolNamed } from '../crafters'
import { scoresBy } from '../json/actor'
import { isBlank } from '../prices'
import { folded, quoted } from '../reading'
import { contextIn, fieldsFrom, flagIn, orRemark, partsOf, type Cells, type RowReader } from './cells'
import { craftsIn, unused } from './roster-crafts'
import { rosterUsesIn, type RosterUses } from './roster-uses'

const NO_PLAYER = 'With no player named, they are still a player character. For NPCs, add a column “PC or NPC”.'

const filledIn = <T extends Fields>(fields: T) => pickBy(fields, (value) => value !== undefined && value !== '') as T

/** The grade of a crafter's tools, or the tools that they are proficient with. */
function toolsIn(cells: Cells, uses: RosterUses) {
  const names = partsOf(cells.text('tools')).filter((part) => !isBlank(part))
  const grade = Object.keys(TOOLS).find((key) => names.some((name) => folded(name).startsWith(key)))
  const unknown = grade ? [] : names.filter((name) => !toolNamed(name))
  return {
    grade,
    tools: uniq(names.flatMap((name) => toolNamed(name) ?? [])),
    notes:
      names.length > 0 && !uses.tools
        ? [unused('tools')]
        : unknown.map((name) => `${quoted(name)} is no tool of the rules.`),
  }
}

export function rosterRows(state: CampaignState): RowReader {
  const sheets = sheetsOn('characters', systemsOf(state))
  const uses = rosterUsesIn(state)
  const names = new Set(Object.values(state.characters).map(entryKey))
  return (reading, row, cells) => {
    const { grade, tools, notes: onTools } = toolsIn(cells, uses)
    const { bonuses, guildCrafts, proficiency, notes } = craftsIn(cells, state, uses)
    const texts = cells.fieldTexts()
    const [primary, ...others] = guildCrafts
    const details =
      primary && uses.guilds && fieldsFrom(texts, uses.guilds.details, contextIn(state, sheets[0]!.system))
    const crafts = primary ? [{ ...primary, ...details }, ...others] : []
    const said = { bonuses, toolGrade: grade, tools, proficiency, crafts }
    const data = sheets.map(({ sheet, system }): [string, Fields] => {
      const own = Object.entries(texts).map(([key, text]) =>
        orRemark(notes, () => fieldsFrom({ [key]: text }, sheet.schema, contextIn(state, system))),
      )
      return [sheet.key, Object.assign({}, sheet.roster?.fill(said, uses.sheets), ...own)]
    })
    const isFlag = folded(cells.columnsOf('kind')[0]?.header ?? '') === 'npc'
    const isNpc = cells.read('kind', (text) => /^(?:npc|non|hire)/i.test(text) || (isFlag && flagIn(text)))
    const character: IncomingCharacter = {
      ...filledIn({
        player: cells.line('player'),
        level: cells.whole('level'),
        purseCp: cells.amount('purse'),
        hoursPerDay: cells.whole('hours'),
        notes: cells.written('notes'),
        secret: cells.read('privateNote', () => ({ note: cells.written('privateNote') })),
        kind: isNpc === undefined ? undefined : isNpc ? ('npc' as const) : ('player' as const),
        guild: cells.read('guild', () => cells.line('guild')),
      }),
      name: cells.line('name'),
      abilities: scoresBy((key) => cells.whole(key)),
      data: Object.fromEntries(data.filter(([, sheet]) => !isEmptyObject(sheet))),
    }
    const mayBeNpc = cells.columnsOf('player').length > 0 && !character.player && cells.columnsOf('kind').length === 0
    const onKind = mayBeNpc && !names.has(entryKey(character)) ? [NO_PLAYER] : []
    reading.addCharacter(row, character, [...notes, ...onTools, ...onKind])
  }
}
