import { sortBy, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { formatNumber } from '../../core/words'
import { findRow, rowKey } from '../../rules/model/fields'
import { idSchema, type Id } from '../../rules/model/links'
import { isSameStanding, standingLabel, standingSchema, withStanding, type Standing } from '../../rules/model/standing'
import { wholeNumber } from '../../rules/model/world'
import { thingIn, thingsIn } from '../../rules/systems/custom'
import { checkAccount } from '../accounts/checks'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { joinedNotes } from '../work/stacks'
import { standingChangeText } from '../work/standing'
import { ownRulesIn } from './usual-downtime'

/** Those that the GM has listed, and any others that an activity names, as one from another GM may. */
export function countedThingsIn(state: CampaignState) {
  const rules = ownRulesIn(state)
  return uniqBy([...rules.things, ...rules.activities.flatMap((each) => thingsIn(rules, each))], rowKey)
}

/** What a character holds, with each thing's present name. */
export type HeldStanding = Standing & { called: string; named: boolean; label: string }

export function standingOf(state: CampaignState, who: Id): HeldStanding[] {
  const { things } = ownRulesIn(state)
  const held = (state.characters[who]?.standing ?? []).map((each) => {
    const thing = thingIn(things, each.thing)
    return { ...each, called: thing.name, named: thing.named, label: standingLabel(thing.name, each.name) }
  })
  return sortBy(held, ['named', 'called'])
}

/** The player characters who have gained something that the GM has yet to name. */
export const unnamedStanding = (state: CampaignState) =>
  Object.values(state.characters)
    .filter(
      ({ kind, archived, standing }) => kind === 'player' && !archived && standing?.some(({ name }) => name === null),
    )
    .map(({ id }) => ({ who: id, unnamed: standingOf(state, id).filter(({ name }) => name === null) }))

/** 'Renown 3', '2 × Favour (The temple)' */
export const standingText = ({ label, named, count }: HeldStanding) =>
  !named || count < 0 ? `${label} ${formatNumber(count)}` : count > 1 ? `${formatNumber(count)} × ${label}` : label

const which = { character: idSchema, ...standingSchema.pick({ thing: true, name: true }).shape }
const count = wholeNumber(1, 1_000_000)
const reason = z.string().trim().max(LIMITS.nameLength, `Keep it to ${LIMITS.nameLength} characters.`).default('')
const optionalName = z
  .string()
  .trim()
  .max(LIMITS.nameLength, `A name can have ${LIMITS.nameLength} characters at most.`)

function needHeld(tx: Transaction, input: { character: Id } & Pick<Standing, 'thing' | 'name'>): HeldStanding {
  tx.need('characters', input.character, 'character')
  const held = standingOf(tx.state, input.character).find((each) => isSameStanding(each, input))
  if (!held) throw new Refused('They no longer have that.')
  return held
}

function adjust(tx: Transaction, who: Id, change: Standing) {
  const { standing = [] } = tx.need('characters', who, 'character')
  tx.update('characters', who, { standing: withStanding(standing, change) })
}

const withReason = (text: string, why: string) => (why ? `${text}: ${why}` : text)

export const standingCommands = {
  'standing.give': command(
    {
      character: idSchema,
      thing: z.string('Choose one.').min(1, 'Choose one.'),
      name: optionalName.default(''),
      count,
      reason,
    },
    (tx, input) => {
      const { character: who, thing: key, count } = input
      checkAccount(tx.state, who, 'character')
      const thing = findRow(countedThingsIn(tx.state), key)
      if (!thing) throw new Refused('This campaign does not count that.', 'thing')
      const name = thing.named ? input.name : ''
      const label = standingLabel(thing.name, name)
      adjust(tx, who, { thing: key, name, count })
      const text = withReason(standingChangeText(label, count), input.reason)
      tx.record({ kind: 'standing', who, label, count, text })
      return say`Give ${label} to ${named(who)}`
    },
  ),

  /** With a count below zero, it is the debt that is struck off. */
  'standing.spend': command({ ...which, count, reason }, (tx, input) => {
    const { label, ...held } = needHeld(tx, input)
    const most = Math.abs(held.count)
    if (input.count > most) throw new Refused(`They have only ${formatNumber(most)}.`, 'count')
    const [who, count] = [input.character, -Math.sign(held.count) * input.count]
    adjust(tx, who, { thing: held.thing, name: held.name, count })
    const what = standingText({ ...held, label, count: input.count })
    const text = withReason(`${count < 0 ? 'Spent' : 'Made up'} ${what}`, input.reason)
    tx.record({ kind: 'standing', who, label, count, text })
    return `${count < 0 ? 'Spend' : 'Make up'} ${what}`
  }),

  /** Of several that have no name, one gets it. Without `secret`, the private note stays as it is. */
  'standing.name': command({ ...which, to: optionalName, secret: standingSchema.shape.secret }, (tx, input) => {
    const held = needHeld(tx, input)
    const { character: who, thing, to: name } = input
    const count = held.name || !name ? held.count : Math.sign(held.count)
    const was = tx.state.characters[who]!.standing!
    const renamed = isSameStanding(held, { thing, name })
      ? was
      : withStanding(withStanding(was, { thing, name: held.name, count: -count }), { thing, name, count })
    const standing = renamed.map((each) => {
      if (!isSameStanding(each, { thing, name })) return each
      const joins = !isSameStanding(held, each) && each.secret?.note
      const secret = joinedNotes(joins || undefined, (input.secret ?? held.secret)?.note)
      return { thing, name, count: each.count, ...(secret && { secret }) }
    })
    tx.update('characters', who, { standing })
    const text = say`${named(who)}’s ${held.label} is now ${standingLabel(held.called, name)}`
    const onlySecrets = { text: say`Edited a private note on ${named(who)}’s ${held.label}`, gmOnly: true as const }
    tx.record({ kind: 'edit', about: [who], ...(name === held.name ? onlySecrets : { text }) })
    return `Edit ${held.label}`
  }),

  'standing.leaveUnnamed': command({ character: idSchema }, (tx, { character: who }) => {
    const { standing = [] } = tx.need('characters', who, 'character')
    if (standing.every(({ name }) => name !== null)) throw new Refused('Nothing of theirs waits for a name.')
    const plain = standing.map((each) => ({ ...each, name: each.name ?? '' }))
    tx.update('characters', who, { standing: plain.reduce(withStanding, []) })
    return say`Leave ${named(who)}’s favours unnamed`
  }),
}
