import { uniq } from 'es-toolkit'
import { z } from 'zod'
import type { Day } from '../../core/calendar'
import { dated, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema, type Character } from '../../rules/model/world'
import { command } from '../ledger/command'
import { today } from '../records/state'

export type Absence = Character['away'][number]

const lastOf = ({ to }: Absence) => to ?? Infinity

/** The absences that are not yet over, in order. */
export const absencesOf = ({ away }: Character, from: Day): Absence[] =>
  away.filter((absence) => !absence.banked && lastOf(absence) >= from).sort((a, b) => a.from - b.from)

/** Absences that touch become one. */
function withAbsence(away: readonly Absence[], added: Absence): Absence[] {
  const touching = away.filter(
    (each) => !each.banked && each.from <= lastOf(added) + 1 && added.from <= lastOf(each) + 1,
  )
  const all = [added, ...touching]
  const to = Math.max(...all.map(lastOf))
  const joined = { from: Math.min(...all.map(({ from }) => from)), to: to === Infinity ? null : to }
  return [...away.filter((each) => !touching.includes(each)), joined]
}

/** 'Away until 12 March 1492', as told on the given day. */
export function absenceText({ from, to }: Absence, day: Day): Phrase {
  if (from === to) return say`Away on ${dated(from)}`
  const until = to === null ? 'further notice' : dated(to)
  return from > day ? say`Away from ${dated(from)} until ${until}` : say`Away until ${until}`
}

const characters = z.array(idSchema).min(1, 'Choose at least one character.')
const whom = (ids: string[]) => (ids.length === 1 ? named(ids[0]!) : counted(ids.length, 'character'))

export const absenceCommands = {
  'absence.mark': command(
    { characters, from: z.int('Enter a date.'), to: z.int('Enter a date.').nullable() },
    (tx, { characters, from, to }) => {
      const day = today(tx.state)
      if (from < day) throw new Refused('That day has passed. Choose today or later, or undo the advance.', 'from')
      if (to !== null && to < from) throw new Refused('The last day cannot come before the first.', 'to')
      for (const who of uniq(characters)) {
        // The ledger tells of those that are over.
        const away = tx.need('characters', who, 'characters').away.filter((each) => lastOf(each) >= day)
        tx.update('characters', who, { away: withAbsence(away, { from, to }) })
        tx.record({ kind: 'absenceMarked', who, text: absenceText({ from, to }, day) })
      }
      return say`Mark ${whom(characters)} as away`
    },
  ),

  /** Ends the absence that holds the given day: one that has begun ends this morning, and a later one is called off. */
  'absence.end': command({ characters, day: z.int() }, (tx, { characters, day }) => {
    const now = today(tx.state)
    for (const who of uniq(characters)) {
      const character = tx.need('characters', who, 'characters')
      const ended = absencesOf(character, now).filter((each) => each.from <= day && day <= lastOf(each))
      if (!ended[0]) throw new Refused(`${character.name} is not away then.`, 'characters')
      tx.update('characters', who, { away: character.away.filter((each) => !ended.includes(each)) })
      const { from } = ended[0]
      tx.record({
        kind: 'absenceEnded',
        who,
        text: from > now ? say`Will not be away on ${dated(from)} after all` : 'Came back',
      })
    }
    return say`End the absence of ${whom(characters)}`
  }),
}
