import type { Fields } from '../../rules/model/world'
import { orDamaged, type Old } from './old-shapes'

type FileUpgrade = (file: Old) => Fields

/** By the file's `format`. They run in order. A new field with a default needs none: the file's reader fills it in. */
const UPGRADES = new Map<string, FileUpgrade[]>([
  ['guildwright-codex', []],
  ['guildwright-catalog', []],
  ['guildwright-house-rules', []],
])

export const upgradeSharedFile = (format: string, file: unknown): unknown =>
  orDamaged(() => (UPGRADES.get(format) ?? []).reduce((each, upgrade) => upgrade(each), file as Old))
