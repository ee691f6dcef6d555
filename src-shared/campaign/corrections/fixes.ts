import { isEqual, pickBy } from 'es-toolkit'
import { z } from 'zod'
import type { Roll } from '../../core/dice'
import { amountSchema } from '../../core/money'
import { money, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { signed } from '../../core/words'
import { fieldsOf } from '../../rules/model/fields'
import { wholeNumber, type Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { refusal } from '../ledger/command'
import type { BegunProject, Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { prepareFresh, situationOf } from '../work/jobs'
import { withRulingData } from '../work/rulings'
import { checkFigure, valuePhrase, withFigure } from './figures'
import { diceOf } from './replay'

/** What was wrong. A roll is one die of one attempt; the others hold for the whole of the work. */
export const fixSchema = z.discriminatedUnion('of', [
  z.strictObject({
    of: z.literal('roll'),
    attempt: z.int('Choose a roll.').min(0),
    place: z.int().min(0),
    value: z.int('Type the number on the die.'),
    oneOff: wholeNumber(-100, 100).default(0),
  }),
  z.strictObject({ of: z.literal('bonus'), value: wholeNumber(-1000, 1000) }),
  z.strictObject({ of: z.literal('price'), key: z.string(), value: amountSchema }),
  z.strictObject({ of: z.literal('figure'), key: z.string(), value: z.int('Enter a value.') }),
])
export type Fix = z.infer<typeof fixSchema>

type Fixed = { project: BegunProject; text: Phrase }
type FixOf<Of extends Fix['of']> = Extract<Fix, { of: Of }>

const UNCHANGED = () => new Refused('That is what it was.', 'fix.value')

/** The whole bonus to a job's check, in the systems that add one to the die. */
export const bonusOf = ({ activity, job }: BegunProject): number | null => activityById(activity).bonus?.of(job) ?? null

/** The amounts of money in a project's order, such as the price of its item. */
export const pricesOf = ({ activity, order }: BegunProject) =>
  fieldsOf(activityById(activity).order).flatMap(({ key, label, control, rare }) => {
    const value = order[key]
    return control === 'money' && typeof value === 'number' && (value > 0 || !rare) ? [{ key, label, value }] : []
  })

function withEveryJob(project: BegunProject, change: (job: Fields) => Fields): BegunProject {
  const pastJobs = project.secret?.pastJobs?.map(({ until, job }) => ({ until, job: change(job) }))
  return { ...project, job: change(project.job), ...(pastJobs && withRulingData(project, { pastJobs })) }
}

export const isAction = ({ activity }: Project) => activityById(activity).place === 'table'

const faceText = ({ die, oneOff }: Pick<Roll, 'die' | 'oneOff'>) =>
  oneOff ? `${die} with ${signed(oneOff)}` : `${die}`

function fixRoll(
  project: BegunProject,
  recorded: readonly Roll[][],
  { attempt, place, value, oneOff }: FixOf<'roll'>,
): Fixed {
  const rolls = diceOf(project, recorded, attempt)
  const was = rolls[place]
  if (!was || attempt >= project.attempts) throw new Refused('This project has no such roll.', 'fix.attempt')
  const { label, sides } = was
  if (value < 1 || value > sides) throw new Refused(`A d${sides} shows 1 to ${sides}.`, 'fix.value')
  if (value === was.die && oneOff === (was.oneOff ?? 0)) throw UNCHANGED()
  const now = { label, sides, die: value, ...(oneOff !== 0 && { oneOff }) }
  const correctedDice = { ...project.secret?.correctedDice, [attempt]: rolls.with(place, now) }
  return {
    project: { ...project, ...withRulingData(project, { correctedDice }) },
    text: `${label}${isAction(project) ? '' : ` of attempt ${attempt + 1}`} was ${faceText(now)}, not ${faceText(was)}`,
  }
}

function fixBonus(project: BegunProject, { value }: FixOf<'bonus'>): Fixed {
  const { bonus } = activityById(project.activity)
  if (!bonus) throw new Refused('This work adds no bonus to a die. Correct its target instead.', 'fix.of')
  const was = bonus.of(project.job)
  if (value === was) throw UNCHANGED()
  const corrected = (job: Fields) => bonus.adding(job, { label: 'correction', amount: value - was })
  return { project: withEveryJob(project, corrected), text: `the bonus was ${signed(value)}, not ${signed(was)}` }
}

/** One of a project's jobs under an order: on the terms that it was given, or else as it would be prepared today. */
function jobUnder(state: CampaignState, project: BegunProject, job: Fields, order: Fields): Fields {
  const repriced = activityById(project.activity).repriced?.(job, order, situationOf(state, project).rules)
  if (repriced) return { ...repriced, ...project.overruled }
  const prepared = prepareFresh(state, { ...project, order, state: undefined })
  if ('job' in prepared) return prepared.job
  const why = 'refusal' in prepared ? prepared.refusal : say`It needs ${prepared.wait}.`
  throw refusal(state, say`The job cannot be worked out afresh, so correct its figures one by one. ${why}`, 'fix.value')
}

/** Each job is worked out at both prices, and only what differs is taken, since the crafter's sheet may have changed too. */
function fixPrice(state: CampaignState, project: BegunProject, { key, value }: FixOf<'price'>): Fixed {
  const price = pricesOf(project).find((each) => each.key === key)
  if (!price) throw new Refused('This project has no such price.', 'fix.key')
  if (value === price.value) throw UNCHANGED()
  const parsed = activityById(project.activity).order.safeParse({ ...project.order, [key]: value })
  if (!parsed.success) throw new Refused(parsed.error.issues[0]!.message, 'fix.value')
  const order = parsed.data
  function atRightPrice(job: Fields): Fields {
    const [was, now] = [jobUnder(state, project, job, project.order), jobUnder(state, project, job, order)]
    const changed = pickBy(now, (figure, name) => !isEqual(figure, was[name]))
    if (Object.keys(changed).some((name) => typeof was[name] === 'number' && job[name] !== was[name]))
      throw new Refused(
        'The crafter, the workshop or the rules have changed what this price comes to since the work began, so correct its figures one by one.',
        'fix.value',
      )
    return { ...job, ...changed }
  }
  return {
    project: withEveryJob({ ...project, order }, atRightPrice),
    text: say`“${price.label}” was ${money(value)}, not ${money(price.value)}`,
  }
}

function fixFigure(
  state: CampaignState,
  project: BegunProject,
  { key, value }: FixOf<'figure'>,
  reason: string,
): Fixed {
  const { label, unit, value: was } = checkFigure(state, project, project, key, value, 'fix.value')
  if (value === was) throw UNCHANGED()
  // It is kept as a ruling, so that it outlasts a refresh or a new crafter.
  const computed = project.secret?.rulings?.[key]?.computed ?? was
  const rulings = { ...project.secret?.rulings, [key]: { computed, reason } }
  const ruled = {
    ...project,
    overruled: { ...project.overruled, [key]: value },
    ...withRulingData(project, { rulings }),
  }
  return {
    project: withEveryJob(ruled, (job) => withFigure(job, key, value)),
    text: say`“${label}” was ${valuePhrase(unit, value)}, not ${valuePhrase(unit, was)}`,
  }
}

/** The project with its mistake put right, and words for what the mistake was. */
export function withFix(
  state: CampaignState,
  project: BegunProject,
  recorded: readonly Roll[][],
  fix: Fix,
  reason: string,
): Fixed {
  if (fix.of === 'roll') return fixRoll(project, recorded, fix)
  if (fix.of === 'bonus') return fixBonus(project, fix)
  return fix.of === 'price' ? fixPrice(state, project, fix) : fixFigure(state, project, fix, reason)
}
