import type { HeldStanding } from '@shared/campaign/downtime'
import { openDialog } from '@/composables/dialogs'

export const giveStanding = (character: string) => void openDialog(import('./GiveStandingDialog.vue'), { character })

export const spendStanding = (character: string, held: HeldStanding) =>
  void openDialog(import('./SpendStandingDialog.vue'), { character, held })

export const nameStanding = (character: string, held: HeldStanding) =>
  void openDialog(import('./NameStandingDialog.vue'), { character, held })
