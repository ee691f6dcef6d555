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
  ['modern.invent', ['Design DC', 'Design check']],
])

/** Lines of figures, where a secret one says only that, and loses the steps below it. */
function coveredLines(workings: Old[], labels: string[]): Old[] {
  let label: string | undefined
  return workings.flatMap((each) => {
    if (each.step) return label ? [] : each
    label = labels.find((secret) => wordsOf(each.text).startsWith(`${secret}: `))
    return label ? line(`${label}: Secret`) : each
  })
}

export const secretChecks: FactUpgrade = (fact, context) => {
  const { kind, project, text, workings } = fact
  const listsFigures = ['projectBegun', 'projectMovedIn', 'projectChanged'].includes(kind)
  if (!project || !workings || !(listsFigures || kind === 'ruling')) return fact
  const labels = SECRET_FIGURES.get(projectAround(project, context).now?.activity)
  if (!labels) return fact
  if (listsFigures) return { ...fact, workings: coveredLines(workings, labels), secret: { text, workings } }
  return labels.some((label) => wordsOf(text).startsWith(`${label} `)) ? { ...fact, gmOnly: true } : fact
}

/** Its words name a recipe, which is secret while its codex is in cipher. */
export const recipeEdits: FactUpgrade = (fact) => {
  const codex = fact.kind === 'edit' && fact.about?.length === 1 && idAmong(fact.about, 'x')
  const namesRecipe = codex && /^(Wrote|Struck|Edited .+ in) /s.test(wordsOf(fact.text))
  return namesRecipe ? { ...fact, kind: 'recipeEdited', codex } : fact
}
