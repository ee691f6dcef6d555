import { isEqual, omit, pick, pickBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted } from '../../core/words'
import {
  canRead,
  codexSchema,
  looseRecipe,
  MOST_RECIPES,
  recipeKey,
  recipeSchema,
  recipesOf,
  recipeTitle,
  type Codex,
  type Recipe,
} from '../../rules/model/codex'
import { accountSchema, idSchema, nameSchema, OUTSIDE, textSchema, type Id } from '../../rules/model/world'
import { checkAccount } from '../accounts/checks'
import { recordInput, saveRecord } from '../edits/save-record'
import { command, refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { awardXp, sourceSchema as source, warnOfWards, withdrawFromWork } from './custody'

const id = idSchema
const place = z.int().min(0)

function recipeAt(codex: Codex, at: number, field = ''): Recipe {
  const recipe = codex.recipes[at]
  if (!recipe) throw new Refused('That recipe is no longer in the codex.', field)
  return recipe
}

/** Adds recipes to a codex, with any XP for its holder. */
function addRecipes(tx: Transaction, codex: Codex, recipes: Recipe[], how: z.output<typeof source>) {
  if (codex.recipes.length + recipes.length > MOST_RECIPES)
    throw new Refused('A codex can hold 5,000 recipes at most. Start another.')
  if (canRead(codex, codex.holder)) awardXp(tx, codex.holder, recipes, how)
  tx.update('codices', codex.id, { recipes: [...codex.recipes, ...recipes.map(looseRecipe)] })
}

/** The recipes at the given places, or all of them, less those that are already present. */
export function recipesToCopy(from: Codex, places: number[] | undefined, present: readonly Recipe[]): Recipe[] {
  const keys = new Set(present.map(recipeKey))
  const chosen = places ? uniq(places).map((at) => recipeAt(from, at, 'places')) : from.recipes
  return chosen.filter((recipe) => !keys.has(recipeKey(recipe)))
}

/** The GM's private texts, with no trace of those that are empty. */
function withSecrets(codex: Codex, changes: Partial<NonNullable<Codex['secret']>>): Codex {
  const texts = pickBy({ ...codex.secret, ...changes }, Boolean)
  return Object.keys(texts).length > 0 ? { ...codex, secret: { note: '', ...texts } } : omit(codex, ['secret'])
}

const PASSINGS = ['lend', 'return', 'give', 'steal', 'lose'] as const
type Passing = (typeof PASSINGS)[number]

/** What each way of changing hands does to a codex, how the ledger tells it, and what Undo calls it. */
function passing(how: Passing, { id, owner }: Codex, to: Id): [Partial<Codex>, Phrase, string] {
  const book = named(id)
  switch (how) {
    case 'lend':
      return [{ holder: to, parted: 'lent' }, say`${book} was lent to ${named(to)}`, 'Lend']
    case 'return':
      return [{ holder: owner, parted: null }, say`${book} is back with ${named(owner)}`, 'Return']
    case 'give':
      return [{ owner: to, holder: to, parted: null }, say`${book} now belongs to ${named(to)}`, 'Hand over']
    case 'steal':
      return [
        { holder: to, parted: 'stolen' },
        say`${book} was stolen${to === OUTSIDE ? '' : say` by ${named(to)}`}`,
        'Steal',
      ]
    case 'lose':
      return [{ holder: OUTSIDE, parted: 'lost' }, say`${book} was lost`, 'Lose']
  }
}

export const codexCommands = {
  /** A new codex starts in its owner's hands, and may come with recipes. */
  'codex.save': command({ id: id.optional(), record: recordInput(codexSchema), source }, (tx, input) => {
    const { owner, recipes, secret } = input.record
    const before = input.id === undefined ? null : tx.need('codices', input.id)
    const texts = pick(input.record, ['name', 'notes'])
    const fields = before
      ? { ...texts, ...(secret && { secret: { ...before.secret, note: secret.note } }) }
      : { ...texts, owner, holder: owner, ...(secret && { secret }), ...(recipes && { recipes }) }
    const { record, label } = saveRecord(tx, 'codices', input.id, fields)
    if (before) return label
    checkAccount(tx.state, record.owner, 'record.owner')
    addRecipes(tx, tx.update('codices', record.id, { recipes: [] }), record.recipes, input.source)
    return label
  }),

  /** With no place, the recipe is a new one. */
  'codex.saveRecipe': command({ id, place: place.optional(), recipe: recipeSchema, source }, (tx, input) => {
    const codex = tx.need('codices', input.id)
    const { recipe, place: at } = input
    const title = recipeTitle(recipe)
    const likeness = (each: Recipe) => `${each.difficulty} ${recipeKey(each)}`
    if (codex.recipes.some((other, index) => index !== at && likeness(other) === likeness(recipe)))
      throw new Refused(`${codex.name} already holds ${title}.`, 'recipe.item')
    const text =
      at === undefined ? say`Wrote ${title} into ${named(codex.id)}` : say`Edited ${title} in ${named(codex.id)}`
    tx.record({ kind: 'recipeEdited', codex: codex.id, text, about: [codex.id] })
    if (at === undefined) addRecipes(tx, codex, [recipe], input.source)
    else if (!isEqual(looseRecipe(recipeAt(codex, at)), looseRecipe(recipe)))
      tx.update('codices', codex.id, {
        recipes: recipesOf(codex).with(at, { ...recipe, key: recipesOf(codex)[at]!.key }),
      })
    return `${at === undefined ? 'Add' : 'Edit'} the recipe for ${title}`
  }),

  'codex.removeRecipe': command({ id, place }, (tx, input) => {
    const codex = tx.need('codices', input.id)
    const title = recipeTitle(recipeAt(codex, input.place))
    tx.update('codices', codex.id, { recipes: recipesOf(codex).toSpliced(input.place, 1) })
    const text = say`Removed ${title} from ${named(codex.id)}`
    tx.record({ kind: 'recipeEdited', codex: codex.id, text, about: [codex.id] })
    return `Remove the recipe for ${title}`
  }),

  /** Copies recipes, or all of them, into a codex or into a new one. A copy is in plain writing, with no wards. */
  'codex.copy': command(
    {
      id,
      places: z.array(place).min(1, 'Choose at least one recipe.').optional(),
      into: id.nullable().default(null),
      name: z.string().default(''),
      owner: accountSchema.optional(),
      source,
    },
    (tx, { places, into, name, owner, ...input }) => {
      const from = tx.need('codices', input.id)
      if (into === from.id) throw new Refused('Choose another codex.', 'into')
      const target = into ? tx.needInUse('codices', into, 'into') : newCodex(tx, name, owner ?? from.holder)
      if (!canRead(from, from.holder) && !canRead(from, target.holder))
        throw refusal(tx.state, say`${named(from.id)} is in cipher. Someone must break it before it can be copied.`)
      const recipes = recipesToCopy(from, places, target.recipes)
      if (into && recipes.length === 0) throw new Refused(`${target.name} already holds all of those.`, 'into')
      const text = say`Copied ${counted(recipes.length, 'recipe')} from ${named(from.id)} into ${named(target.id)}`
      tx.record({ kind: 'edit', text, about: [from.id, target.id] })
      addRecipes(tx, target, recipes, input.source)
      return say`Copy from ${named(from.id)}`
    },
  ),

  /** `withKey` lets the new holder read a codex that is in cipher. */
  'codex.pass': command(
    { id, how: z.enum(PASSINGS), to: accountSchema.default(OUTSIDE), withKey: z.boolean().default(false), source },
    (tx, { how, to, withKey, ...input }) => {
      const before = tx.need('codices', input.id)
      checkAccount(tx.state, to, 'to')
      if ((how === 'lend' || how === 'steal') && to === before.owner)
        throw new Refused('They own it. Return it to them instead.', 'to')
      const [changes, text, action] = passing(how, before, to)
      const moved = { ...before, ...changes }
      if (isEqual(moved, before))
        throw new Refused(how === 'lose' ? 'It is already lost.' : 'They already have it.', 'to')
      const codex = withKey ? withReader(moved, moved.holder) : moved
      tx.record({ kind: 'edit', text, about: [...new Set([codex.id, before.holder, codex.holder, codex.owner])] })
      if (canRead(codex, codex.holder)) awardXp(tx, codex.holder, codex.recipes, input.source)
      tx.put('codices', codex)
      warnOfWards(tx, codex)
      withdrawFromWork(tx, codex)
      return say`${action} ${named(codex.id)}`
    },
  ),

  /** Whoever holds it does the ciphering, and so has the key. */
  'codex.cipher': command({ id, ciphered: z.boolean() }, (tx, input) => {
    const { holder, cipher } = tx.need('codices', input.id)
    if (input.ciphered === (cipher !== null))
      throw new Refused(cipher ? 'It is already in cipher.' : 'It is not in cipher.')
    const readers = holder === OUTSIDE ? [] : [holder]
    tx.update('codices', input.id, { cipher: input.ciphered ? { readers } : null })
    const state = input.ciphered ? 'cipher' : 'plain writing'
    tx.record({ kind: 'edit', text: say`${named(input.id)} is now in ${state}`, about: [input.id] })
    return say`Put ${named(input.id)} into ${state}`
  }),

  'codex.decipher': command(
    { id, reader: idSchema, by: z.enum(['magic', 'skill', 'key']), source },
    (tx, { reader, by, ...input }) => {
      const codex = tx.need('codices', input.id)
      tx.needInUse('characters', reader, 'reader')
      if (canRead(codex, reader)) throw new Refused('They can already read it.', 'reader')
      const means = { magic: 'by magic', skill: 'by skill with ciphers', key: 'with its key' }[by]
      const text = say`${named(reader)} can now read ${named(codex.id)}, ${means}`
      tx.record({ kind: 'edit', who: reader, text, about: [codex.id] })
      awardXp(tx, reader, codex.recipes, input.source)
      tx.put('codices', withReader(codex, reader))
      return say`Decipher ${named(codex.id)}`
    },
  ),

  /** Traps and curses are the GM's secret. An empty text lifts one. */
  'codex.ward': command({ id, trap: textSchema.trim(), curse: textSchema.trim() }, (tx, { trap, curse, ...input }) => {
    tx.put('codices', withSecrets(tx.need('codices', input.id), { trap, curse }))
    const wards = [trap && `a trap (${trap})`, curse && `a curse (${curse})`].filter(Boolean).join(' and ')
    const text = say`${named(input.id)} now carries ${wards || 'no trap or curse'}`
    tx.record({ kind: 'edit', text, about: [input.id], gmOnly: true })
    return say`Edit ${named(input.id)}`
  }),
}

const withReader = (codex: Codex, reader: Id): Codex =>
  reader === OUTSIDE || canRead(codex, reader)
    ? codex
    : { ...codex, cipher: { readers: [...codex.cipher!.readers, reader] } }

function newCodex(tx: Transaction, name: string, owner: Id): Codex {
  checkAccount(tx.state, owner, 'owner')
  return saveRecord(tx, 'codices', undefined, { name: validated(nameSchema, name, 'name'), owner, holder: owner })
    .record
}
