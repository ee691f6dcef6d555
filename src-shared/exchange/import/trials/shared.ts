import {
  codexNamed,
  differencesIn,
  importCodex,
  importHouseRules,
  OWN_WORDS,
  recipePlaces,
  ruleDifferences,
} from '../../../campaign/imports'
import { counted } from '../../../core/words'
import { recipeSchema, recipeTitle } from '../../../rules/model/codex'
import { OUTSIDE } from '../../../rules/model/world'
import { systemsIn } from '../../../rules/registry'
import type { Steps } from '../steps'
import { byOwnName, changesAmong, Trial, type LineOutcome, type PreviewChoices } from '../trial'

/** A new codex is one line. One that is here already has a line for each recipe. */
export function tryCodices(trial: Trial, { codexOwner: owner = OUTSIDE }: PreviewChoices): Steps {
  const { tx, state } = trial
  return trial.each(trial.reading.codices, byOwnName, (codex): LineOutcome[] => {
    const before = codexNamed(state, codex.name)
    const value = { codex, owner }
    importCodex(tx, value)
    const secrets = before?.secret
      ? 'Your own secrets on it stand, in place of the file’s.'
      : 'It has secrets, which only you will see.'
    const notes = [
      ...(before ? ['It stays with its owner, and keeps the recipes that only yours has.'] : []),
      ...(codex.ciphered && !before ? ['It is in cipher, and nobody has the key.'] : []),
      ...(codex.secret ? [secrets] : []),
    ]
    const detail = counted(codex.recipes.length, 'recipe')
    if (!before) return [{ action: 'add', detail, notes, brings: { list: 'codices', value } }]

    const after = tx.need('codices', before.id)
    const context = { world: state, crafter: null, rules: {}, values: {} }
    const recipes = recipePlaces(before.recipes, codex.recipes).map((place, index): LineOutcome => {
      const [mine, theirs] = [before.recipes[place], after.recipes[place] ?? codex.recipes[index]!]
      const changes = mine ? differencesIn(recipeSchema, { mine, theirs, base: mine }, context).map(trial.changeOf) : []
      return {
        name: recipeTitle(theirs),
        action: !mine ? 'add' : changes.length > 0 ? 'update' : 'same',
        detail: `A recipe of difficulty ${theirs.difficulty}`,
        changes,
        brings: { list: 'codices', value, take: String(index) },
      }
    })
    const action = before.notes === after.notes && (before.secret || !after.secret) ? 'same' : 'update'
    const changes = changesAmong(['Notes', before.notes, after.notes])
    return [{ action, detail, notes, changes, brings: { list: 'codices', value, take: OWN_WORDS } }, ...recipes]
  })
}

/** Each value is a line. Where only the GM has changed it, it is not ticked. */
export function tryHouseRules(trial: Trial): Steps {
  const { tx, state } = trial
  return trial.each(
    trial.reading.houseRules,
    ({ system }) => systemsIn([system])[0]!.name,
    (value): LineOutcome[] => {
      const { differences } = ruleDifferences(state, value)
      importHouseRules(tx, value)
      if (differences.length === 0)
        return Object.keys(value.rules).length > 0 ? [{ action: 'same', detail: 'You have these house rules.' }] : []
      const isOff = !state.settings.systems.includes(value.system)
      return differences.map((difference) => ({
        action: 'update',
        ticked: difference.isTheirs,
        detail: difference.isTheirs ? '' : 'Your own rule stays, unless you tick this.',
        changes: [trial.changeOf(difference)],
        notes: isOff ? ['This campaign does not use that system. The rule is kept for when it does.'] : [],
        brings: { list: 'houseRules', value, take: difference.id },
      }))
    },
  )
}
