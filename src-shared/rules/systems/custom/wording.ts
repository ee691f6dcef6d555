import { formatNumber } from '../../../core/words'
import { formulaOf } from '../../kits/formula/formula'
import type { Job } from './job'

/** A formula as people read it. The word “option” means nothing to them, so its number and its name stand in for it. */
export function formulaText({ values, option, definition }: Job, text: string): string {
  if (!formulaOf(text).variables.has('option')) return text
  const name = option ?? definition.options.find(({ value }) => value === values.option)?.name
  return `${text.replace(/\boption\b/gi, formatNumber(values.option!))}${name ? ` for “${name}”` : ''}`
}
