import { z } from 'zod'
import { line, money, named, say } from '../../../core/phrase'
import type { Activity } from '../../model/activity'
import { gradeOf, RECIPE_QUALITIES, recipeTitle, type Recipe } from '../../model/codex'
import { pay, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { percentileLine, rollPercentile } from '../../model/percentile'
import type { Id } from '../../model/world'
import { rollUnder, underLine } from './crafter'
import {
  growthOf,
  prepareResearch,
  researchFigures,
  researchJobSchema,
  researchOrder,
  type ResearchJob,
  type ResearchOrder,
} from './research-job'
import type { Rules } from './rules'

const stateSchema = z.strictObject({ notesSaved: z.boolean() })
type State = z.infer<typeof stateSchema>

export const writeRecipe = (codex: Id, recipe: Recipe): Effect => ({
  kind: 'edit',
  collection: 'codices',
  id: codex,
  path: ['recipes'],
  action: 'append',
  value: recipe,
  text: say`Wrote ${recipeTitle(recipe)} into ${named(codex)}`,
})

function rewards(job: ResearchJob): Effect[] {
  const effects: Effect[] = [
    writeRecipe(job.codex, job.recipe),
    { kind: 'xp', amount: job.xp, reason: `researched ${recipeTitle(job.recipe)}` },
  ]
  if (!job.owned) return effects
  const value = growthOf(job)
  const text = say`${named(job.owned)} grew in value by ${money(value)}`
  return [
    ...effects,
    { kind: 'edit', collection: 'workshops', id: job.owned, path: ['valueCp'], action: 'add', value, text },
  ]
}

const secondsOf = (job: ResearchJob, { notesSaved }: State) => (notesSaved ? job.resumedSeconds : job.seconds)

const underWayFields = z.strictObject({
  notesSaved: field.flag('It is a new attempt from saved notes', {
    help: 'Enter only what was paid for this attempt.',
  }),
})

export const research: Activity<ResearchOrder, ResearchJob, State, Rules> = {
  id: 'guild.research',
  teaches: true,
  needsWorkshop: true,
  name: 'Research a recipe',
  place: 'queue',
  purpose: 'other',
  order: researchOrder,
  job: researchJobSchema,
  state: stateSchema,
  title: (order) => `Research: ${recipeTitle(order)}`,
  prepare: prepareResearch,
  fromRecipe({ codex, recipe: { item, quality } }, entry) {
    const better = Object.keys(RECIPE_QUALITIES)[gradeOf(quality) + 1]
    return better
      ? { item, quality: better, itemDifficulty: entry?.details.itemDifficulty ?? 0, codex: codex.id }
      : null
  },
  figures: researchFigures,
  initial: () => ({ notesSaved: false }),
  obstacle: ({ chance }) =>
    chance > 0
      ? null
      : {
          refusal: say`The chance comes to ${chance}%. It needs ${1 - chance} more, from a higher score or level, a richer workshop of their own, or a lower difficulty.`,
          remedy: 'editCrafter',
        },
  start: (job, state) => ({
    effects: [state.notesSaved ? pay(job.resumedCp, 'Research, from saved notes') : pay(job.costCp, 'Research')],
    seconds: secondsOf(job, state),
  }),
  resolve(job, state, dice) {
    const seconds = secondsOf(job, state)
    const roll = rollPercentile(dice, 'Research', job.chance)
    if (roll.success)
      return {
        seconds,
        effects: rewards(job),
        finish: { result: 'learned', text: 'Learned' },
        tell: () => ({ text: 'The research succeeded', workings: [percentileLine(roll)] }),
      }
    const notes = rollUnder(dice, 'Saving the notes', job.notesTarget, job.naturals)
    return {
      seconds,
      effects: [{ kind: 'xp', amount: job.failureXp, reason: 'failed research' }],
      failed: true,
      outcomes: notes.success ? ['Research failed'] : ['Research failed', 'Notes lost'],
      next: { notesSaved: notes.success },
      tell: () => ({
        text: notes.success
          ? 'The research failed, but the notes were saved'
          : 'The research failed, and must start over',
        workings: [
          percentileLine(roll),
          underLine(notes, notes.success ? 'notes saved' : 'notes lost'),
          line(say`The next attempt costs ${money(notes.success ? job.resumedCp : job.costCp)}`),
        ],
      }),
    }
  },
  underWay: { fields: underWayFields, state: (_, entered) => ({ state: underWayFields.parse(entered), usedCp: 0 }) },
}
