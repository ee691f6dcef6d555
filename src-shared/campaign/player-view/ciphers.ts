import { remembered } from '../../core/remembered'
import { canRead, recipesOf, sameName, type Codex, type Recipe } from '../../rules/model/codex'
import type { World } from '../../rules/model/world'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'

/** Whether a codex is in a cipher that no player character can read. */
export const isUnread = ({ characters }: Pick<World, 'characters'>, { cipher }: Codex) =>
  cipher !== null && !cipher.readers.some((id) => characters[id]?.kind === 'player')

const GLYPHS = [...'ΓΔΘΛΞΠΣΦΨΩЖДЮЯЪЏЂЋЉЊζξψϊδλφжѣþðǝ']

/** Keeps the shape of the words and nothing else. No letter depends on the one that it hides, so it cannot be broken. */
export function scrambler({ id }: Codex) {
  let seed = Number(id.replace(/\D/g, '')) + 7919
  const glyph = () => GLYPHS[(seed = (seed * 48_271) % 2_147_483_647) % GLYPHS.length]!
  return (text: string) => text.replace(/\S/gu, glyph)
}

const inGlyphs = remembered((codex: Codex): Codex => {
  const write = scrambler(codex)
  const recipes = codex.recipes.map(({ item, ingredients, tools, notes }): Recipe => ({
    item: write(item),
    quality: 'fair',
    difficulty: 1,
    ingredients: ingredients.map(({ name }) => ({ name: write(name), quantity: 1 })),
    ingredientsOnly: false,
    tools: tools.map(({ name }) => ({ name: write(name) })),
    notes: write(notes),
  }))
  return { ...codex, notes: write(codex.notes), recipes }
})

/** Work from a recipe is done in the open. Without that recipe, players would be told that the work cannot go on. */
function withRecipesInUse(state: CampaignState, codex: Codex): Codex {
  const hidden = inGlyphs(codex)
  const items = Object.values(state.projects).flatMap(({ crafter, order: { item } }) =>
    crafter === codex.holder && canRead(codex, crafter) && typeof item === 'string' ? item : [],
  )
  if (items.length === 0) return hidden
  const recipes = recipesOf(codex).map((recipe, place) =>
    items.some((item) => sameName(item, recipe.item)) ? { ...recipe, notes: '' } : hidden.recipes[place]!,
  )
  return { ...hidden, recipes }
}

/** The state with each unread codex in glyphs. */
export function withCiphersKept(state: CampaignState): CampaignState {
  const unread = Object.values(state.codices).filter((codex) => isUnread(state, codex))
  if (unread.length === 0) return state
  const hidden = unread.map((codex) => [codex.id, withRecipesInUse(state, codex)])
  return { ...state, codices: { ...state.codices, ...Object.fromEntries(hidden) } }
}

/** Whether a line of the ledger says what is written in an unread codex. */
export function tellsOfUnread(state: CampaignState, fact: Fact): boolean {
  const codex = fact.kind === 'recipeEdited' && state.codices[fact.codex]
  return codex ? isUnread(state, codex) : false
}
