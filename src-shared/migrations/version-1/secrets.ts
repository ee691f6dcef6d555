import { omit, pick } from 'es-toolkit'
import { line } from '../../core/phrase'
import type { FactUpgrade } from './facts'
import { idAmong, wordsOf } from './old-facts'
import { projectAround } from './work-payments'
import type { Old } from './old-shapes'

// Version 1 told players some things that are now secret. The GM still reads the same words.

/** The labels of the figures that tell of a secret check, by activity. */
const SECRET_FIGURES = new Map([
  ['enchanting.enchant', ['DC', 'Check']],
  ['modern.forge', ['DC', 'Check']],
  ['modern.invent', ['Design DC', 'Design check', 'Design time']],
])

/** Lines of figures, where a secret one says only that, and loses the steps below it. */
function coveredLines(workings: Old[], labels: string[]): Old[] {
  let hidesSteps = false
  return workings.flatMap((each) => {
    if (each.step) return hidesSteps ? [] : each
    const words = wordsOf(each.text)
    const label = labels.find((secret) => words.startsWith(`${secret}: `))
    // A Wealth DC is public, but its step works it out from the Craft DC.
    hidesSteps = label !== undefined || words.startsWith('Wealth DC: ')
    return label ? line(`${label}: Secret`) : each
  })
}

const covered = (fact: Old, cover: Old) => ({
  ...omit(fact, ['rolls']),
  ...cover,
  secret: pick(fact, ['text', 'workings', 'rolls']),
})

const isPurchase = ({ text }: Old) => wordsOf(text).startsWith('Materials')

/** Version 1 covered a forgery's check only if it succeeded. */
const coveredForgery = (fact: Old) =>
  fact.secret || fact.workings.every(isPurchase)
    ? fact
    : covered(fact, { workings: [...fact.workings.filter(isPurchase), line('The GM rolled in secret')] })

export const secretChecks: FactUpgrade = (fact, context) => {
  const { kind, project, text, workings } = fact
  const listsFigures = ['projectBegun', 'projectMovedIn', 'projectChanged'].includes(kind)
  if (!project || !workings || !(listsFigures || ['attempt', 'ruling', 'projectCorrected'].includes(kind))) return fact
  const activity = projectAround(project, context).now?.activity
  const labels = SECRET_FIGURES.get(activity)
  if (!labels) return fact
  if (listsFigures) return covered(fact, { workings: coveredLines(workings, labels) })
  if (kind === 'attempt') return activity === 'modern.forge' ? coveredForgery(fact) : fact
  if (kind === 'projectCorrected') return fact.secret ? fact : covered(fact, { text: 'Corrected', workings: [] })
  return labels.some((label) => wordsOf(text).startsWith(`${label} `)) ? { ...fact, gmOnly: true } : fact
}

/** Its words name a recipe, which is secret while its codex is in cipher. */
export const recipeEdits: FactUpgrade = (fact) => {
  const codex = fact.kind === 'edit' && fact.about?.length === 1 && idAmong(fact.about, 'x')
  const namesRecipe = codex && /^(Wrote|Struck|Edited .+ in) /s.test(wordsOf(fact.text))
  return namesRecipe ? { ...fact, kind: 'recipeEdited', codex } : fact
}
