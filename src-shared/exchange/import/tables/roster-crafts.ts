import { upperFirst } from 'es-toolkit'
import type { CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { sameName } from '../../../rules/model/codex'
import type { Fields } from '../../../rules/model/world'
import { isBlank } from '../prices'
import { folded, quoted } from '../reading'
import { choiceIn, partsOf, type Cells } from './cells'
import { craftInHeader } from './columns'
import type { RosterUses } from './roster-uses'

/** A bonus with no name is for any craft. */
type Skill = { name: string | undefined; bonus: number | undefined }

/** “Alchemy +9, Armoursmithing +12”, or names that share the row's bonus, if it has one. */
function skillsIn(cells: Cells): Skill[] {
  if (cells.columnsOf('bonus').some(({ header }) => craftInHeader(header)))
    return cells
      .wholes('bonus')
      .map(({ header, value }) => ({ name: upperFirst(craftInHeader(header) ?? 'Craft'), bonus: value }))
  const written = /\p{L}/u.test(cells.text('bonus')) && !isBlank(cells.text('bonus'))
  const bonus = written ? undefined : cells.whole('bonus')
  const parts = partsOf(cells.text(written ? 'bonus' : 'skill')).filter((part) => !isBlank(part))
  if (parts.length === 0) return bonus === undefined ? [] : [{ name: undefined, bonus }]
  return parts.map((part) => {
    const [suffix = '', sign, digits] = /([+−-]?)(\d{1,4})\)?$/.exec(part) ?? []
    const name = part
      .slice(0, part.length - suffix.length)
      .replace(/[\s:(.]$/, '')
      .trim()
    return { name: name || undefined, bonus: digits ? Number(digits) * (sign && sign !== '+' ? -1 : 1) : bonus }
  })
}

const optionsIn = (labels: Record<string, string>) => Object.entries(labels).map(([value, label]) => ({ value, label }))

const isProficiency = (text: string, ranks: object) => Object.keys(ranks).some((rank) => rank.startsWith(folded(text)))

/** Both sorts of rules have a master. With both in use, the rank is a guild's if the craft has no bonus. */
function isGuildRank(text: string, skills: Skill[], uses: RosterUses) {
  if (!uses.guilds || isBlank(text)) return false
  return !uses.proficiency || !isProficiency(text, uses.proficiency) || skills.some(({ bonus }) => bonus === undefined)
}

/** Ranks go with the crafts in order. With no craft named, a rank is in the primary craft of someone already here. */
function rankedCrafts(
  cells: Cells,
  names: string[],
  state: CampaignState,
  use: NonNullable<RosterUses['guilds']>,
): Fields[] {
  const ranks = cells.read('rank', (text) => partsOf(text).map((part) => choiceIn(part, optionsIn(use.ranks))))!
  const known = names[0]
    ? undefined
    : Object.values(state.characters).find(({ name }) => sameName(name, cells.line('name')))
  const primary = known && use.primary(known)
  const crafts = primary ? [primary] : names
  if (ranks.length > crafts.length)
    throw new Refused(`The rank ${quoted(cells.text('rank'))} needs a craft. Name one for each rank.`)
  return crafts.map((name, place) => ({ name, ...(ranks[place] && { rank: ranks[place] }) }))
}

/** A row's crafts and ranks, each as the rules in use would have it. `notes` tell of what none of them has a use for. */
export function craftsIn(cells: Cells, state: CampaignState, uses: RosterUses) {
  const { proficiency } = uses
  const skills = skillsIn(cells)
  const rank = cells.text('rank')
  const byGuild = isGuildRank(rank, skills, uses)
  const unrated = skills.find(({ bonus }) => bonus === undefined)
  if (unrated && uses.bonuses && !uses.guilds)
    throw new Refused(`${quoted(unrated.name!)} has no bonus. Write it as “Alchemy +5”.`)

  const names = skills.flatMap(({ name, bonus }) =>
    name && uses.guilds && (byGuild || bonus === undefined || !uses.checks) ? name : [],
  )
  const bonuses = skills.flatMap(({ name = 'Craft', bonus }) => (bonus === undefined ? [] : { name, bonus }))
  const notes: string[] = []
  if (uses.guilds && !uses.checks && bonuses.length > 0)
    notes.push('A guild craft takes no bonus. Its score is the ability score, plus the choices and points.')
  if (!uses.guilds && !uses.bonuses && skills.length > 0) notes.push(unused('craft skills'))
  if (!uses.guilds && !uses.proficiency && !isBlank(rank)) notes.push(unused('ranks'))
  return {
    bonuses,
    guildCrafts:
      uses.guilds && byGuild ? rankedCrafts(cells, names, state, uses.guilds) : names.map((name): Fields => ({ name })),
    proficiency:
      proficiency && !byGuild ? cells.read('rank', (text) => choiceIn(text, optionsIn(proficiency))) : undefined,
    notes,
  }
}

export const unused = (what: string) => `Left out: this campaign’s rule systems have no ${what}.`
