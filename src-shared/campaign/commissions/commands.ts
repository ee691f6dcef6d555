import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import { amountSchema, splitExactly, type Cp } from '../../core/money'
import { dated, line, money, say, type Line } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema, OUTSIDE, wholeNumber, type Id } from '../../rules/model/world'
import { checkAccount, checkFunds } from '../accounts/checks'
import { payOrOwe, sideOf } from '../business/debts'
import { outOfOrdered, piecesIn, shortBy } from '../items/commission-goods'
import { afterSale, sellPieces } from '../items/sales'
import { command } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { itemObstaclesIn, refuseObstacles } from '../links/obstacles'
import { piecesPlanned } from '../projects/commission-work'
import { commissionSchema, type Commission } from '../records/business'
import { today } from '../records/state'
import { itemLabel } from '../work/stacks'

const termsSchema = commissionSchema.omit({ id: true, takenOn: true, closed: true, earlier: true })
export type CommissionTerms = z.infer<typeof termsSchema>

export const commissionTermsOf = (commission: Commission): CommissionTerms => termsSchema.strip().parse(commission)

const aboutOf = ({ id, customer, seller, project }: Commission) => [id, customer, seller, ...(project ? [project] : [])]
const partiesTo = ({ id, seller, project }: Commission) => ({ commission: id, seller, work: project })
const titleOf = (commission: Commission) => say`${commission.name} for ${sideOf(commission, commission.customer)}`

function stillOpen(tx: Transaction, id: Id): Commission {
  const commission = tx.need('commissions', id)
  if (commission.closed) throw new Refused(`It is already ${commission.closed.how}.`)
  return commission
}

function check(tx: Transaction, terms: CommissionTerms, before?: Commission) {
  const { state } = tx
  checkAccount(state, terms.customer, 'customer')
  checkAccount(state, terms.seller, 'seller')
  if (terms.seller === OUTSIDE) throw new Refused('Choose a character or a guild.', 'seller')
  if (terms.customer === terms.seller) throw new Refused('Nobody can be their own customer.', 'customer')
  if (terms.customer === OUTSIDE && !terms.stranger) throw new Refused('Name the customer.', 'stranger')
  if (terms.depositCp > terms.priceCp) throw new Refused('The deposit cannot be more than the price.', 'depositCp')
  if (terms.project && terms.project !== before?.project) {
    const madeGoods = Object.values(state.items).some(({ project }) => project === terms.project)
    if (!madeGoods) tx.need('projects', terms.project, 'project')
  }
  if (before && before.depositCp > 0 && (terms.customer !== before.customer || terms.seller !== before.seller))
    throw new Refused(
      'A deposit has passed between these two. Cancel the commission and take another.',
      terms.seller === before.seller ? 'customer' : 'seller',
    )
}

/** Brings what the customer has paid from the deposit to the given total. What either side cannot pay, it owes. */
function payUpTo(tx: Transaction, { customer, seller, depositCp, name, stranger }: Commission, cp: Cp) {
  const [from, to] = cp >= depositCp ? [customer, seller] : [seller, customer]
  return payOrOwe(tx, { from, to, cp: Math.abs(cp - depositCp), name, stranger })
}

const goodsSchema = z.array(z.strictObject({ id: idSchema, quantity: wholeNumber(1, 1e9) })).max(200)

