import { orderBy } from 'es-toolkit'
import { z } from 'zod'
import { line, money, say } from '../../../core/phrase'
import { signed } from '../../../core/words'
import { WORK_DAY } from '../../../core/work-time'
import { modifiersBonus, type Activity, type Figure } from '../../model/activity'
import { checkFigure } from '../../kits/d20/skill'
import { PROFICIENCIES } from '../../kits/pf2-terms'
import { field } from '../../model/fields'
import { daysText, MOST_DAYS } from '../../model/stints'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { keyOf, type Character } from '../../model/world'
import { DEGREES, rollDegree, testSchema, type Degree } from './degree'
import { noSuchLevel, untrained } from './job'
import { incomeAt, type Rules } from './rules'
import { CRAFTING, crafterSheet } from './sheet'

function skillsOf(character: Character) {
  const { rank, bonus, skills } = readSheet(crafterSheet, character)
  return [{ name: CRAFTING, rank, bonus }, ...skills]
}

/** The rank sets the pay, so it counts before the bonus. */
const bestSkillOf = (character: Character) =>
  orderBy(skillsOf(character), [({ rank }) => Object.keys(PROFICIENCIES).indexOf(rank), 'bonus'], ['desc'])[0]

const orderSchema = z.strictObject({
  days: field.number('Days', 1, MOST_DAYS, { default: 7 }),
  taskLevel: field.optional(field.number('Task level', 0, 100, { blank: 'Their own level' })),
  skill: field.optional(
    field.pick(
      'Skill',
      ({ crafter }) =>
        (crafter ? skillsOf(crafter) : []).map(({ name, bonus }) => ({
          value: name,
          label: `${name} ${signed(bonus)}`,
        })),
      { blank: 'Their best', advised: true },
    ),
  ),
})

const jobSchema = testSchema.extend({
  days: z.number(),
  level: z.number(),
  skill: z.string(),
  rank: z.string(),
  failedCp: stored.cp,
  successCp: stored.cp,
  criticalCp: stored.cp,
})
type Job = z.infer<typeof jobSchema>
const stateSchema = z.strictObject({ degree: keyOf(DEGREES).nullable(), worked: z.number() })
type State = z.infer<typeof stateSchema>

const dailyPay = (job: Job, degree: Degree) =>
  ({ criticalFailure: 0, failure: job.failedCp, success: job.successCp, criticalSuccess: job.criticalCp })[degree]

function figures(job: Job): Figure[] {
  const pay = (label: string, key: 'failedCp' | 'successCp' | 'criticalCp', why: string): Figure => ({
    label,
    value: money(job[key]),
    workings: [line(why)],
    source: { key, unit: 'money' },
  })
  return [
    {
      label: 'DC',
      value: say`${job.dc}`,
      workings: [line(`A task of level ${job.level}`)],
      source: { key: 'dc', unit: 'number' },
    },
    checkFigure(job.modifiers, false),
    { label: 'Time', value: daysText(job.days), workings: [line('A critical failure ends it after one day, unpaid')] },
    pay('A day, on a failure', 'failedCp', `Level ${job.level}, failed`),
    pay('A day, on a success', 'successCp', `Level ${job.level}, ${job.rank}`),
    pay('A day, on a critical success', 'criticalCp', `The next level, ${job.rank}`),
  ]
}

const { criticalFailure: _, ...PAID } = DEGREES
const underWayFields = z.strictObject({
  degree: field.optional(field.oneOf('The check', PAID, { blank: 'Not yet rolled' })),
  worked: field.number('Days already paid', 1, MOST_DAYS, { default: 1, when: ({ values }) => Boolean(values.degree) }),
})

export const earnIncome: Activity<z.infer<typeof orderSchema>, Job, State, Rules> = {
  id: 'pf2.earnIncome',
  name: 'Earn income',
  place: 'queue',
  purpose: 'earn',
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  title: ({ skill }) => (skill ? `Earn income with ${skill}` : 'Earn income'),
  prepare({ rules, crafter }, order) {
    const skill = order.skill ? skillsOf(crafter).find(({ name }) => name === order.skill) : bestSkillOf(crafter)
    if (!skill)
      return {
        refusal: `${order.skill} is not on their sheet. Add it, or choose another skill.`,
        remedy: 'editCrafter',
      }
    if (skill.rank === 'untrained') return untrained(crafter.id, skill.name)
    const level = order.taskLevel ?? Math.min(crafter.level, rules.levels.length - 1)
    const row = rules.levels[level]
    if (!row) return noSuchLevel(level)
    return {
      job: {
        level,
        days: order.days,
        skill: skill.name,
        rank: skill.rank,
        modifiers: [{ label: skill.name, amount: skill.bonus }],
        dc: row.dc,
        criticalMargin: rules.criticalMargin,
        failedCp: row.failed,
        ...incomeAt(rules, level, skill.rank),
      },
    }
  },
  figures,
  initial: () => ({ degree: null, worked: 0 }),
  // A day at a time, since they may leave on any day. The check comes after the first.
  start: () => ({ effects: [], seconds: WORK_DAY }),
  resolve(job, state, dice) {
    const { degree, lines } = state.degree
      ? { degree: state.degree, lines: () => [] }
      : rollDegree(job, `${job.skill} check`, dice)
    const worked = state.worked + 1
    const amount = dailyPay(job, degree)
    const dismissed = degree === 'criticalFailure'
    const finish = { result: degree, text: `${dismissed ? 'Dismissed' : 'Worked'} (${DEGREES[degree].toLowerCase()})` }
    return {
      seconds: WORK_DAY,
      effects: [{ kind: 'earn', amount, reason: 'A day’s pay' }],
      failed: dismissed,
      ...(dismissed || worked >= job.days ? { finish } : { next: { degree, worked } }),
      tell: () => ({
        text: state.degree ? `Worked day ${worked}` : DEGREES[degree],
        workings: [...lines(), line(say`A ${DEGREES[degree].toLowerCase()} pays ${money(amount)} a day`)],
      }),
    }
  },
  progress: (job, { worked }) => ({
    share: Math.min(1, worked / job.days),
    text: `${worked} of ${daysText(job.days)} worked`,
  }),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { degree, worked } = underWayFields.parse(entered)
      if (degree && worked >= job.days)
        return { refusal: `That would finish the job, which takes ${daysText(job.days)}.` }
      return { state: { degree, worked: degree ? worked : 0 }, usedCp: 0 }
    },
  },
}
