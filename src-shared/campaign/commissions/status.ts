import { dated, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { chanceAtMost } from '../../odds'
import { byAge } from '../business/debts'
import { LATE } from '../forecast/dates'
import { lacksDates, type Outlook } from '../forecast/outlook'
import { chanceText } from '../forecast/words'
import { goodsOf, outOfOrdered, piecesIn, promisedBefore, shortBy } from '../items/commission-goods'
import { piecesPlanned } from '../projects/commission-work'
import type { Status } from '../projects/status'
import type { Commission } from '../records/business'
import type { Project } from '../records/project'
import { today, type CampaignState } from '../records/state'

/** Open commissions by deadline, then closed ones, latest first. */
export function commissionsIn(state: CampaignState): Commission[] {
  const rank = ({ closed, deadline }: Commission) => (closed ? -closed.on : (deadline ?? Number.MAX_SAFE_INTEGER))
  return Object.values(state.commissions).sort(
    (a, b) => Number(Boolean(a.closed)) - Number(Boolean(b.closed)) || rank(a) - rank(b) || byAge(a, b),
  )
}

export interface CommissionStatus {
  mark: 'delivered' | 'cancelled' | 'ready' | 'short' | 'overdue' | 'atRisk' | 'open'
  why: Phrase
}

export const MARKS: Record<CommissionStatus['mark'], string> = {
  delivered: 'Delivered',
  cancelled: 'Cancelled',
  ready: 'Ready',
  short: 'Short',
  overdue: 'Overdue',
  atRisk: 'At risk',
  open: 'Open',
}

/** A commission's open project, with its odds of ending well by the deadline once they are known. */
interface WorkInHand {
  project: Project
  status: Status
  outlook: Outlook | null
}

/** Below this, a chance is the rounding of sums. */
const NEGLIGIBLE = 1e-9

const WORKED_ON: CommissionStatus = { mark: 'open', why: 'being worked on' }
const byChance = (chance: number, why: Phrase): CommissionStatus => ({ mark: chance < LATE ? 'atRisk' : 'open', why })

/** The chance that its project makes what is still missing, and by the deadline. `outlook` is for that deadline. */
function prospectOf(state: CampaignState, commission: Commission, { project, outlook }: WorkInHand) {
  if (!outlook || lacksDates(outlook)) return WORKED_ON
  const { deadline, pieces } = commission
  const { inTime, endsInTime, stops } = outlook
  const missing = pieces === null ? outlook.pieces.left : shortBy(commission, goodsOf(state, commission))
  const needsAll = missing === outlook.pieces.left && !project.fellShort
  // A held project has made its last roll, and only waits to be paid for.
  const toMake = outlook.pieces.left === 0 && !project.fellShort ? 0 : missing
  const enough = needsAll ? outlook.success : Math.max(0, 1 - chanceAtMost(outlook.pieces.made, toMake - 1))
  const made = pieces && pieces > 1 ? `all ${formatNumber(pieces)} being made` : 'being made'
  const ends = deadline === null ? 1 - (stops?.chance ?? 0) : endsInTime
  if (ends === null || (deadline === null && enough * ends > 1 - NEGLIGIBLE)) return WORKED_ON

  // Time and pieces have separate odds. Where both are in doubt, take every short ending to be one that is in time.
  const isKnown = needsAll && inTime !== null && deadline !== null
  const bothInDoubt = !isKnown && [enough, ends].every((each) => each > NEGLIGIBLE && each < 1 - NEGLIGIBLE)
  const chance = isKnown ? inTime : Math.max(0, ends + enough - 1)
  const by = deadline === null ? '' : say` by ${dated(deadline)}`
  return byChance(chance, say`${bothInDoubt ? 'at least ' : ''}${chanceText(chance)} chance of ${made}${by}`)
}

export function commissionStatus(
  state: CampaignState,
  commission: Commission,
  work: WorkInHand | null,
): CommissionStatus {
  const { closed, deadline, project, pieces, earlier } = commission
  if (closed) return { mark: closed.how, why: say`on ${dated(closed.on)}` }
  const goods = goodsOf(state, commission)
  const short =
    goods.length > 0 && shortBy(commission, goods) > 0 && `${outOfOrdered(commission, piecesIn(goods))} made`
  const late = today(state) - (deadline ?? Infinity)
  if (late > 0) return { mark: 'overdue', why: `${counted(late, 'day')} late${short ? `, with ${short}` : ''}` }
  if (!work && short) return { mark: 'short', why: short }
  if (!work && goods.length > 0) return { mark: 'ready', why: 'made, and waiting to be delivered' }
  const held = (why: Phrase): CommissionStatus => ({ mark: deadline === null ? 'open' : 'atRisk', why })
  if (!work) return held(project ? 'its project has ended, with no goods to deliver' : 'no project is making it')
  if (work.status === 'paused' || work.status === 'asking') return held('its project is paused')
  if (work.status === 'waiting' && (work.outlook?.likelyDay ?? null) === null) return held('its project is waiting')
  const planned = Math.max(0, (piecesPlanned(work.project) ?? Infinity) - promisedBefore(state, commission))
  if (earlier.length === 0 && planned < (pieces ?? 0))
    return { mark: 'atRisk', why: `its project makes only ${outOfOrdered(commission, planned)}` }
  return prospectOf(state, commission, work)
}