export const commissionCommands = {
  /**
   * The deposit is paid at once, and so is a change to it. The deadline becomes that of its project.
   * With `keepsGoods`, what its last project made still counts toward it.
   */
  'commission.save': command(
    {
      id: idSchema.optional(),
      ...termsSchema.shape,
      depositHeld: z.boolean().default(false),
      keepsGoods: z.boolean().default(false),
    },
    (tx, { id, depositHeld, keepsGoods, ...terms }) => {
      const before = id ? stillOpen(tx, id) : undefined
      check(tx, terms, before)
      const work = tx.state.projects[terms.project ?? '']
      const commission = {
        takenOn: today(tx.state),
        closed: null,
        ...before,
        ...terms,
        pieces: terms.pieces ?? (work ? piecesPlanned(work) : null),
        earlier: [...(before?.earlier ?? []), ...(keepsGoods && before?.project ? [before.project] : [])],
        id: id ?? tx.newId('commissions'),
      }
      const { customer, seller, priceCp, depositCp, deadline, project } = commission
      const moreCp = depositHeld ? 0 : depositCp - (before?.depositCp ?? 0)
      const [from, to] = moreCp > 0 ? [customer, seller] : [seller, customer]
      checkFunds(tx.state, from, Math.abs(moreCp), 'depositCp')
      tx.put('commissions', commission)
      const redated = project !== before?.project ? deadline !== null : deadline !== before?.deadline
      if (project && tx.state.projects[project] && redated) tx.update('projects', project, { deadline })
      const due = deadline === null ? '' : say`, due by ${dated(deadline)}`
      const fact = {
        text: say`${before ? 'Changed the commission' : 'Took a commission'}: ${titleOf(commission)}`,
        about: aboutOf(commission),
        workings: [
          line(
            say`${money(priceCp)}, with ${depositCp > 0 ? say`a deposit of ${money(depositCp)}` : 'no deposit'}${due}`,
          ),
        ],
      }
      if (moreCp === 0) tx.record({ kind: 'edit', ...fact })
      else
        tx.record({ kind: 'deposit', ...fact, commission: commission.id, moves: tx.move(from, to, Math.abs(moreCp)) })
      return `${before ? 'Change' : 'Take'} the commission for ${commission.name}`
    },
  ),

  /** `priceCp` is the whole price as it is finally agreed. With no goods, it is a service that is paid for. */
  'commission.deliver': command(
    { id: idSchema, goods: goodsSchema, priceCp: amountSchema },
    (tx, { id, goods, priceCp }) => {
      const commission = stillOpen(tx, id)
      const { customer, depositCp, deadline } = commission
      const on = today(tx.state)
      checkAccount(tx.state, customer, '')
      if (new Set(goods.map((each) => each.id)).size < goods.length)
        throw new Refused('An item is listed twice.', 'goods')
      const prices = splitExactly(
        priceCp,
        goods.map(({ quantity }) => quantity),
      )
      const obstaclesTo = itemObstaclesIn(tx.state)
      const sold = goods.map(({ id: item, quantity }, index) => {
        const held = tx.need('items', item, 'goods')
        if (quantity > held.quantity) throw new Refused(`There are only ${held.quantity}.`, `goods.${index}`)
        if (quantity === held.quantity) refuseObstacles(obstaclesTo(item))
        return sellPieces(tx, item, quantity, customer, prices[index]!, 'Delivered')
      })
      const { moves, unpaid, about, workings } = payUpTo(tx, commission, priceCp)
      tx.update('commissions', id, { closed: { how: 'delivered', on, paidCp: priceCp } })

      const costCp = sumBy(sold, (each) => each.costCp)
      const lines: (Line | false)[] = [
        ...sold.map((each) => line(`Handed over ${itemLabel(each)}`)),
        shortBy(commission, goods) > 0 && line(`The order was short: ${outOfOrdered(commission, piecesIn(goods))}`),
        priceCp !== commission.priceCp && line(say`The price first agreed was ${money(commission.priceCp)}`),
        depositCp > 0 &&
          line(say`${money(priceCp)} less the deposit of ${money(depositCp)} is ${money(priceCp - depositCp)}`),
        sold.length > 0 &&
          line(say`${money(priceCp)} less the cost of ${money(costCp)} leaves ${money(priceCp - costCp)}`),
        deadline !== null && on > deadline && line(`${counted(on - deadline, 'day')} late`),
        ...workings,
      ]
      const items = [...goods, ...sold].map((each) => each.id)
      tx.record({
        kind: 'commissionDelivered',
        text: say`Delivered ${titleOf(commission)}`,
        ...partiesTo(commission),
        cp: priceCp,
        goods: sold.map(({ id, project, maker }, index) => ({ id, project, maker, cp: prices[index]! })),
        ...(unpaid && { unpaid }),
        about: [...new Set([...aboutOf(commission), ...about, ...items])],
        moves,
        workings: lines.filter((each) => each !== false),
      })
      sold.forEach((each, index) => afterSale(tx, each, prices[index]!))
      return `Deliver ${commission.name}`
    },
  ),

  /** The seller keeps `keptCp` of the deposit, and gives back the rest. */
  'commission.cancel': command({ id: idSchema, keptCp: amountSchema.default(0) }, (tx, { id, keptCp }) => {
    const commission = stillOpen(tx, id)
    if (keptCp > commission.depositCp) throw new Refused('That is more than the deposit.', 'keptCp')
    const { moves, unpaid, about, workings } = payUpTo(tx, commission, keptCp)
    tx.update('commissions', id, {
      closed: { how: 'cancelled', on: today(tx.state), paidCp: keptCp },
    })
    tx.record({
      kind: 'commissionCancelled',
      text: say`Cancelled the commission: ${titleOf(commission)}`,
      ...partiesTo(commission),
      cp: keptCp,
      ...(unpaid && { unpaid }),
      about: [...aboutOf(commission), ...about],
      moves,
      workings: [...(keptCp > 0 ? [line(say`${money(keptCp)} of the deposit is kept`)] : []), ...workings],
    })
    return `Cancel the commission for ${commission.name}`
  }),
}
