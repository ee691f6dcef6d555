import { clamp } from 'es-toolkit'
import { LIMITS } from '../../../core/limits'
import { GP, type Cp } from '../../../core/money'
import { tidy } from './formula'

// Turns the value of a formula into something that can be kept.

export const sane = (value: number, most: number) => (Number.isFinite(value) ? clamp(tidy(value), 0, most) : 0)

export const asCost = (gp: number, goldCp = GP): Cp => Math.ceil(sane(gp * goldCp, LIMITS.amountCp))

export const asIncome = (gp: number, goldCp = GP): Cp => Math.floor(sane(gp * goldCp, LIMITS.amountCp))

export const asCount = (value: number) => Math.floor(sane(value, 1e9))
