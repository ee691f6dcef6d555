import { gmViewer } from '@shared/campaign/player-view/viewer'
import { digestOf } from '@shared/campaign/story/digest'

/** The digest of some facts, as the GM or another viewer reads it. */
export function digestIn(game, facts, viewerOf = gmViewer) {
  const viewer = viewerOf(game.state)
  return digestOf(
    viewer.state,
    facts.flatMap((fact) => viewer.fact(fact) ?? []),
  )
}

/** A character's or a guild's lines in words, each with its tally in brackets. */
export const toldTo = (game, who, facts, viewerOf = gmViewer) =>
  digestIn(game, facts, viewerOf)
    .chapters.find((chapter) => chapter.who === who)
    .threads.map(({ text, tally }) => game.words(text) + (tally.length > 0 ? ` [${game.words(tally)}]` : ''))
