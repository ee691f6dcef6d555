import { createEventHook } from '@vueuse/core'
import type { Command } from '@shared/campaign'
import { InTheWay } from '@shared/campaign/links'
import type { Commit } from '@shared/campaign/records'
import { openDialog } from './dialogs'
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

/** Shows what stands in the way of a change, with buttons to clear it. */
export const showObstacles = ({ obstacles }: InTheWay, retry?: () => Promise<unknown>) =>
  openDialog<Commit>(import('@/features/links/ObstaclesDialog.vue'), { obstacles, retry })

export function notifyFailure(error: unknown, title = 'That did not work'): undefined {
  if (error instanceof InTheWay) void showObstacles(error)
  else void notices.trigger({ title, description: messageOf(error), color: 'error' })
}

/** Says that a file was saved and, where the host can, offers to show it. */
export function notifySaved({ showInFolder }: Saved, title: string, description?: string): void {
  const actions = showInFolder && [{ label: 'Show in folder', onClick: () => void showInFolder().catch(notifyFailure) }]
  void notices.trigger({ title, description, actions })
}

/** Runs a command from a button or a menu, where there is no form to show a refusal. */
export function act(command: Command) {
  const run = () => useCampaign().run(command)
  return run().catch((error) => (error instanceof InTheWay ? showObstacles(error, run) : notifyFailure(error)))
}
