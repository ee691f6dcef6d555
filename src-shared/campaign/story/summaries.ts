import { lowerFirst } from 'es-toolkit'
import { money, named, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { progressOf } from '../projects/progress'
import { STATUS_WORDS, type Status } from '../projects/status'
import { usesCoin, type CampaignState } from '../records/state'
import type { Chapter, Digest } from './digest'
import { inMidSentence, someOf } from './wording'

// The words that every screen and handout puts round a digest's lines.

/** The totals that there is something to say of. */
export const totalsShown = (
  state: CampaignState,
  { totals }: Digest,
  days: number,
): { label: string; value: Phrase }[] =>
  [
    days > 0 && { label: 'Time passed', value: counted(days, 'day') },
    totals.made > 0 && { label: 'Things made', value: formatNumber(totals.made) },
    usesCoin(state) && totals.receivedCp > 0 && { label: 'Coin earned', value: money(totals.receivedCp) },
    usesCoin(state) && totals.paidCp > 0 && { label: 'Coin spent', value: money(totals.paidCp) },
    totals.rolls > 0 && { label: 'Dice rolled', value: formatNumber(totals.rolls) },
  ].filter((total) => total !== false)

/** Progress alone would read as if such work were going on. */
const HALTED: Status[] = ['away', 'paused', 'asking']

/** 'Under way: Plate armour (122 days to go), and 2 more projects' */
export function inHandText({ who, inHand }: Chapter): Phrase | null {
  const own = inHand.filter(({ team }) => team.includes(who))
  const first = own.find(({ project }) => project.attempt?.running) ?? own[0] ?? inHand[0]
  if (!first) return null
  const { project, status, why, team } = first
  const stands = why ?? (project.job ? progressOf(project).text : STATUS_WORDS[status])
  const halt = !why && project.job && HALTED.includes(status) ? `, ${lowerFirst(STATUS_WORDS[status])}` : ''
  const more = inHand.length > 1 ? `, and ${counted(inHand.length - 1, 'more project')}` : ''
  const title = team.includes(who) ? project.title : say`${project.title}, by ${named(project.crafter)}`
  // A title's own brackets take this in too: 'Antitoxin (4 pieces; 1 of 4 made)'.
  const opening = typeof title === 'string' && title.endsWith(')') ? `${title.slice(0, -1)}; ` : say`${title} (`
  return say`Under way: ${opening}${inMidSentence(stands)}${halt})${more}`
}

function unusedText({ days, banked }: NonNullable<Chapter['unused']>): string {
  if (days === 0) return 'No days unused'
  return `${counted(days, 'day')} unused${banked === 0 ? '' : banked === days ? ', and banked' : `, ${formatNumber(banked)} of them banked`}`
}

/** What follows a chapter's lines wherever it is told: '25 XP', '11 days unused'. */
export const footnotesOf = ({ xp, unused }: Chapter): Phrase[] => [
  ...(xp !== 0 ? [say`${xp} XP`] : []),
  ...(unused ? [unusedText(unused)] : []),
]

/** All the idle characters in one line. */
export const idleText = ({ idle }: Digest): Phrase | null =>
  idle.length > 0
    ? say`Did no work: ${someOf(idle.map(({ who, unused }) => say`${named(who)} (${lowerFirst(unusedText(unused!))})`))}.`
    : null
