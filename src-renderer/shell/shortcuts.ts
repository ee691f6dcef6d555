import { useEventListener } from '@vueuse/core'
import { COMMANDS, isTextField } from './commands'

/** The keys that the page handles itself, in both editions. */
export function useShortcuts(): void {
  useEventListener('keydown', (event) => {
    if (event.key === 'F1' && COMMANDS.guide.can()) {
      event.preventDefault()
      return COMMANDS.guide.run()
    }
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return
    const key = event.key.toLowerCase()
    const typing = isTextField(event.target)
    // It would select the whole interface.
    if (key === 'a' && !typing && !event.shiftKey) event.preventDefault()

    const name = ({ k: 'search', p: 'print', y: 'redo', z: event.shiftKey ? 'redo' : 'undo' } as const)[key]
    const belongsToText = typing && (name === 'undo' || name === 'redo')
    if (!name || belongsToText || !COMMANDS[name].can()) return
    event.preventDefault()
    COMMANDS[name].run()
  })
}
