import { sortBy } from 'es-toolkit'
import { incomeShare } from '../../core/money'
import { named, say } from '../../core/phrase'
import { NOTHING_ON_HAND, withBought, type OnHand } from '../../rules/model/attempt'
import { sameName } from '../../rules/model/codex'
import { storedEffects, type Effect } from '../../rules/model/effects'
import { fitsIngredient } from '../../rules/model/ingredient-names'
import { creditLeftOver, madeFromIn } from '../../rules/model/made-from'
import { ingredientAsset, OUTSIDE } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { hasBegun, type BegunProject, type Project } from '../records/project'
import type { CutShort } from '../records/work-done'
import { applyTo, headingOf } from '../work/attempts'
import { USED_AS_INGREDIENT } from '../work/ingredients'
import { earlierPayersOf } from '../work/rolled'
import { itemLabel } from '../work/stacks'

type UsedPiece = NonNullable<BegunProject['piecesUsed']>[number]

/** What cancelling would give back: items whole, and as stock the materials not yet worked in, less any that were ruined. */
export function leftovers(project: Project): OnHand & { pieces: UsedPiece[] } {
  if (!hasBegun(project)) return { ...NOTHING_ON_HAND, pieces: [] }
  const ruined = withBought(NOTHING_ON_HAND, project.held?.effects ?? []).cp
  const [unworked, whole] = activityById(project.activity).unworked?.(project.job, project.state) ?? [1, 1]
  const pieces: UsedPiece[] = []
  const stock = new Set(project.stockUsed)
  // Those that are named outright go first, lest “any hide” claim the piece that one of them stands for.
  const isNamed = ({ name }: { name: string }) => project.piecesUsed?.some((piece) => sameName(piece.name, name))
  const cutUp = (madeFromIn(project.job) ?? []).filter((piece) => !isNamed(piece))
  const onHand = project.onHand.ingredients.filter(({ name }) => !cutUp.some((piece) => piece.name === name))
  const ingredients = sortBy(onHand, [(each) => Number(!isNamed(each))]).flatMap(({ name, quantity }) => {
    for (const piece of project.piecesUsed?.toReversed() ?? []) {
      if (!fitsIngredient(piece, name) || piece.quantity > quantity || pieces.includes(piece)) continue
      pieces.push(piece)
      quantity -= piece.quantity
    }
    const chosen: OnHand['ingredients'] = []
    for (const used of stock) {
      if (!fitsIngredient(used, name) || used.quantity > quantity) continue
      stock.delete(used)
      chosen.push(used)
      quantity -= used.quantity
    }
    return quantity > 0 ? [...chosen, { name, quantity }] : chosen
  })
  const paidCp = incomeShare(Math.max(0, project.onHand.cp - ruined), unworked, whole)
  const creditCp = project.held?.finish ? 0 : creditLeftOver(project.state, [unworked, whole], cutUp.length === 0)
  return { pieces, ingredients, cp: paidCp + creditCp }
}

/** Ingredients go back to the first payer that is in the books. */
const holderOf = ({ payers, crafter }: Project) => payers.find(({ account }) => account !== OUTSIDE)?.account ?? crafter

export function leftoverEffects(project: Project): Effect[] {
  const { cp, ingredients } = leftovers(project)
  const reason = 'Unused materials, back in stock'
  return [
    { kind: 'refund', cp, reason, materials: true },
    ...ingredients.map(({ name, quantity }): Effect => ({
      kind: 'earn',
      asset: ingredientAsset(name),
      amount: quantity,
      reason,
    })),
  ]
}

/** Gives items back to their owners, and puts the other leftovers back in stock. */
export function returnLeftovers(tx: Transaction, project: BegunProject): BegunProject {
  for (const { goneOn, ...item } of leftovers(project).pieces) {
    tx.rearchive('formerItems', { ...item, goneOn, fate: USED_AS_INGREDIENT, soldCp: null }, null)
    tx.put('items', item)
    const text = say`${itemLabel(item)} went back to ${named(item.owner)}, unused`
    tx.record({ kind: 'itemChanged', ...headingOf(project), text, about: [item.id] })
  }
  const returned = applyTo(tx, { ...project, recipient: holderOf(project) }, leftoverEffects(project))
  return { ...returned.project, recipient: project.recipient }
}

/** What the ledger must keep of a project that is cancelled, since its last attempt has no line of its own. */
export const cutShortOf = (project: BegunProject): CutShort => ({
  heldEffects: project.held?.effects.length ?? 0,
  did: {
    seconds: project.attempt?.worked ?? 0,
    effects: storedEffects([...(project.attempt?.startEffects ?? []), ...leftoverEffects(project)]),
    party: { payers: project.payers, recipient: holderOf(project) },
    ...earlierPayersOf(project),
  },
})
