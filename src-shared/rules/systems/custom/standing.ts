import type { EffectOf } from '../../model/effects'
import { thingIn } from './counted-things'
import { extremesOf } from '../../kits/formula/formula'
import { asCount } from '../../kits/formula/amounts'
import { scopeOf, type Job } from './job'

export function standingEffect(job: Job, key: string, count: number, name: string | null = null): EffectOf<'standing'> {
  const thing = thingIn(job.things ?? [], key)
  return { kind: 'standing', thing: key, called: thing.name, name: thing.named ? name : '', count }
}

/** What the job needs and spends each time that it begins. */
export const needsOf = (job: Job) =>
  job.definition.needs.flatMap(({ thing, ...formulas }) => {
    const amountOf = (text: string) => asCount(Math.ceil(extremesOf(text, scopeOf(job))[0]!))
    const spends = amountOf(formulas.spends)
    const needs = Math.max(spends, amountOf(formulas.least))
    return needs > 0 ? { ...standingEffect(job, thing, 0 - spends), needs } : []
  })
