import { omit } from 'es-toolkit'
import { z } from 'zod'
import { NeedsRoll } from '../../core/dice'
import { line, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { command, refusal } from '../ledger/command'
import { playersSeeField } from '../player-view/projects'
import { hasBegun } from '../records/project'
import { headingOf } from '../work/attempts'
import { rollAttempt } from '../work/dice'
import { fixJob } from '../work/jobs'
import { revised, withAttempt } from '../work/phases'
import { withRulingData } from '../work/rulings'
import { changeFigures } from './change-figures'
import { releaseClock } from './clock'
import { Entry, reasonFields, withReason } from './entry'
import { checkFigure, needFigure, needJob, overruledText, valuePhrase } from './figures'
import { chosenOutcome } from './outcomes'

export const overruleCommands = {
  /** With no value, the figure goes back to what the rules gave. */
  'project.overrule': command(
    { id: idSchema, key: z.string('Choose one.'), value: z.int('Enter a value.').nullable(), ...reasonFields },
    (tx, { id, key, value, reason, shared }) => {
      const before = tx.need('projects', id)
      const current = needJob(tx.state, before)
      const {
        label,
        unit,
        value: was,
      } = value === null ? needFigure(before, current.job, key) : checkFigure(tx.state, before, current, key, value)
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
      if (hasBegun(project)) {
        // Any change of orders that waits for the next attempt still waits.
        const after = { ...fixJob(tx, project, ruled), stale: project.stale }
        tx.put('projects', changeFigures(tx, entry, project, after).project)
        releaseClock(tx)
      } else tx.put('projects', project)
      const byRules = valuePhrase(unit, computed)
      const text =
        value === null ? say`${label} is ${byRules} again` : overruledText({ label, unit, value: computed }, value)
      const told = withReason({ reason, shared }, { text, workings: [line(say`The rules give ${byRules}`)] })
      const isPublic = playersSeeField(project.activity, 'job', key)
      entry.record({ kind: 'ruling', ...headingOf(project), ...told, ...(!isPublic && { gmOnly: true }) })
      return `Overrule ${label} of ${project.title}`
    },
  ),

  /** Chooses how the current attempt, or the next, will end, by the faces of one of its outcomes. With none, the dice decide again. */
  'project.overruleResult': command(
    { id: idSchema, faces: z.array(z.int(), 'Choose a result.').nullable(), ...reasonFields },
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
    if (!project.attempt) throw new Refused('No attempt is under way, so no die has been rolled.')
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
}
