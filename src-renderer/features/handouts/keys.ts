import { onKeyStroke } from '@vueuse/core'

/** A letter that works a button of an open dialog. With Ctrl or Cmd, or in a field, it keeps its usual meaning. */
export function onLetter(letter: string, run: () => unknown): void {
  onKeyStroke([letter, letter.toUpperCase()], (event) => {
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea')
    if (!(event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping)) run()
  })
}
