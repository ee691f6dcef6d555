import { currentJob, editableFiguresOf } from '@shared/campaign/corrections/figures'
import { outcomesOf } from '@shared/campaign/corrections/outcomes'
import { paymentIn } from '@shared/campaign/corrections/payments'
import { hasBegun } from '@shared/campaign/records/project'
import { termsOf } from '@shared/campaign/corrections/actions'
import { sheetChanges } from '@shared/campaign/corrections/refresh'
import { activityById } from '@shared/rules/registry'
import { archiveOf, entriesOf, historyOf, lineOf, paymentAt } from '../../business/history'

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
  const figure = random.pick(editableFiguresOf(project, job))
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
    return (
      project && {
        id: project.id,
        fix: someFix(project, historyOf(game, project.id).dice, random),
        waived: random.chance(0.2) ? [random.pick(['money', 'time', 'items'])] : [],
        reason,
      }
    )
  },
  'action.correct': (_, random, game) => {
    const action = random.pick(entriesOf(game).filter(({ fact }) => fact.terms && fact.kind === 'action'))
    if (!action) return null
    const line = lineOf(game, action.key)
    const terms = termsOf(line)
    return { line, fix: someFix(terms, [terms.dice], random), reason }
  },
  'money.correct': (state, random, game) => {
    const paid = random.pick(entriesOf(game).filter(({ fact }) => paymentIn(state, fact)))
    return paid && { ...paymentAt(game, paid.key), cp: random.int(0, 3000), reason }
  },
  'project.applySheets': (state, random) => {
    const project = random.pick(Object.values(state.projects).filter((each) => sheetChanges(state, each).length > 0))
    return project && { ids: [project.id] }
  },
}

/** The line as the ledger has it now. One that is gone, once a play has been shortened, is sent as it was. */
const freshLine = (game, { line }) => ({ line: lineOf(game, line.key) ?? { ...line, seq: -1 } })

export const lookUps = {
  'project.correct': (game, { id }) => ({ history: historyOf(game, id) }),
  'action.correct': freshLine,
  'money.correct': (game, command) => {
    const { line } = freshLine(game, command)
    return line.seq >= 0 && paymentIn(game.state, line.fact) ? paymentAt(game, line.key) : { line }
  },
}

export const weights = {
  'project.overrule': 2,
  'project.peek': 2,
  'project.refresh': 4,
  'project.correct': 3,
  'project.applySheets': 4,
  'action.correct': 2,
  'money.correct': 2,
}
