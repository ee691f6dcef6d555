import { defineAsyncComponent, h } from 'vue'
import type { Feature } from '../feature'
import HandoutLink from './HandoutLink.vue'
import { openHandout } from './open'
import QuoteButton from './QuoteButton.vue'

/** A button at the head of a record's page that opens one of its handouts. */
const link = (kind: string, label: string) => (props: { id: string }) => h(HandoutLink, { kind, label, id: props.id })

const RecordHandouts = defineAsyncComponent(() => import('./RecordHandouts.vue'))

export default {
  routes: [
    {
      path: '/handouts/:kind?',
      component: () => import('./HandoutsPage.vue'),
      props: true,
      meta: { guide: 'guide/handouts' },
    },
  ],
  rail: [{ label: 'Handouts', icon: 'i-lucide-feather', to: '/handouts', order: 90, group: 'Records' }],
  panels: [
    { slot: 'characterActions', order: 50, component: link('report', 'Downtime report') },
    { slot: 'codexActions', order: 50, component: link('codex', 'Print as a book') },
    { slot: 'quote', order: 90, component: QuoteButton },
    ...(['character', 'guild', 'workshop', 'item', 'project'] as const).map((slot) => ({
      slot,
      order: 90,
      component: RecordHandouts,
    })),
  ],
  actions: [
    { label: 'Make the packet for the next session', icon: 'i-lucide-files', run: () => openHandout('packet') },
  ],
  moreActions: async () =>
    (await import('@shared/handouts')).HANDOUTS.map(({ id, name, when }) => ({
      label: `Handout: ${name}`,
      icon: 'i-lucide-feather',
      when,
      run: () => openHandout(id),
    })),
} satisfies Feature
