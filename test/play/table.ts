import { dueRolls } from '@shared/campaign/time/rolls'
import { queueEntries } from '@shared/campaign/projects/status'
import { WORK_DAY } from '@shared/core/work-time'
import { Game } from '../support/campaign'

/** A campaign of plain jobs whose length is known: days as an assistant, and weeks of a trade. */
export class Table extends Game {
  assist(crafter, days, more = {}) {
    return this.queue(crafter, { days }, { activity: 'weekly.assist', ...more })
  }

  practise(crafter, weeks, order = {}, more = {}) {
    return this.queue(crafter, { weeks, ...order }, { activity: 'weekly.practise', ...more })
  }

  workshop(name, stations) {
    return this.add('workshops', { type: 'workshop.save', record: { name, stations } })
  }

  daysWorked(id) {
    const { workedSeconds, attempt } = this.state.projects[id]
    return (workedSeconds + (attempt?.worked ?? 0)) / WORK_DAY
  }

  standing(id) {
    const { status, why } = queueEntries(this.state).find(({ project }) => project.id === id)
    return status === 'waiting' ? this.words(why) : status
  }

  get due() {
    return dueRolls(this.state)
  }

  get rolls() {
    return this.facts.flatMap(({ rolls }) => rolls ?? [])
  }
}
