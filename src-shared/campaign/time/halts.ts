import { minBy } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import { dated, money, named, say } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { goodsOf, shortBy } from '../items/commission-goods'
import { Transaction } from '../ledger/transaction'
import type { Fact } from '../records/facts'
import type { Goal, Halt } from '../records/settings'
import type { CampaignState } from '../records/state'
import { Bookings } from '../work/bookings'
import type { Routine } from '../work/routine'
import { hindranceOf } from '../work/waits'

/** So many days before its deadline, a commission that is not yet made stops an advance. */
const DAYS_OF_WARNING = 3

const isGuild = (state: CampaignState, account: Id) => account in state.guilds

function haltAt(state: CampaignState, fact: Fact, bookings: Bookings): Halt | null {
  if (fact.kind === 'enquiry') return { kind: 'enquiry', about: fact.enquiry, text: fact.text }
  if (fact.kind === 'charge' && fact.unpaid && isGuild(state, fact.from))
    return { kind: 'dry', about: fact.from, text: say`${named(fact.from)} could not pay ${fact.name}.` }
  const project = fact.kind === 'projectWaiting' && state.projects[fact.project!]
  if (!project || !project.payers.some(({ account }) => isGuild(state, account))) return null
  const hindrance = hindranceOf(state, project)
  const short = hindrance?.shortfall
  if (short && isGuild(state, short.account))
    return {
      kind: 'dry',
      about: short.account,
      text: say`${named(short.account)} is ${money(short.cp)} short for ${project.title}.`,
    }
  if (!hindrance || bookings.isBusy(project.crafter)) return null
  return {
    kind: 'stall',
    about: project.id,
    text: say`${named(project.crafter)} cannot go on with ${project.title}. ${hindrance.why}`,
  }
}

/** Watches an advance for what the GM must decide. As a routine, it makes time stop on each day of warning. */
export class HaltWatch implements Routine {
  readonly reasons: Halt[] = []
  private factsRead: number

  constructor(
    private readonly tx: Transaction,
    private readonly goal: Goal,
  ) {
    this.factsRead = tx.facts.length
  }

  private dueSoon() {
    if (!this.goal.haltFor?.includes('deadline')) return []
    return Object.values(this.tx.state.commissions).flatMap((commission) =>
      commission.closed || commission.deadline === null
        ? []
        : { commission, day: commission.deadline - DAYS_OF_WARNING },
    )
  }

  next(after: Day): Day | null {
    return (
      minBy(
        this.dueSoon().filter(({ day }) => day > after),
        ({ day }) => day,
      )?.day ?? null
    )
  }

  fire(day: Day): void {
    for (const { commission } of this.dueSoon().filter((each) => each.day === day)) {
      const goods = goodsOf(this.tx.state, commission)
      const state = goods.length > 0 && shortBy(commission, goods) === 0 ? 'is ready to deliver' : 'is not yet made'
      const text = say`The commission for ${commission.name} is due on ${dated(commission.deadline!)}, and ${state}.`
      this.note({ kind: 'deadline', about: commission.id, text })
    }
  }

  private note(halt: Halt | null) {
    if (!halt || !this.goal.haltFor?.includes(halt.kind) || this.goal.letPass?.includes(halt.about)) return
    if (!this.reasons.some(({ about }) => about === halt.about)) this.reasons.push(halt)
  }

  readonly mustHalt = (bookings: Bookings): boolean => {
    const { facts, state } = this.tx
    if (this.goal.haltFor)
      for (; this.factsRead < facts.length; this.factsRead++) this.note(haltAt(state, facts[this.factsRead]!, bookings))
    return this.reasons.length > 0
  }
}
