import { z } from 'zod'
import { byName, formatNumber } from '../../core/words'
import { fieldsOf, optionsOf, type FieldContext, type FieldSpec } from '../../rules/model/fields'
import { itemFieldOf } from '../../rules/model/item-work'
import { linksIn } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { facilityOf } from '../records/crafters'
import { hasBegun, type Plan, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { situationOf } from '../work/jobs'
import { peopleOf } from '../work/people'

/** Another way to go about a job: a change to its plan, or a job to queue just before it. */
export interface Choice {
  label: string
  change: Partial<Pick<Plan, 'order' | 'crafter' | 'workshop'>>
  first?: Pick<Plan, 'activity' | 'order'>
}

type Value = { label: string; value: unknown }

/** The least, the most and the neighbours of a number. */
function otherNumbers(schema: z.core.$ZodType, now: number): number[] {
  const json = z.toJSONSchema(schema, { unrepresentable: 'any' })
  const { minimum = now, maximum = now } = (json.anyOf?.[0] ?? json) as { minimum?: number; maximum?: number }
  return [...new Set([minimum, now - 1, now + 1, maximum])].filter((each) => each >= minimum && each <= maximum)
}

function otherValues(spec: FieldSpec, schema: z.core.$ZodType, now: unknown, context: FieldContext): Value[] {
  const { label } = spec
  const named = (text: string, value: unknown) => ({ label: `${label}: ${text}`, value })
  const blank = spec.optional ? [named(spec.blank ?? 'None', null)] : []
  switch (spec.control) {
    case 'flag':
      return [now ? named('off', false) : { label, value: true }]
    case 'number':
      return [...blank, ...otherNumbers(schema, Number(now)).map((each) => named(formatNumber(each), each))]
    case 'choice':
      return [...blank, ...optionsOf(spec.options, context).map((option) => named(option.label, option.value))]
    case 'choices': {
      const chosen = now as string[]
      const without = (value: string) => chosen.filter((each) => each !== value)
      return optionsOf(spec.options, context).map((option) =>
        chosen.includes(option.value)
          ? named(`without ${option.label}`, without(option.value))
          : named(`add ${option.label}`, [...chosen, option.value]),
      )
    }
    default:
      return []
  }
}

/** The choices that the rules give for a project, each one step from its plan. Some may turn out to be refused. */
export function choicesFor(state: CampaignState, project: Project): Choice[] {
  // A facility has one place, one staff and one way of working.
  if (facilityOf(state, project.crafter)) return []
  const { order } = project
  const activity = activityById(project.activity)
  const view = situationOf(state, project)
  const context = { world: state, crafter: view.crafter, rules: view.rules, values: order }
  const begun = hasBegun(project)
  const isFit = ({ id }: { id: string }) => activity.knowsCraft?.(view, order, state.characters[id]!) ?? true
  const named = new Set(peopleOf(project))
  const addsOnlyFitPeople = (changed: Fields) =>
    linksIn(activity.order, changed).every((link) => link.to !== 'characters' || named.has(link.id) || isFit(link))

  const ways = fieldsOf(activity.order)
    .filter((spec) => (spec.tactic || (spec.advised && !begun)) && (spec.when?.(context) ?? true))
    .flatMap(({ key, ...spec }) =>
      otherValues(spec, activity.order.shape[key], order[key], context)
        .filter(({ value }) => value !== order[key])
        .map(({ label, value }) => ({ label, change: { order: { ...order, [key]: value } as Fields } })),
    )
    .filter(({ change }) => addsOnlyFitPeople(change.order))
  const others = <R extends { id: string; name: string; archived: boolean }>(
    collection: Record<string, R>,
    now: unknown,
  ) =>
    Object.values(collection)
      .filter(({ id, archived }) => id !== now && !archived)
      .sort(byName)
  return [
    ...ways,
    ...(begun ? [] : (activity.groundwork?.(view, order) ?? [])).map(({ label, ...first }) => ({
      label,
      change: {},
      first,
    })),
    ...others(state.workshops, project.workshop).map(({ id, name }) => ({
      label: `Work at ${name}`,
      change: { workshop: id },
    })),
    ...(project.workshop ? [{ label: 'Use no workshop', change: { workshop: null } }] : []),
    // Training and the like are for the crafter's own sake.
    ...(activity.purpose === 'other' && !('item' in order || itemFieldOf(activity))
      ? []
      : others(state.characters, project.crafter).filter(isFit)
    ).map(({ id, name }) => ({
      label: `Give it to ${name}`,
      change: { crafter: id },
    })),
  ]
}
