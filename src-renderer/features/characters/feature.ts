import type { Feature } from '../feature'
import { openCharacterDialog } from './open'

export default {
  routes: [
    {
      path: '/characters',
      component: () => import('./CharactersPage.vue'),
      meta: { guide: 'guide/first-steps#keep-purses' },
    },
    {
      path: '/characters/:id',
      component: () => import('./CharacterPage.vue'),
      props: true,
      meta: { guide: 'guide/first-steps#keep-purses' },
    },
  ],
  rail: [{ label: 'Characters', icon: 'i-lucide-users', to: '/characters', order: 30, group: 'World' }],
  actions: [{ label: 'Add a character', icon: 'i-lucide-user-plus', order: -2, run: () => openCharacterDialog() }],
} satisfies Feature
