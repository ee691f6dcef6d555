import { dated, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { LATE } from '../forecast/guild'
import type { Outlook } from '../forecast/outlook'
import { chanceText } from '../forecast/words'
import type { Project } from '../records/project'
import { today, type CampaignState } from '../records/state'
import type { Status } from '../projects/status'
import { piecesPlanned } from './work'
import { byAge } from '../business/debts'
import { goodsOf, outOfOrdered, piecesIn, shortBy } from './goods'
import { pieceOddsOf } from './piece-odds'
import type { Commission } from '../records/business'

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
  outlook: Pick<Outlook, 'inTime' | 'success'> | null
}

/** Below this, a chance is the rounding of sums. */
const NEGLIGIBLE = 1e-9

const WORKED_ON: CommissionStatus = { mark: 'open', why: 'being worked on' }
const byChance = (chance: number, why: Phrase): CommissionStatus => ({ mark: chance < LATE ? 'atRisk' : 'open', why })

/** The chance of the whole order, where the project's own odds tell only of its ending. */
function prospectOf(state: CampaignState, commission: Commission, { project, outlook }: WorkInHand) {
  const { deadline, pieces } = commission
  const missing = shortBy(commission, goodsOf(state, commission))
  const odds = missing > 0 ? pieceOddsOf(state, project, missing) : { enough: 1, endsShort: 0 }
  const made = pieces && pieces > 1 ? `all ${formatNumber(pieces)} being made` : 'being made'
  if (deadline === null)
    return odds && odds.enough < 1 - NEGLIGIBLE
      ? byChance(odds.enough, `${chanceText(odds.enough)} chance of ${made}`)
      : WORKED_ON
  if (!outlook || outlook.inTime === null) return WORKED_ON
  const { inTime, success } = outlook
  const told = (bound: string, chance: number) =>
    byChance(chance, say`${bound}${chanceText(chance)} chance of ${made} by ${dated(deadline)}`)
  if (!odds) return inTime < LATE ? told('at most ', inTime) : WORKED_ON
  // Time and pieces have separate odds. Where both are in doubt, take every short ending to be one that is in time.
  const bothInDoubt = [odds.endsShort, odds.enough, inTime, success - inTime].every((chance) => chance > NEGLIGIBLE)
  return told(bothInDoubt ? 'at least ' : '', Math.max(0, inTime - odds.endsShort))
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
  if (!work) return held(project ? 'its project has ended, with no goods in hand' : 'no project is making it')
  if (work.status === 'paused' || work.status === 'asking') return held('its project is paused')
  if (work.status === 'waiting') return held('its project is waiting')
  const planned = piecesPlanned(work.project) ?? Infinity
  if (earlier.length === 0 && planned < (pieces ?? 0))
    return { mark: 'atRisk', why: `its project makes only ${outOfOrdered(commission, planned)}` }
  return prospectOf(state, commission, work)
}
