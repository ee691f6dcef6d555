import { nameIndex, nameKey, nameWords } from '../../core/name-index'
import { remembered } from '../../core/remembered'
import type { Id } from '../../rules/model/links'
import type { ById } from '../../rules/model/world'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { isSlipOf } from './wording'

/** Whom some words name. With `slip`, a letter of them is wrong. */
export type Named = { ids: Id[]; slip: boolean }

const NOBODY: Named = { ids: [], slip: false }
const TITLES = new Set(['sir', 'lady', 'lord', 'brother', 'sister', 'old', 'master'])

const partsOf = (name: string) => nameWords(name).filter((word) => !TITLES.has(word))

/** Finds characters, guilds and workshops by what a table calls them. */
export const namesIn = remembered((state: CampaignState) => {
  const inUse = <T extends { archived: boolean }>(records: ById<T>) =>
    Object.values(records).filter((each) => !each.archived)
  const characters = inUse(state.characters)

  /** A whole name comes before a part of one, and a character's before a player's. */
  function finder(records: { id: Id; name: string; player?: string }[]) {
    const readings = [
      ({ name }: { name: string }) => [nameKey(name)],
      ({ name, player = '' }: { name: string; player?: string }) => [
        ...partsOf(name),
        nameKey(player),
        ...partsOf(player),
      ],
    ].map((keysOf) => records.map((record) => ({ id: record.id, keys: keysOf(record) })))
    return (text: string): Named => {
      const key = nameKey(text)
      if (!key) return NOBODY
      for (const slip of [false, true])
        for (const rows of readings) {
          const found = rows.filter(({ keys }) => keys.some((each) => (slip ? isSlipOf(key, each) : each === key)))
          if (found.length > 0) return { ids: found.map(({ id }) => id), slip }
        }
      return NOBODY
    }
  }

  const index = nameIndex(characters, ({ name, player }) => [name, player])
  return {
    character: finder(characters),
    account: finder([...characters, ...inUse(state.guilds)]),
    workshop: finder(inUse(state.workshops)),
    /** The characters whom a name that nobody has may mean. */
    near: (text: string) => index.near(text, 3).map(({ id }) => id),
    players: characters.filter(({ kind }) => kind === 'player').map(({ id }) => id),
  }
})

/** The names in “Bram, Cyra and Wren”. */
export const namesListed = (text: string) => text.split(/\s*(?:,|&|\+|\/|\band\b)\s*/i).filter(Boolean)

export const helpersIn = ({ order }: Pick<Plan, 'order'>) => (order.helpers ?? []) as Id[]
