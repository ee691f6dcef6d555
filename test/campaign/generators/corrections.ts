import { currentJob, settablesOf } from '@shared/campaign/corrections/figures'
import { outcomesOf } from '@shared/campaign/corrections/outcomes'
import { paymentIn } from '@shared/campaign/corrections/proposal'
import { hasBegun } from '@shared/campaign/records/project'
import { dayOf } from '@shared/core/calendar'
import { activityById } from '@shared/rules/registry'
import { archiveOf, historyOf } from '../../business/history'

const reason = 'The GM says so'

const onProject = (input) => (state, random) => {
  const project = state.projects[random.id(state.projects)]
  const work = project && currentJob(state, project)
  const fields = work?.job && input(project, work, random, state)
  return fields ? { id: project.id, ...fields } : null
}

const someProject = (fits) => (state, random) => {
  const project = random.pick(Object.values(state.projects).filter(fits))
  return project && { id: project.id }
}

function someFigure(project, job, random) {
  const figure = random.pick(settablesOf(project, job))
  return figure && { key: figure.key, value: Math.round((figure.value * random.int(2, 15)) / 10) }
}

export const begunProjects = (game) =>
  [...archiveOf(game, 'closedProjects'), ...Object.values(game.state.projects)].filter(({ job }) => job)

export function someFix(project, dice, random) {
  const attempt = random.int(0, Math.max(0, dice.length - 1))
  const roll = dice[attempt]?.[0]
  const figure = someFigure(project, project.job, random)
  return random.pick([
    ...Array(roll ? 3 : 0).fill({ of: 'roll', attempt, place: 0, value: random.int(1, roll?.sides ?? 1) }),
    { of: 'bonus', value: random.int(0, 20) },
    { of: 'price', key: 'priceCp', value: random.int(1, 9000) },
    ...(figure ? [{ of: 'figure', ...figure }] : []),
  ])
}

export const generators = {
  'project.overrule': onProject((project, { job }, random) => {
    const figure = someFigure(project, job, random)
    return (
      figure && { ...figure, ...(figure.key in project.overruled && random.chance(0.5) && { value: null }), reason }
    )
  }),
  'project.overruleResult': onProject((project, work, random) => {
    const { dice } = random.pick(outcomesOf({ activity: activityById(project.activity), ...work }))
    return { faces: random.chance(0.1) ? null : dice.map(({ die }) => die), reason }
  }),
  'project.peek': someProject(({ attempt }) => attempt),
  'project.refresh': someProject(hasBegun),
  'project.correct': (_, random, game) => {
    const project = random.pick(begunProjects(game))
    return project && { id: project.id, fix: someFix(project, historyOf(game, project.id).dice, random), reason }
  },
  // Only a payment of the last commit that stands, which cannot have been corrected yet.
  'money.correct': (state, random, game) => {
    const { seq, facts = [] } = game.commits[state.head.undo - 1] ?? {}
    const place = facts.findIndex(paymentIn)
    if (place < 0) return null
    const { kind, at, text, about, goods } = facts[place]
    const { from, to, amount } = paymentIn(facts[place])
    const payment = { key: `${seq}.1.${place}`, day: dayOf(at), text, from, to, wasCp: amount, about }
    const sale = kind === 'sale' && { goods, sold: archiveOf(game, 'formerItems').find(({ id }) => id === goods.id) }
    return { payment: { ...payment, ...sale }, cp: random.int(0, 3000), reason }
  },
}

export const lookUps = { 'project.correct': (game, { id }) => ({ history: historyOf(game, id) }) }

export const weights = {
  'project.overrule': 2,
  'project.peek': 2,
  'project.refresh': 4,
  'project.correct': 3,
  'money.correct': 4,
}
