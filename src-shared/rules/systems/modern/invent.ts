import { z } from 'zod'
import { checkLine, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, named, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { ANY_CHECK_MEETS, secretFigure, type Activity, type Refusal, type Resolution } from '../../model/activity'
import { outOfReach } from '../../kits/d20/skill'
import type { NewItem } from '../../model/effects'
import { field } from '../../model/fields'
import { dcFigure } from '../../model/item-work'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { keyOf } from '../../model/world'
import {
  effortFigure,
  modifiersOf,
  roll,
  secondsOf,
  timeFigure,
  trainedIn,
  withoutToolsField,
  type Effort,
} from './check'
import { rulesSchema, rulings, type Rules } from './rules'
import { deviceSheet, skillSheet, SPECIALTIES } from './sheets'

const FLAWED = 'Design flawed'

const tactic = (label: string) => field.flag(label, { tactic: 'perAttempt' })
const ways = {
  rushDesign: tactic('Rush the design'),
  take10Design: tactic('Take 10 on the design'),
  take20Design: tactic('Take 20 on the design'),
  rush: tactic('Rush the construction'),
  take10: tactic('Take 10 on the construction'),
}

const orderSchema = z.strictObject({
  device: field.name('Device'),
  points: field.number('Points', 1, 1000, { help: 'What its effects would cost.' }),
  specialty: field.oneOf('Specialty', SPECIALTIES, { default: 'electronic' }),
  ...ways,
  withoutTools: withoutToolsField,
})

const jobSchema = z.strictObject({
  device: z.string(),
  points: z.number(),
  specialty: keyOf(SPECIALTIES),
  knowledge: stored.modifiers,
  craft: stored.modifiers,
  designDc: z.number(),
  buildDc: z.number(),
  designSeconds: stored.seconds,
  buildSeconds: stored.seconds,
  flawMargin: z.number(),
  mishapMargin: z.number(),
  pace: rulesSchema.shape.pace,
  rushDesign: z.boolean(),
  take10Design: z.boolean(),
  take20Design: z.boolean(),
  rush: z.boolean(),
  take10: z.boolean(),
})
export type InventJob = z.infer<typeof jobSchema>
const stateSchema = z.strictObject({
  designed: z.boolean(),
  secret: z.strictObject({ flawed: z.boolean() }).optional(),
})
type State = z.infer<typeof stateSchema>

const designOf = (job: InventJob): Effort => ({
  modifiers: job.knowledge,
  dc: job.designDc,
  seconds: job.designSeconds,
  rush: job.rushDesign,
  take10: job.take10Design,
  take20: job.take20Design,
  pace: job.pace,
})

const constructionOf = ({ craft, buildDc, buildSeconds, rush, take10, pace }: InventJob): Effort => ({
  modifiers: craft,
  dc: buildDc,
  seconds: buildSeconds,
  rush,
  take10,
  pace,
})

function hopeless(effort: Effort): Refusal | null {
  const bonus = sumOf(modifiersOf(effort))
  const unrushedDc = effort.dc - (sumOf(effort.modifiers) - bonus)
  return outOfReach(effort.dc, bonus, effort.take10 && !effort.take20, unrushedDc)
}

/** Players can read a refusal, so this one gives neither the DC nor the way of rolling. */
const HOPELESS_DESIGN: Refusal = {
  refusal:
    'The design cannot succeed. It needs fewer points or a higher Knowledge (technology) bonus. Rushing and taking 10 also lower the best check.',
  remedy: 'editCrafter',
}

function obstacle(job: InventJob, { designed }: State): Refusal | null {
  if (!designed && hopeless(designOf(job))) return HOPELESS_DESIGN
  const found = hopeless(constructionOf(job))
  return found && { ...found, refusal: say`The construction cannot succeed. ${found.refusal}` }
}

function design(job: InventJob, dice: Dice): Resolution<State> {
  const effort = designOf(job)
  const check = roll(effort, dice, { label: 'Design check', concealed: true, margins: [1 - job.flawMargin, 0] })
  const flawed = -check.margin >= job.flawMargin
  const failed = check.margin < 0 && !flawed
  const text = failed ? 'The design failed, and must be begun again' : 'The design is finished'
  const why = flawed ? [line(`A miss by ${job.flawMargin} or more looks like a success`)] : []
  return {
    seconds: secondsOf(effort),
    effects: [],
    failed,
    outcomes: flawed ? [FLAWED] : [],
    next: failed ? { designed: false } : { designed: true, secret: { flawed } },
    tell: () => ({
      text: flawed ? `${text}, but flawed: the device will not work properly` : text,
      workings: [checkLine(check), ...why],
      cover: { text, workings: [line('The GM rolled in secret')] },
    }),
  }
}

function construct(job: InventJob, state: State, dice: Dice): Resolution<State> {
  const effort = constructionOf(job)
  const check = roll(effort, dice, { margins: [1 - job.mishapMargin, 0] })
  const attempt = (text: string) => ({
    seconds: secondsOf(effort),
    failed: check.margin < 0,
    tell: () => ({ text, workings: [{ ...checkLine(check), ruling: rulings.construction.id }] }),
  })
  if (-check.margin >= job.mishapMargin) {
    const finish = { result: 'mishap', text: 'Ended in a mishap, for the GM to name' }
    return { ...attempt(`Missed by ${-check.margin}: a mishap`), effects: [], finish }
  }
  if (check.margin < 0) return { ...attempt('The construction failed'), effects: [], next: state }
  const { points, specialty } = job
  const sheet = { points, specialty, secret: { flawed: state.secret?.flawed ?? false } }
  const item: NewItem = { name: job.device, traits: ['Invention'], data: { [deviceSheet.key]: sheet } }
  return { ...attempt('Succeeded'), effects: [{ kind: 'item', item }], finish: { result: 'made', text: 'Invented' } }
}

const underWayFields = z.strictObject({
  designed: field.flag('The design is finished'),
  secret: field.group(
    'For the GM only',
    { flawed: field.flag('The design is flawed') },
    { when: ({ values }) => values.designed === true },
  ),
})

export const invent: Activity<z.infer<typeof orderSchema>, InventJob, State, Rules> = {
  id: 'modern.invent',
  secretCheck: {
    order: { take10Design: () => false, take20Design: () => false },
    job: { designDc: () => ANY_CHECK_MEETS, take10Design: () => false, take20Design: () => false, flawMargin: () => 1 },
  },
  name: 'Invent a device',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  title: ({ device }) => `Invent: ${device}`,
  prepare(view, { withoutTools, ...order }) {
    const { crafter, rules } = view
    if (!readSheet(skillSheet, crafter).inventor)
      return {
        refusal: say`Inventing needs the Inventor feat, which ${named(crafter.id)} lacks.`,
        remedy: 'editCrafter',
      }
    const knowledge = trainedIn(view, ['technology'])
    if ('refusal' in knowledge) return knowledge
    const craft = trainedIn(view, [order.specialty], withoutTools)
    if ('refusal' in craft) return craft
    const { baseDc, designSeconds, buildSeconds, flawMargin, mishapMargin } = rules.inventing
    return {
      job: {
        ...order,
        knowledge: knowledge.modifiers,
        craft: craft.modifiers,
        designDc: baseDc + order.points,
        buildDc: baseDc + order.points,
        designSeconds: designSeconds * order.points,
        buildSeconds: buildSeconds * order.points,
        flawMargin,
        mishapMargin,
        pace: rules.pace,
      },
    }
  },
  initial: () => ({ designed: false }),
  obstacle,
  figures(job) {
    const points = counted(job.points, 'point')
    const flaw = line(`Rolled in secret. A miss by ${job.flawMargin} or more passes for a success`)
    const mishap = line(`A miss by ${job.mishapMargin} or more is a mishap`, rulings.construction)
    return [
      secretFigure(dcFigure(job.designDc, [line(`For ${points}`), flaw], 'designDc', 'Design DC')),
      secretFigure(effortFigure(designOf(job), 'Design check')),
      // Taking 20 shows in the time.
      secretFigure(timeFigure(designOf(job), points, 'Design time', 'designSeconds')),
      dcFigure(job.buildDc, [line(`For ${points}`), mishap], 'buildDc', 'Construction DC'),
      effortFigure(constructionOf(job), 'Construction check'),
      timeFigure(constructionOf(job), points, 'Construction time', 'buildSeconds'),
    ]
  },
  start: (job, { designed }) => ({ effects: [], seconds: secondsOf((designed ? constructionOf : designOf)(job)) }),
  resolve: (job, state, dice) => (state.designed ? construct(job, state, dice) : design(job, dice)),
  progress(job, { designed }) {
    const share = job.designSeconds / (job.designSeconds + job.buildSeconds)
    return designed ? { share, text: 'Designed, and being built' } : { share: 0, text: 'Being designed' }
  },
  underWay: {
    fields: underWayFields,
    state(_, entered) {
      const state = underWayFields.parse(entered)
      return { state: state.designed ? state : { designed: false }, usedCp: 0 }
    },
  },
}
