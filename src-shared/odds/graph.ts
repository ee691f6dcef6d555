import { groupsOf } from '../core/groups'
import type { Work } from '../rules/model/attempt'
import type { Fields } from '../rules/model/world'
import type { Arithmetic } from './arithmetic'
import { destinationKey, everyBranch, startEffects, type Ending, type Result } from './attempt'
import { COST, TooLarge, type Budget } from './budget'
import { anyRounds, chained, either, NOTHING, tallyOf, type Tally } from './tally'

/** A state of the job, or one of its results. */
interface Place {
  state: Fields | null
  result: Result | null
  /** The ways from here to each other place. */
  out: Map<Place, Tally[]>
  sources: Set<Place>
}

const newPlace = (state: Fields | null, result: Result | null): Place => ({
  state,
  result,
  out: new Map(),
  sources: new Set(),
})

function link(from: Place, to: Place, way: Tally) {
  if (!(way.chance > 0)) return
  if (!from.out.get(to)?.push(way)) from.out.set(to, [way])
  to.sources.add(from)
}

/** The states that can be reached, each before those that it leads to, as far as loops allow. */
function explore(work: Work, first: Place, budget: Budget): Place[] {
  const places = new Map([[JSON.stringify(work.state), first]])
  const open = (place: Place) => {
    const here = { ...work, state: place.state! }
    for (const branches of groupsOf(everyBranch(here, startEffects(here), budget), destinationKey)) {
      budget.spend(COST.state)
      const branch = branches[0]!
      const key = destinationKey(branch)
      if (!places.has(key)) places.set(key, newPlace(branch.next, branch.result))
      link(place, places.get(key)!, tallyOf(branches))
    }
    return { place, onward: place.out.keys() }
  }
  const done: Place[] = []
  // Depth first, on a stack of its own: a job can be thousands of states long.
  for (const trail = [open(first)]; trail.length > 0;) {
    const next = trail.at(-1)!.onward.next().value
    if (!next) done.push(trail.pop()!.place)
    else if (next.state && next.out.size === 0) trail.push(open(next))
  }
  return done.reverse()
}

/** Takes a state out of the graph, joining each way into it to each way out. */
function bypass(place: Place, arithmetic: Arithmetic) {
  const back = place.out.get(place)
  place.out.delete(place)
  place.sources.delete(place)
  // Nothing leads on from here, so the job may never end.
  if (place.out.size === 0) throw new TooLarge()
  const stay = back ? anyRounds(either(back, arithmetic), arithmetic) : NOTHING
  const exits = [...place.out].map(([to, ways]) => ({ to, way: either(ways, arithmetic) }))
  for (const source of place.sources) {
    const action = chained(either(source.out.get(place)!, arithmetic), stay, arithmetic)
    source.out.delete(place)
    for (const { to, way } of exits) link(source, to, chained(action, way, arithmetic))
  }
  for (const { to } of exits) to.sources.delete(place)
  place.out.clear()
}

/** Any job with few enough states, loops included, by removing one state after another. */
export function solveGraph(work: Work, arithmetic: Arithmetic): Ending[] {
  const outside = newPlace(null, null)
  const first = newPlace(work.state, null)
  link(outside, first, NOTHING)
  for (const place of explore(work, first, arithmetic.budget)) bypass(place, arithmetic)
  return [...outside.out].map(([{ result }, ways]) => ({ result, tally: either(ways, arithmetic) }))
}
