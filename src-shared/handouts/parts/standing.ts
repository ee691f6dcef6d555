import { standingOf, standingText } from '../../campaign/downtime'
import type { Id } from '../../rules/model/links'
import { paragraph, type Block } from '../model/document'
import type { Reader } from '../model/reader'

export const STANDING_TITLE = 'Favours and standing now'

/** What a character holds today, a few words for each. */
export const standingHeld = ({ state }: Reader, id: Id): string[] => standingOf(state, id).map(standingText)

export const standingBlocks = (held: readonly string[]): Block[] =>
  held.length > 0 ? [paragraph(held.join(' · '))] : []
