import type { NuxtUIOptions } from '@nuxt/ui/vite'

const fullWidth = { slots: { root: 'w-full' } }

/** Nuxt UI's component defaults. The colours themselves are in src-renderer/style.css. */
export const theme: NuxtUIOptions['ui'] = {
  colors: { primary: 'red', neutral: 'stone' },
  input: fullWidth,
  textarea: fullWidth,
  inputMenu: fullWidth,
  button: {
    slots: { base: 'cursor-pointer' },
    // The usual hover is too pale for its label.
    compoundVariants: [{ color: 'primary', variant: 'solid', class: 'hover:bg-primary/90 active:bg-primary/90' }],
  },
  formField: { slots: { label: 'wrap-anywhere', help: 'wrap-anywhere' } },
  // Faded text on a tint is too faint to read.
  alert: { slots: { description: 'opacity-100' } },
  modal: {
    slots: {
      content: 'dialog',
      header: 'shrink-0 bg-elevated',
      footer: 'bg-muted',
      wrapper: 'min-w-0 pe-8',
      description: 'wrap-anywhere',
      title: 'font-serif text-2xl font-semibold',
    },
    variants: {
      overlay: { true: { overlay: 'bg-stone-950/65 dark:bg-black/75' } },
      fullscreen: { false: { content: 'shadow-2xl shadow-black/60 ring-accented' } },
    },
  },
}
