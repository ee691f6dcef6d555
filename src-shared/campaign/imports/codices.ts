import { isEqual } from 'es-toolkit'
import { grouped } from '../../core/groups'
import { looseRecipe, recipeKey, sameName, type Recipe } from '../../rules/model/codex'
import { checkAccount } from '../accounts/checks'
import { saveRecord } from '../edits/save-record'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import type { ImportAction, ImportBatch } from './batch'

/** In `take`, a codex's notes and secrets. A recipe goes by its place in the file. */
export const OWN_WORDS = 'notes'

export const codexNamed = (state: CampaignState, name: string) =>
  Object.values(state.codices).find((codex) => !codex.archived && sameName(codex.name, name))

/**
 * For each of a file's recipes, the place of the GM's for the same item and quality, or −1. Where there are several,
 * those of the same difficulty pair first.
 */
export function recipePlaces(mine: readonly Recipe[], theirs: readonly Recipe[]): number[] {
  const places = theirs.map(() => -1)
  for (const keyOf of [(recipe: Recipe) => `${recipe.difficulty} ${recipeKey(recipe)}`, recipeKey]) {
    const taken = new Set(places)
    const untaken = [...mine.keys()].filter((place) => !taken.has(place))
    const free = grouped(untaken, (place) => keyOf(mine[place]!))
    for (const [index, recipe] of theirs.entries())
      if (places[index] === -1) places[index] = free.get(keyOf(recipe))?.shift() ?? -1
  }
  return places
}

/** A codex of the same name gains the recipes, and keeps its owner, its cipher and the GM's own words. No XP is given. */
export function importCodex(tx: Transaction, { codex, owner, take }: ImportBatch['codices'][number]): ImportAction {
  const before = codexNamed(tx.state, codex.name)
  const recipes = [...(before?.recipes ?? [])]
  const ticked = take && new Set(take)
  recipePlaces(recipes, codex.recipes).forEach((place, index) => {
    const recipe = looseRecipe(codex.recipes[index]!)
    if (ticked && !ticked.has(String(index))) return
    if (place < 0) recipes.push(recipe)
    else recipes[place] = { ...recipes[place], ...recipe, notes: recipe.notes || recipes[place]!.notes }
  })
  const secret = before?.secret ?? codex.secret
  const words =
    ticked && !ticked.has(OWN_WORDS) ? {} : { notes: before?.notes || codex.notes, ...(secret && { secret }) }
  const fields = { recipes, ...words }
  if (before) {
    if (isEqual(before, { ...before, ...fields })) return 'same'
    saveRecord(tx, 'codices', before.id, fields)
    return 'update'
  }
  checkAccount(tx.state, owner, 'owner')
  const cipher = codex.ciphered ? { readers: [] } : null
  saveRecord(tx, 'codices', undefined, { ...fields, name: codex.name, owner, holder: owner, cipher })
  return 'add'
}
