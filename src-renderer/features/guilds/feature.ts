import type { Feature } from '../feature'
import { hasAny } from '../used'
import { openGuildDialog } from './open'

export default {
  routes: [
    { path: '/guilds', component: () => import('./GuildsPage.vue'), meta: { guide: 'guide/guilds' } },
    { path: '/guilds/:id', component: () => import('./GuildPage.vue'), props: true, meta: { guide: 'guide/guilds' } },
  ],
  rail: [
    { label: 'Guilds', icon: 'i-lucide-shield', to: '/guilds', order: 35, group: 'World', used: hasAny('guilds') },
  ],
  actions: [{ label: 'Add a guild', icon: 'i-lucide-shield', run: () => openGuildDialog() }],
} satisfies Feature
