import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'
import { hasAny } from '../used'
import { newCodex } from './open'

const held = { order: 30, component: defineAsyncComponent(() => import('./HeldCodices.vue')) }

export default {
  routes: [
    { path: '/codices', component: () => import('./CodicesPage.vue'), meta: { guide: 'guide/guilds#keep-a-codex' } },
    {
      path: '/codices/:id',
      component: () => import('./CodexPage.vue'),
      props: true,
      meta: { guide: 'guide/guilds#keep-a-codex' },
    },
  ],
  rail: [
    {
      label: 'Codices',
      icon: 'i-lucide-book-open-text',
      to: '/codices',
      order: 50,
      group: 'World',
      used: hasAny('codices'),
    },
  ],
  panels: [
    { ...held, slot: 'character' },
    { ...held, slot: 'guild' },
  ],
  actions: [{ label: 'Add a codex', icon: 'i-lucide-book-open-text', run: () => newCodex() }],
} satisfies Feature
