import { uniq } from 'es-toolkit'
import { nameKey, nameWords } from '../../core/name-index'
import type { CampaignState } from '../records/state'

const USUAL_TAGS =
  `blood bone claw crystal egg essence eye fang feather fur gem heart herb hide horn meat metal scale shell
  silk stone tooth venom wood`.split(/\s+/)

/** The tags that a part's name suggests, among the usual ones and those that the campaign's parts have. */
export function tagsSuggestedBy({ items }: CampaignState, name: string): string[] {
  const words = nameWords(name)
  const known = uniq([...USUAL_TAGS, ...Object.values(items).flatMap(({ tags }) => tags ?? [])])
  return known.filter((tag) => words.includes(nameKey(tag)))
}
