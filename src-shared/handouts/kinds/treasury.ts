import { upperFirst } from 'es-toolkit'
import { totalsByCause } from '../../campaign/business'
import { usesCoin } from '../../campaign/records'
import { money } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import { accountOf, COIN, ingredientName, MATERIALS } from '../../rules/model/world'
import { section, table } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { chargeRows, debtRows, DUES_COLUMNS } from '../parts/dues'
import { privateNote } from '../parts/notes'
import { purseFigures, sheetNote, statementOf, statementTable, type Statement } from '../parts/purse'
import { spanText } from '../parts/span'
import { optionsWith } from '../parts/subjects'

const causesTable = ({ lines, inCp, outCp }: Statement) =>
  table(
    [
      { label: 'Cause' },
      { label: 'Entries', kind: 'figure' },
      { label: 'In', kind: 'figure' },
      { label: 'Out', kind: 'figure' },
    ],
    totalsByCause(lines).map((total) => [
      total.cause,
      formatNumber(total.count),
      ...[total.inCp, total.outCp].map((cp) => (cp > 0 ? money(cp) : '')),
    ]),
    ['In all', formatNumber(lines.length), money(inCp), money(outCp)],
  )

export const treasury: HandoutKind = {
  id: 'treasury',
  name: 'Treasury statement',
  group: 'For the table',
  summary: 'Every coin in and out of a treasury or purse, with its debts and stock.',
  subject: {
    label: 'Treasury or purse',
    options: ({ guilds, characters }, chosen) =>
      [guilds, characters].flatMap((records) => optionsWith(Object.values(records), chosen)),
    none: 'Add a guild or a character first.',
  },
  takesSpan: true,
  when: usesCoin,

  async make(reader, { subject: id, span }) {
    const { state } = reader
    const account = accountOf(state, id)!
    const statement = await statementOf(reader, id, span, await reader.facts(span, id))
    const stock = Object.entries(state.balances[id] ?? {}).flatMap(([asset, amount]) => {
      if (asset === COIN || !amount) return []
      return [
        asset === MATERIALS
          ? ['Raw materials', money(amount)]
          : [upperFirst(ingredientName(asset)), formatNumber(amount)],
      ]
    })
    const holdings = [
      ...section('Debts', table(DUES_COLUMNS, debtRows(reader, id))),
      ...section('Standing payments', table(DUES_COLUMNS, chargeRows(reader, id))),
      ...section('In stock', table([{ label: 'What' }, { label: 'Held', kind: 'figure' }], stock)),
    ]
    return {
      label: state.guilds[id] ? 'Treasury statement' : 'Purse statement',
      title: account.name,
      subtitle: spanText(reader, span),
      about: id,
      blocks: [
        ...purseFigures(statement),
        ...(account.keptByPlayer ? [sheetNote(statement)] : []),
        ...section('Totals by cause', causesTable(statement)),
        ...section('The account', statementTable(reader, span, statement)),
        ...(reader.reachesNow(span) ? holdings : []),
        ...privateNote(account),
      ],
    }
  },
}
