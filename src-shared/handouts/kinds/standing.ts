import { sumBy, uniq } from 'es-toolkit'
import { balanceText } from '../../campaign/accounts'
import { openLoans, owedOn } from '../../campaign/business'
import { sheetSummary } from '../../campaign/edits'
import { queueEntries } from '../../campaign/projects'
import { usesCoin } from '../../campaign/records'
import { absencesOf, absenceText, bankedDaysOf } from '../../campaign/time'
import { dated, joined, money } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import { recipeTitle, usableCodices } from '../../rules/model/codex'
import type { Character } from '../../rules/model/world'
import { figures, list, paragraph, table, type Block } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader } from '../model/reader'
import { chargeRows, debtRows, DUES_COLUMNS } from '../parts/dues'
import { privateNote } from '../parts/notes'
import { onOnePage, upTo } from '../parts/one-page'
import { CHARACTER } from '../parts/subjects'
import { decisionsOf, workTable } from '../parts/work'

const RECIPES_IN_A_LINE = 4

function headline({ state }: Reader, { id, xp }: Character, projects: number): Block[] {
  const owed = (side: 'lender' | 'borrower') =>
    sumBy(openLoans(state, id), (loan) => (loan[side] === id ? owedOn(loan) : 0))
  return figures(
    usesCoin(state) && { label: 'Purse', value: balanceText(state, id) },
    owed('borrower') > 0 && { label: 'You owe', value: money(owed('borrower')) },
    owed('lender') > 0 && { label: 'Owed to you', value: money(owed('lender')) },
    { label: 'Banked days', value: formatNumber(bankedDaysOf(state, id)) },
    { label: 'Projects', value: formatNumber(projects) },
    xp > 0 && { label: 'Downtime XP', value: formatNumber(xp) },
  )
}

export const whereYouStand: HandoutKind = {
  id: 'standing',
  name: 'Character summary',
  group: 'For a player',
  summary: 'One page: purse, debts, banked days, projects, recipes and decisions needed.',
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

    const pageWith = (most: number) => [
      paragraph(joined(about, ' · '), 'quiet'),
      ...headline(reader, character, work.length),
      ...upTo(
        most,
        'Decisions needed',
        'decision',
        decisions.length > 0 ? decisions : ['None. Your work goes on as ordered.'],
        list,
      ),
      ...upTo(most, 'Projects', 'project', work, (some) => workTable(reader, some, id)),
      ...upTo(most, 'Debts and dues', 'payment', dues, (some) => table(DUES_COLUMNS, some)),
      ...upTo(most * RECIPES_IN_A_LINE, 'Recipes', 'recipe', recipes, (some) => [paragraph(some.join(' · '))]),
    ]
    return {
      label: 'Character summary',
      title: character.name,
      subtitle: dated(today),
      about: id,
      layout: 'compact',
      blocks: [...onOnePage(reader, pageWith), ...privateNote(character)],
    }
  },
}
