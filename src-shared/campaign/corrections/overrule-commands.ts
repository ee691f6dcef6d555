import { isEqual, mapValues, omit } from 'es-toolkit'
import { z } from 'zod'
import { NeedsRoll } from '../../core/dice'
import { line, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { NOTHING_ON_HAND, withBought } from '../../rules/model/attempt'
import { storedEffects } from '../../rules/model/effects'
import type { Prepared } from '../../rules/model/prepare'
import { idSchema } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { command, refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { playersSeeField } from '../player-view/projects'
import { hasBegun, type BegunProject } from '../records/project'
import type { CampaignState } from '../records/state'
import { headingOf } from '../work/attempts'
import { rollAttempt } from '../work/dice'
import { fixJob, houseRulesFor, prepareFresh, teamOf } from '../work/jobs'
import { revised, suspended, timingOf, withAttempt } from '../work/phases'
import { withRulingData } from '../work/rulings'
import { releaseClock } from './clock'
import { Entry, groundsFields } from './entry'
import { changedFigures, checkSettable, needJob, overruledText, valuePhrase } from './figures'
import { settleMoney } from './money-difference'
import { chosenOutcome } from './outcomes'

/** New figures hold at once. The attempt in hand keeps its worked time and its dice, and what it paid to start is adjusted. */
function takeFigures(tx: Transaction, entry: Entry, before: BegunProject, prepared: Prepared): BegunProject {
  const project = fixJob(tx, before, prepared)
  if (!before.attempt) return project
  const activity = activityById(project.activity)
  const [was, now] = [activity.start(before.job, before.state), activity.start(project.job, project.state)]
  const bought = withBought(NOTHING_ON_HAND, now.effects).cp - withBought(NOTHING_ON_HAND, was.effects).cp
  const sameTeam = isEqual(teamOf(before, before.job), teamOf(project, project.job))
  return {
    ...withAttempt(sameTeam ? project : suspended(project), {
      ...timingOf(now),
      startEffects: storedEffects(now.effects),
    }),
    ...settleMoney(tx, entry, project, was.effects, now.effects),
    onHand: { ...project.onHand, cp: Math.max(0, project.onHand.cp + bought) },
  }
}

/** A project's figures under today's sheets, workshop and house rules, with the GM's rulings still laid over them. */
function refreshed(state: CampaignState, before: BegunProject) {
  const project = { ...before, houseRules: houseRulesFor(state, before.activity) ?? {} }
  const prepared = prepareFresh(state, project)
  if ('job' in prepared) return { project, prepared }
  throw refusal(
    state,
    'refusal' in prepared ? prepared.refusal : say`Under today’s figures it would wait for ${prepared.wait}.`,
  )
}

export const overruleCommands = {
  /** With no value, the figure goes back to what the rules gave. */
  'project.overrule': command(
    { id: idSchema, key: z.string('Choose one.'), value: z.int('Enter a value.').nullable(), ...groundsFields },
    (tx, { id, key, value, reason, shared }) => {
      const before = tx.need('projects', id)
      const current = needJob(tx.state, before)
      const { label, unit, value: was } = checkSettable(tx.state, before, current, key, value ?? 1)
      const isOverruled = key in before.overruled
      if (value === null && !isOverruled) throw new Refused('That figure is not overruled.', 'key')
      if (value === was) throw new Refused('It is already exactly that.', 'value')
      const computed = (isOverruled ? before.secret?.rulings?.[key]?.computed : null) ?? was
      const others = omit(before.secret?.rulings ?? {}, [key])
      const project = {
        ...before,
        lastWait: null,
        overruled: value === null ? omit(before.overruled, [key]) : { ...before.overruled, [key]: value },
        ...withRulingData(before, { rulings: value === null ? others : { ...others, [key]: { computed, reason } } }),
      }
      const ruled = { ...current, job: { ...current.job, [key]: value ?? computed } }
      const obstacle = activityById(project.activity).obstacle?.(ruled.job, ruled.state)
      if (obstacle) throw refusal(tx.state, obstacle.refusal, 'value')

      const entry = new Entry(tx)
      const taken = hasBegun(project) ? { ...takeFigures(tx, entry, project, ruled), stale: project.stale } : project
      tx.put('projects', taken)
      const byRules = valuePhrase(unit, computed)
      const text =
        value === null ? say`${label} is ${byRules} again` : overruledText({ label, unit, value: computed }, value)
      const cover = { text, workings: [line(say`The rules give ${byRules}`)] }
      const truth = { text, workings: [...cover.workings, line(`Reason: ${reason}`)] }
      const told = shared ? truth : { ...cover, secret: truth }
      const isPublic = playersSeeField(project.activity, 'job', key)
      entry.record({ kind: 'ruling', ...headingOf(project), ...(isPublic ? told : { ...truth, gmOnly: true }) })
      return `Overrule ${label} of ${project.title}`
    },
  ),

  /** Chooses how the attempt in hand, or the next, will end, by the faces of one of its outcomes. With none, the dice decide again. */
  'project.overruleResult': command(
    { id: idSchema, faces: z.array(z.int(), 'Choose a result.').nullable(), ...groundsFields },
    (tx, { id, faces, reason, shared }) => {
      const before = tx.need('projects', id)
      const work = { activity: activityById(before.activity), ...needJob(tx.state, before) }
      const chosen = faces && chosenOutcome(work, faces, 'faces')
      if (!faces && before.secret?.result?.attempt !== before.attempts)
        throw new Refused('No result has been chosen.', 'faces')
      const rest = omit(before.secret ?? {}, ['result'])
      const project = revised(withAttempt(before, { needs: null }), {
        secret: chosen ? { ...rest, result: { attempt: before.attempts, dice: chosen.dice, reason, shared } } : rest,
      })
      tx.put('projects', project)
      releaseClock(tx)
      tx.record({
        kind: 'ruling',
        ...headingOf(project),
        text: chosen
          ? say`Attempt ${project.attempts + 1} is to end so: ${chosen.text}`
          : `The dice decide attempt ${project.attempts + 1} again`,
        workings: [line(`Reason: ${reason}`)],
        gmOnly: true,
      })
      return `Overrule the result of ${project.title}`
    },
  ),

  /** The die stays as it is. Only the GM's ledger tells that it was seen. */
  'project.peek': command({ id: idSchema }, (tx, { id }) => {
    const project = tx.need('projects', id)
    if (!project.attempt) throw new Refused('No attempt is in hand, so no die has been cast.')
    const rolled = rollAttempt(tx.state, project)
    if (rolled instanceof NeedsRoll) throw new Refused('The player has yet to roll this one.')
    if (rolled.dice.rolls.length === 0) throw new Refused('This attempt rolls no dice.')
    const { text, workings } = rolled.resolution.tell()
    tx.record({
      kind: 'peek',
      ...headingOf(project),
      text: say`Peeked at attempt ${project.attempts + 1}: ${text}`,
      workings,
      rolls: rolled.dice.rolls,
      gmOnly: true,
    })
    return `Peek at ${project.title}`
  }),

  'project.refresh': command({ id: idSchema }, (tx, { id }) => {
    const before = tx.need('projects', id)
    if (!hasBegun(before)) throw new Refused('Work has not begun, so its figures are already today’s.')
    needJob(tx.state, { ...before, stale: false })
    const { project, prepared } = refreshed(tx.state, before)
    if (isEqual(prepared.job, before.job)) throw new Refused('Its figures are already today’s.')
    const byRules = prepareFresh(tx.state, { ...project, overruled: {} })
    const rulings = mapValues(before.secret?.rulings ?? {}, (ruling, key) =>
      'job' in byRules && typeof byRules.job[key] === 'number' ? { ...ruling, computed: byRules.job[key] } : ruling,
    )
    const entry = new Entry(tx)
    const changes = changedFigures(project, before.job, prepared.job)
    for (const change of changes.length > 0 ? changes : ['Only the rules behind its figures change']) entry.tell(change)
    tx.put('projects', takeFigures(tx, entry, { ...project, ...withRulingData(project, { rulings }) }, prepared))
    entry.record({ kind: 'ruling', ...headingOf(project), text: 'Figures refreshed' })
    return `Refresh ${project.title}`
  }),
}
