import type { EffectOf } from '../../rules/model/effects'
import { findRow, type Row } from '../../rules/model/fields'
import type { Fields } from '../../rules/model/world'

// An `edit` effect changes the value at a path in a record.

export const stepInto = (value: unknown, key: string): unknown =>
  Array.isArray(value) ? findRow(value as Row[], key) : (value as Fields | undefined)?.[key]

export const isBarred = (record: object, { path, unless }: EffectOf<'edit'>) =>
  unless?.among.includes(String(path.with(-1, unless.key).reduce(stepInto, record)))

export function edited(value: unknown, [key, ...rest]: string[], effect: EffectOf<'edit'>): unknown {
  if (key !== undefined && Array.isArray(value)) {
    const row = findRow(value as Row[], key)
    return value.map((each) => (each === row ? edited(each, rest, effect) : each))
  }
  if (key !== undefined)
    return { ...(value as Fields), [key]: edited((value as Fields | undefined)?.[key], rest, effect) }
  if (effect.action === 'add') return Number(value ?? 0) + Number(effect.value)
  return effect.action === 'append' ? [...((value as unknown[] | undefined) ?? []), effect.value] : effect.value
}
