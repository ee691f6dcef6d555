import type { Feature } from '../feature'
import { openGuildDialog } from './open'

export default {
  routes: [
    { path: '/guilds', component: () => import('./GuildsPage.vue') },
    { path: '/guilds/:id', component: () => import('./GuildPage.vue'), props: true },
  ],
  rail: [{ label: 'Guilds', icon: 'i-lucide-shield', to: '/guilds', order: 35 }],
  actions: [{ label: 'Add a guild', icon: 'i-lucide-shield', run: () => openGuildDialog() }],
} satisfies Feature
