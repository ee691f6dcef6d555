import { defineAsyncComponent } from 'vue'
import { usesCoin } from '@shared/campaign/records'
import type { Feature } from '../feature'
import { hasAny } from '../used'
import BusinessNeeds from './BusinessNeeds.vue'
import { openCommission, openLoan, openRecurring, openSplit } from './open'

const when = usesCoin
const AccountDealings = defineAsyncComponent(() => import('./AccountDealings.vue'))

export default {
  routes: [
    { path: '/business', component: () => import('./BusinessPage.vue'), meta: { guide: 'guide/business' } },
    {
      path: '/commissions/:id',
      component: () => import('./CommissionPage.vue'),
      props: true,
      meta: { guide: 'guide/business#take-a-commission' },
    },
    { path: '/:table(loans|recurring)/:id', redirect: () => '/business' },
  ],
  rail: [
    {
      label: 'Business',
      icon: 'i-lucide-hand-coins',
      to: '/business',
      order: 75,
      group: 'Records',
      used: hasAny('commissions', 'loans', 'recurring', 'guilds'),
      when,
    },
  ],
  panels: [
    { slot: 'hallNeeds', component: BusinessNeeds, order: 10, when },
    { slot: 'character', component: AccountDealings, order: 60, when },
    { slot: 'guild', component: AccountDealings, order: 60, when },
    { slot: 'project', component: defineAsyncComponent(() => import('./ProjectCommissions.vue')), order: 5, when },
  ],
  actions: [
    { label: 'Take a commission', icon: 'i-lucide-file-pen-line', run: () => openCommission(), when },
    { label: 'Add a recurring charge', icon: 'i-lucide-repeat', run: () => openRecurring(), when },
    { label: 'Enter a loan', icon: 'i-lucide-handshake', run: () => openLoan(), when },
    { label: 'Split income', icon: 'i-lucide-split', run: () => openSplit(), when },
  ],
} satisfies Feature
