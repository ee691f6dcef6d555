import { kebabCase } from 'es-toolkit'
import { listAt, numberAt, objectAt, systemOf, textAt, textsAt, valuesAt } from './dig'
import { changed, formulaValue, isKnownMode, type Change } from './formula'

const LEGENDARY = 4
const HELD = /^(?:self:)?(?:feat|feature|class|ancestry|heritage|background):([\w-]+)$/

type Facts = { level: number; slugs: Set<string> }
type Answer = boolean | undefined

const all = (answers: Answer[]): Answer =>
  answers.includes(false) ? false : answers.includes(undefined) ? undefined : true
const not = (answer: Answer): Answer => (answer === undefined ? undefined : !answer)

/** Whether a rule's condition holds. Undefined if it asks about more than the level and what the character has taken. */
function holds(condition: unknown, facts: Facts): Answer {
  if (Array.isArray(condition)) return all(condition.map((each) => holds(each, facts)))
  if (typeof condition === 'string') {
    const [level, slug] = [/^self:level:(\d+)$/.exec(condition)?.[1], HELD.exec(condition)?.[1]]
    return level ? Number(level) === facts.level : slug ? facts.slugs.has(slug) : undefined
  }
  const [[word = '', terms] = []] = Object.entries(objectAt({ condition }, 'condition'))
  const none = () => all([terms].flat().map((each) => not(holds(each, facts))))
  if (word === 'and') return holds(terms, facts)
  if (word === 'not' || word === 'nor') return none()
  if (word === 'or') return not(none())
  if (textAt(terms, '0') !== 'self:level') return undefined
  const answer = formulaValue(`${word}(${facts.level}, ${numberAt(terms, '1')})`, {})
  return answer === undefined ? undefined : answer === 1
}

/** A rule's path may name a choice that the player made, as `{item|flags.pf2e.rulesSelections.skill}` does. */
const withChoices = (path: string, item: unknown, actor: unknown) =>
  path.replace(/\{(item|actor)\|([\w.]+)\}/g, (whole, owner: string, inner: string) => {
    const flag = inner.split('.').at(-1)
    const choice = listAt(systemOf(item), 'rules').find((rule) => textAt(rule, 'flag') === flag)
    const stored = textAt(owner === 'item' ? item : actor, inner, inner.replace('flags.system', 'flags.pf2e'))
    return stored || textAt(choice, 'selection') || whole
  })

/** A value is a number, a formula, or one number for each range of levels. */
function valueOf(rule: unknown, level: number, data: object): number | undefined {
  const brackets = listAt(rule, 'value.brackets')
  if (brackets.length === 0) return formulaValue(valuesAt(rule, 'value')[0], data)
  if (!['', 'actor|level'].includes(textAt(rule, 'value.field'))) return undefined
  const bracket = brackets.find(
    (each) => level >= (numberAt(each, 'start') ?? 0) && level <= (numberAt(each, 'end') ?? Infinity),
  )
  return bracket ? formulaValue(valuesAt(bracket, 'value')[0], data) : 0
}

/** A pf2e character's ranks: what the GM set, with what a class, background or feat grants. */
export function ranksOf(actor: unknown, level: number) {
  const items = listAt(actor, 'items')
  const facts = { level, slugs: new Set(items.map((item) => textAt(systemOf(item), 'slug') || kebabCase(textAt(item, 'name')))) }
  const unread = new Set<string>()

  function changesBy(item: unknown, keys: string[]): Change[] {
    const data = { actor: { ...objectAt({ actor }, 'actor'), level }, item }
    return listAt(systemOf(item), 'rules').flatMap((rule) => {
      const path = withChoices(textAt(rule, 'path'), item, actor)
      const isAimed = keys.some((key) => path.endsWith(`.skills.${key}.rank`))
      if (!isAimed && !/\.skills\.\{.*\.rank$/.test(path)) return []
      const applies = holds(valuesAt(rule, 'predicate')[0] ?? [], facts)
      if (applies === false) return []
      const [mode, by] = [textAt(rule, 'mode') || 'upgrade', valueOf(rule, level, data)]
      if (isAimed && applies && by !== undefined && isKnownMode(mode)) return { mode, by }
      unread.add(textAt(item, 'name'))
      return []
    })
  }

  function rankIn(...keys: string[]): number {
    const stored = numberAt(systemOf(actor), ...keys.map((key) => `skills.${key}.rank`)) ?? 0
    const isTrained = items.some((item) => textsAt(systemOf(item), 'trainedSkills.value').some((key) => keys.includes(key)))
    const changes = items.flatMap((item) => changesBy(item, keys))
    return Math.min(LEGENDARY, changed(Math.max(stored, Number(isTrained)), changes))
  }
  return { rankIn, unread }
}
