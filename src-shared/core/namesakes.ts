import { groupsOf } from './groups'

/**
 * A label for each thing, in order. Those that share a name get their detail after it, and those that are still
 * alike get a number.
 */
export function toldApart<T>(
  things: readonly T[],
  nameOf: (thing: T) => string,
  detailOf?: (thing: T) => string,
): string[] {
  const labels = things.map(nameOf)
  for (const places of namesakesIn(labels)) {
    const details = places.map((place) => detailOf?.(things[place]!) ?? '')
    if (new Set(details).size > 1) places.forEach((place, at) => details[at] && (labels[place] += ` · ${details[at]}`))
  }
  for (const places of namesakesIn(labels)) places.forEach((place, at) => (labels[place] += `, no. ${at + 1}`))
  return labels
}

function namesakesIn(labels: readonly string[]): number[][] {
  return groupsOf(labels.keys(), (place) => labels[place]).filter((places) => places.length > 1)
}
