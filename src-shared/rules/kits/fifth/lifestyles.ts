// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { GP, SP, type Cp } from '../../../core/money'
import { field, rowFields, rowKey } from '../../model/fields'

export const lifestyleRule = field.list(
  'Lifestyles',
  'lifestyle',
  { ...rowFields, dailyCp: field.money('Cost a day') },
  {
    default: [
      { key: 'wretched', name: 'Wretched', dailyCp: 0 },
      { key: 'squalid', name: 'Squalid', dailyCp: SP },
      { key: 'poor', name: 'Poor', dailyCp: 2 * SP },
      { key: 'modest', name: 'Modest', dailyCp: GP },
      { key: 'comfortable', name: 'Comfortable', dailyCp: 2 * GP },
      { key: 'wealthy', name: 'Wealthy', dailyCp: 4 * GP },
      { key: 'aristocratic', name: 'Aristocratic', dailyCp: 10 * GP },
    ],
  },
)

export const economy = (rules: { lifestyles: { key?: string | undefined; name: string; dailyCp: Cp }[] }) => ({
  lifestyles: rules.lifestyles.map((row) => ({ ...row, key: rowKey(row) })),
})
