import { createEventHook } from '@vueuse/core'
import type { Command } from '@shared/campaign'
import { Refused } from '@shared/core/refused'
import type { Saved } from '@shared/host'
import { useCampaign } from '@/stores/campaign'

export interface Notice {
  title: string
  description?: string
  color?: 'error'
  actions?: { label: string; onClick(): void }[]
}

export const notices = createEventHook<Notice>()

export const notify = (title: string, description?: string) => void notices.trigger({ title, description })

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message
  const { name, message, inner } = error as Error & { inner?: Error }
  const isFull = [name, inner?.name].includes('QuotaExceededError')
  return isFull
    ? 'There is no room left to store this, so nothing was changed. Free some disk space and try again.'
    : (message ?? String(error))
}

export const notifyFailure = (error: unknown, title = 'That did not work') =>
  void notices.trigger({ title, description: messageOf(error), color: 'error' })

/** Says that a file was saved and, where the host can, offers to show it. */
export function notifySaved({ showInFolder }: Saved, title: string, description?: string): void {
  const actions = showInFolder && [{ label: 'Show in folder', onClick: () => void showInFolder().catch(notifyFailure) }]
  void notices.trigger({ title, description, actions })
}

/** Runs a command from a button or a menu, where there is no form to show a refusal. */
export const act = (command: Command) => useCampaign().run(command).catch(notifyFailure)
