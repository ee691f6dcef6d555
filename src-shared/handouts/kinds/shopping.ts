import { groupBy, sumBy, upperFirst } from 'es-toolkit'
import { inOrder, usesCoin, type CampaignState, type Project } from '../../campaign/records'
import { nextJob, sharesOf, startOf } from '../../campaign/work'
import { groupsOf } from '../../core/groups'
import { dated, money, named, say, type Phrase } from '../../core/phrase'
import { formatNumber, listed } from '../../core/words'
import { everyBranch } from '../../odds/attempt'
import { Budget, unlessTooLarge } from '../../odds/budget'
import type { Work } from '../../rules/model/attempt'
import { recipeFor } from '../../rules/model/codex'
import { payMaterials, type Effect } from '../../rules/model/effects'
import { fitsIngredient, stockOfIngredient } from '../../rules/model/ingredient-names'
import { useIngredients } from '../../rules/model/recipe-needs'
import { balanceOf, ingredientAsset, MATERIALS, OUTSIDE, type Fields, type Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { list, paragraph, section, table, type Block, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { CHARACTER } from '../parts/subjects'

type Need = { project: Project; effect: Effect; times: number }

/** The ingredients of a job that has no figures yet, by the recipe that its crafter holds now. */
function ingredientsOf(state: CampaignState, { activity, crafter, order }: Project): Effect[] {
  const product = activityById(activity).product?.of(order)
  const held = product && recipeFor(state, crafter, product.name, product.quality, order.recipe)
  return held ? useIngredients(held.recipe.ingredients, product.bundles) : []
}

const BUDGET = 5e6

/**
 * What falls due after the next attempt has begun, such as the rest of a PF2 item's price. It follows the plainest way in
 * which each attempt goes well, and stops where the dice decide the cost.
 */
function dueLater({ activity, job, state: first }: Work): Effect[] {
  const due: Effect[] = []
  const budget = new Budget(BUDGET)
  for (let state: Fields | null = first; state;) {
    const work: Work = { activity, job, state }
    const good = (unlessTooLarge(() => everyBranch(work, [], budget)) ?? []).filter(
      ({ losesPiece, outcomes }) => !losesPiece && outcomes.length === 0,
    )
    const [plainest] = good
    if (!plainest || good.some(({ cost }) => cost !== plainest.cost)) break
    if (plainest.cost > 0) due.push(payMaterials(plainest.cost, 'The rest of the price'))
    state = plainest.next
    if (state) due.push(...activity.start(job, state).effects)
  }
  return due
}

/** What a project has still to be given, if each attempt goes well. It reads no dice. */
function needsOf(state: CampaignState, project: Project): Need[] {
  const each = (effects: readonly Effect[], times = 1) => effects.map((effect) => ({ project, effect, times }))
  const owed = each(project.held?.effects ?? [])
  if (project.held?.finish) return owed
  const next = nextJob(state, project)
  if (!('job' in next)) return each(ingredientsOf(state, project))
  const activity = activityById(project.activity)
  const shape = activity.shape?.(next.job, next.state)
  const parts = shape?.kind === 'sequence' ? shape.parts : [{ job: next.job, state: next.state, times: 1 }]
  const later = parts.flatMap(({ job, state, times }, index) => [
    ...each(activity.start(job, state).effects, index === 0 ? times - 1 : times),
    ...each(
      activity.paysMaterialsLater?.(job) || activity.onceMaterialsFound ? dueLater({ activity, job, state }) : [],
      times,
    ),
  ])
  return [...owed, ...(project.attempt ? [] : each(startOf(project, next).effects)), ...later].filter(
    ({ times }) => times > 0,
  )
}

function ingredientsLacking(state: CampaignState, needs: Need[]) {
  const wanted = new Map<string, { name: string; count: number; titles: Set<string>; holders: Set<Id> }>()
  for (const { project, effect, times } of needs) {
    if (effect.kind !== 'use' || effect.item) continue
    const asset = ingredientAsset(effect.ingredient)
    const row = wanted.get(asset) ?? { name: effect.ingredient, count: 0, titles: new Set(), holders: new Set() }
    row.count += effect.quantity * times
    row.titles.add(project.title)
    for (const holder of [project.crafter, ...project.payers.map(({ account }) => account)])
      if (holder !== OUTSIDE) row.holders.add(holder)
    wanted.set(asset, row)
  }
  return [...wanted.values()].flatMap(({ name, count, titles, holders }) => {
    const pieces = Object.values(state.items).filter(
      (item) => holders.has(item.owner) && !item.broken && fitsIngredient(item, name),
    )
    const held =
      sumBy([...holders], (holder) => stockOfIngredient(state, holder, name)) +
      sumBy(pieces, ({ quantity }) => quantity)
    return held < count ? [{ name, count, held, titles: [...titles] }] : []
  })
}

const ingredientRows = (state: CampaignState, needs: Need[]): Cell[][] =>
  ingredientsLacking(state, needs).map(({ name, count, held, titles }) => [
    '',
    { text: upperFirst(name), details: [`for ${listed(titles)}`] },
    formatNumber(count),
    formatNumber(held),
    { text: formatNumber(count - held), strong: true },
  ])

/** Materials come out of each payer's stock first, in the order of the queue. */
function costsOf(state: CampaignState, needs: Need[]) {
  const stock = new Map<Id, number>()
  return needs.flatMap(({ project, effect, times }) =>
    (effect.kind === 'pay' && effect.cp > 0 ? sharesOf(project, effect.cp) : []).map(({ account, amount }) => {
      const { reason, materials } = effect as Effect & { kind: 'pay' }
      const left = stock.get(account) ?? (account === OUTSIDE ? 0 : balanceOf(state, account, MATERIALS))
      const fromStock = materials && project.useStock ? Math.min(left, amount * times) : 0
      stock.set(account, left - fromStock)
      return {
        key: `${project.id} ${account} ${reason}`,
        project,
        account,
        reason,
        fromStock,
        toPay: amount * times - fromStock,
      }
    }),
  )
}

function costBlocks(state: CampaignState, needs: Need[], crafter: Id): Block[] {
  const costs = costsOf(state, needs)
  const rows = Object.values(groupBy(costs, ({ key }) => key)).map((same): Cell[] => {
    const { project, account, reason } = same[0]!
    const fromStock = sumBy(same, (cost) => cost.fromStock)
    const details = [say`for ${project.title}${account === crafter ? '' : say`, paid by ${named(account)}`}`]
    return [
      '',
      { text: reason, details },
      fromStock > 0 ? money(fromStock) : '',
      money(sumBy(same, ({ toPay }) => toPay)),
    ]
  })
  return table(
    [
      { label: '', kind: 'tick' },
      { label: 'What' },
      { label: 'From stock', kind: 'figure' },
      { label: 'To pay', kind: 'figure' },
    ],
    rows,
    ['', 'Total', '', money(sumBy(costs, ({ toPay }) => toPay))],
  )
}

const queueOf = (state: CampaignState, crafter: Id) =>
  inOrder(state.projects).filter((project) => project.crafter === crafter)

/** The shopping list in brief: the coin still to pay, then each ingredient to find. */
export function thingsToBuy(state: CampaignState, crafter: Id): Phrase[] {
  const needs = queueOf(state, crafter).flatMap((project) => needsOf(state, project))
  const costs = usesCoin(state) ? costsOf(state, needs).filter(({ toPay }) => toPay > 0) : []
  return [
    ...groupsOf(costs, ({ account }) => account).map((same) => {
      const { account } = same[0]!
      const payer = account === crafter ? '' : say`, paid by ${named(account)}`
      return say`Materials and fees: ${money(sumBy(same, ({ toPay }) => toPay))}${payer}`
    }),
    ...ingredientsLacking(state, needs).map(({ name, count, held }) => say`${count - held} × ${name}`),
  ]
}

function shoppingBlocks(state: CampaignState, crafter: Id): Block[] {
  const projects = queueOf(state, crafter)
  const needs = projects.flatMap((project) => needsOf(state, project))
  const waits = projects.flatMap((project): Phrase[] => {
    const next = nextJob(state, project)
    return 'wait' in next ? [say`${project.title} waits for ${next.wait}.`] : []
  })
  const counts = ['Needed', 'In stock', 'To find'].map((label) => ({ label, kind: 'figure' as const }))
  return [
    ...section(
      'Ingredients',
      table([{ label: '', kind: 'tick' }, { label: 'What' }, ...counts], ingredientRows(state, needs)),
    ),
    ...section('Materials and fees', usesCoin(state) ? costBlocks(state, needs, crafter) : []),
    ...section('Also needed', list(waits)),
  ]
}

export const shopping: HandoutKind = {
  id: 'shopping',
  name: 'Shopping list',
  group: 'For a player',
  summary: 'The ingredients, tools and materials that a character’s queue still needs.',
  subject: CHARACTER,

  make({ state, today }, { subject }) {
    const blocks = shoppingBlocks(state, subject)
    const note =
      blocks.length > 0
        ? 'This is enough if every attempt goes well. A failure can waste materials.'
        : 'There is nothing to buy for the work under way.'
    return {
      label: 'Shopping list',
      title: state.characters[subject]!.name,
      subtitle: dated(today),
      about: subject,
      blocks: [...blocks, paragraph(note, 'quiet')],
    }
  },
}
