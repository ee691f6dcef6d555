import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'

export default {
  routes: [
    {
      path: '/facilities/:id',
      component: () => import('./FacilityPage.vue'),
      props: true,
      meta: { guide: 'guide/facilities' },
    },
  ],
  panels: [
    { slot: 'workshop', order: 10, component: defineAsyncComponent(() => import('./FacilitiesPanel.vue')) },
    {
      slot: 'hall',
      order: 5,
      when: ({ facilities }) => Object.values(facilities).some(({ archived }) => !archived),
      component: defineAsyncComponent(() => import('./HallFacilities.vue')),
    },
  ],
} satisfies Feature
