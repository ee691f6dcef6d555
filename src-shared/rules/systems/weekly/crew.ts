import { z } from 'zod'
import { checkLine, rollCheck, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, named, say, type Line } from '../../../core/phrase'
import type { Figure, Refusal, Situation } from '../../model/activity'
import { workshopSheet } from '../../kits/d20/sheets'
import { checkFigure, craftSkill, skillFields, take10Field } from '../../kits/d20/skill'
import { field, otherCharacters } from '../../model/fields'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import type { Character } from '../../model/world'
import { rulesSchema, rulings, type Rules } from './rules'

export const crewFields = {
  take10: take10Field,
  helpers: field.pickMany('Helpers', otherCharacters, 10, { tactic: 'setup', blank: 'Nobody' }),
  ...skillFields,
}
type CrewOrder = z.output<z.ZodObject<typeof crewFields>>

/** The people behind a Craft check. */
export const crewSchema = z.strictObject({
  modifiers: stored.modifiers,
  take10: z.boolean(),
  helpers: z.array(z.strictObject({ id: linkTo('characters'), modifiers: stored.modifiers })),
  aid: rulesSchema.shape.aid,
})
export type Crew = z.infer<typeof crewSchema>

export function prepareCrew(view: Situation<Rules>, order: CrewOrder): { crew: Crew; trained: boolean } | Refusal {
  const { rules, world, crafter, workshop } = view
  const helpers = order.helpers.flatMap((id) => world.characters[id] ?? [])
  if (helpers.length < order.helpers.length || helpers.some(({ id, archived }) => archived || id === crafter.id)) {
    return { refusal: 'A helper must be another character, and not an archived one. Change the helpers.' }
  }
  const own = craftSkill(view, crafter, order)
  const inLaboratory = own.craft === 'alchemy' && workshop !== null && readSheet(workshopSheet, workshop).laboratory
  const laboratory = inLaboratory ? [{ label: 'laboratory', amount: rules.laboratoryBonus }] : []
  const helping = (helper: Character) => craftSkill(view, helper, { ...order, craft: own.craft }).modifiers
  return {
    trained: own.trained,
    crew: {
      modifiers: [...own.modifiers, ...laboratory],
      take10: order.take10,
      helpers: helpers.map((helper) => ({ id: helper.id, modifiers: [...helping(helper), ...laboratory] })),
      aid: rules.aid,
    },
  }
}

export const helperIds = (crew: Crew) => crew.helpers.map(({ id }) => id)

/** The bonus when every helper who can make the aid check does. */
export const bestBonus = ({ modifiers, helpers, aid }: Crew) =>
  sumOf(modifiers) + aid.bonus * helpers.filter((helper) => 20 + sumOf(helper.modifiers) >= aid.dc).length

/** The helpers roll first, then the crafter. */
export function rollWithAid(crew: Crew, dc: number, dice: Dice) {
  const aids = crew.helpers.map(({ id, modifiers }, index) =>
    rollCheck(dice, { label: `Aid check ${index + 1}`, roller: id, modifiers, dc: crew.aid.dc, margins: [0] }),
  )
  const aided = aids.filter((aid) => aid.margin >= 0).length * crew.aid.bonus
  const modifiers = aided > 0 ? [...crew.modifiers, { label: 'aid', amount: aided }] : crew.modifiers
  const aid = aids.length > 0 ? aided : undefined
  const check = rollCheck(dice, {
    label: 'Craft check',
    modifiers,
    aid,
    dc,
    take: crew.take10 ? 10 : null,
    canTake10: true,
  })
  const lines = (): Line[] => [
    ...aids.map((aid, index) => checkLine(aid, say`${named(crew.helpers[index]!.id)} aids`)),
    checkLine(check),
  ]
  return { check, lines }
}

export function crewFigure(crew: Crew): Figure {
  const figure = checkFigure(crew.modifiers, crew.take10)
  const aids = crew.helpers.map(({ id }) =>
    line(say`${named(id)} adds +${crew.aid.bonus} on making DC ${crew.aid.dc}`, rulings.helpersWork),
  )
  return { ...figure, workings: [...figure.workings, ...aids] }
}
