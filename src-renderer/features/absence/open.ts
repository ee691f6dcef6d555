import type { Commit } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { seeThrough } from '../time/open'

export const openAbsence = (id?: string) => openDialog(import('./AbsenceDialog.vue'), { id })

export const openGrantDays = (id?: string) => openDialog(import('./GrantDaysDialog.vue'), { id })

export const openIdleDays = (id?: string) => openDialog(import('./IdleDaysDialog.vue'), { id })

export async function openSpendDays(id: string): Promise<void> {
  const commit = (await openDialog(import('./SpendDaysDialog.vue'), { id })) as Commit | undefined
  if (commit) await seeThrough([commit])
}
