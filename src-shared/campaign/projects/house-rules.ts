import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema } from '../../rules/model/world'
import { activityById, systemOfActivity } from '../../rules/registry'
import { command, refusal } from '../ledger/command'
import { hasBegun, inOrder, type BegunProject } from '../records/project'
import type { CampaignState } from '../records/state'
import { toldWithFigures, headingOf } from '../work/attempts'
import { fixJob, houseRulesFor, prepareFresh, teamOf } from '../work/jobs'
import { suspended, timingOf, withAttempt } from '../work/phases'

/** The projects of a system that began under other rules than the campaign's present ones, and would work differently now. */
export const onOlderRules = (state: CampaignState, system: string): BegunProject[] =>
  inOrder(state.projects)
    .filter(hasBegun)
    .filter((project) => {
      if (systemOfActivity(project.activity).id !== system) return false
      const houseRules = houseRulesFor(state, project.activity) ?? {}
      return !isEqual(prepareFresh(state, project), prepareFresh(state, { ...project, houseRules }))
    })

export const houseRuleCommands = {
  /** Moves projects under way over to the present rules. Their progress, their dice and what they have paid all stand. */
  'project.adoptRules': command({ ids: z.array(idSchema).min(1) }, (tx, { ids }) => {
    for (const id of new Set(ids)) {
      const before = tx.need('projects', id, 'ids')
      if (!hasBegun(before))
        throw new Refused(`“${before.title}” has not begun, so it follows the present rules already.`)
      const project = { ...before, houseRules: houseRulesFor(tx.state, before.activity) ?? {} }
      const prepared = prepareFresh(tx.state, project)
      if (!('job' in prepared)) {
        const why = 'refusal' in prepared ? prepared.refusal : say`It needs ${prepared.wait} first.`
        throw refusal(tx.state, say`“${project.title}” cannot move to the new rules. ${why}`)
      }
      const timing = timingOf(activityById(project.activity).start(prepared.job, prepared.state))
      const worked = Math.min(before.attempt?.worked ?? 0, timing.nominal)
      const moved = withAttempt(fixJob(tx, project, prepared), { ...timing, worked, needs: null })
      const sameTeam = isEqual(teamOf(before, before.job), teamOf(before, prepared.job))
      tx.put('projects', { ...(sameTeam ? moved : suspended(moved)), lastWait: null })
      tx.record({
        kind: 'projectChanged',
        ...headingOf(project),
        ...toldWithFigures('Moved to the present rules', project, prepared),
      })
    }
    return `Move ${counted(new Set(ids).size, 'project')} to the new rules`
  }),
}
