import { sumBy, uniq } from 'es-toolkit'
import { balanceText } from '../../campaign/accounts'
import { openLoans, owedOn } from '../../campaign/business'
import { sheetSummary } from '../../campaign/edits'
import { queueEntries, type QueueEntry } from '../../campaign/projects'
import { usesCoin } from '../../campaign/records'
import { absencesOf, absenceText, bankedDaysOf } from '../../campaign/time'
import { dated, joined, money, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { recipeTitle, usableCodices } from '../../rules/model/codex'
import type { Character } from '../../rules/model/world'
import { entryOf, figures, list, paragraph, section, table, type Block, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader } from '../model/reader'
import { chargeRows, debtRows, DUES_COLUMNS } from '../parts/dues'
import { privateNote } from '../parts/notes'
import { CHARACTER } from '../parts/subjects'
import { workTable } from '../parts/work'

/** What the shorter paper holds under the masthead. */
const LINES_ON_A_PAGE = 39
const LETTERS_IN_A_LINE = 105
const RECIPES_IN_A_LINE = 4
const LONGEST_LIST = 12

/** A cautious guess at the lines that a block takes. */
function linesIn(block: Block, { words }: Reader): number {
  const wrapped = (text: Phrase, columns = 1) => Math.ceil((words(text).length * columns) / LETTERS_IN_A_LINE)
  const cellLines = (cell: Cell, columns = 1) => {
    const { text, details = [], share } = entryOf(cell)
    return 0.3 + (share === undefined ? 0 : 0.7) + sumBy([text, ...details], (line) => wrapped(line, columns))
  }
  if (block.kind === 'table')
    return 1 + sumBy(block.rows, (row) => Math.max(...row.map((cell) => cellLines(cell, row.length))))
  if (block.kind === 'list') return sumBy(block.items, (item) => cellLines(item))
  return block.kind === 'text' ? 0.3 + wrapped(block.text) : block.kind === 'figures' ? 5 : 2.2
}

function decisionsOf(work: readonly QueueEntry[], { today }: Reader): Phrase[] {
  if (work.length === 0) return ['You have no work in hand. What will you do next?']
  return work.flatMap(({ project: { title, attempt, deadline }, status, why }): Phrase[] => {
    if (attempt?.needs) return [`${title}: roll a d${attempt.needs.sides} (${attempt.needs.label}).`]
    if (status === 'asking') return [`${title}: it stopped after a failure. Try again, or give it up?`]
    if (status === 'waiting' && why) return [say`${title}: it is held up. ${why}.`]
    if (status === 'paused') return [`${title}: it is paused. Take it up again?`]
    return deadline !== null && deadline < today
      ? [say`${title}: it was due on ${dated(deadline)}. Go on with it?`]
      : []
  })
}

function headline({ state }: Reader, { id, xp }: Character, projects: number): Block[] {
  const owed = (side: 'lender' | 'borrower') =>
    sumBy(openLoans(state, id), (loan) => (loan[side] === id ? owedOn(loan) : 0))
  return figures(
    usesCoin(state) && { label: 'Purse', value: balanceText(state, id) },
    owed('borrower') > 0 && { label: 'You owe', value: money(owed('borrower')) },
    owed('lender') > 0 && { label: 'Owed to you', value: money(owed('lender')) },
    { label: 'Days in hand', value: formatNumber(bankedDaysOf(state, id)) },
    { label: 'Projects', value: formatNumber(projects) },
    xp > 0 && { label: 'Downtime XP', value: formatNumber(xp) },
  )
}

export const whereYouStand: HandoutKind = {
  id: 'standing',
  name: 'Where you stand',
  group: 'For a player',
  summary: 'One page: purse, debts, days in hand, projects, recipes and decisions due.',
  subject: CHARACTER,

  make(reader, { subject: id }) {
    const { state, today } = reader
    const character = state.characters[id]!
    const work = queueEntries(state).filter(({ team }) => team.includes(id))
    const decisions = decisionsOf(work, reader)
    const dues = [...debtRows(reader, id), ...chargeRows(reader, id)]
    const recipes = uniq(usableCodices(state, id).flatMap((codex) => codex.recipes.map(recipeTitle))).sort()
    const about = [
      `Level ${character.level}`,
      ...sheetSummary(state, 'characters', character),
      ...absencesOf(character, today)
        .slice(0, 2)
        .map((absence) => absenceText(absence, today)),
    ]

    const upTo = <T>(most: number, title: string, noun: string, all: readonly T[], show: (some: T[]) => Block[]) =>
      section(
        title,
        all.length > 0 ? show(all.slice(0, most)) : [],
        all.length > most ? paragraph(`And ${counted(all.length - most, `more ${noun}`)}.`, 'quiet') : [],
      )
    const pageWith = (most: number) => [
      paragraph(joined(about, ' · '), 'quiet'),
      ...headline(reader, character, work.length),
      ...upTo(
        most,
        'Decisions due',
        'decision',
        decisions.length > 0 ? decisions : ['None. Your work goes on as ordered.'],
        list,
      ),
      ...upTo(most, 'Projects', 'project', work, (some) => workTable(reader, some, id)),
      ...upTo(most, 'Debts and dues', 'payment', dues, (some) => table(DUES_COLUMNS, some)),
      ...upTo(most * RECIPES_IN_A_LINE, 'Recipes', 'recipe', recipes, (some) => [paragraph(some.join(' · '))]),
    ]
    let most = LONGEST_LIST
    while (most > 1 && sumBy(pageWith(most), (block) => linesIn(block, reader)) > LINES_ON_A_PAGE) most--
    return {
      label: 'Where you stand',
      title: character.name,
      subtitle: dated(today),
      about: id,
      layout: 'compact',
      blocks: [...pageWith(most), ...privateNote(character)],
    }
  },
}
