<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { applying, FEATURES } from '@/features'
import type { RailEntry } from '@/features/feature'
import { useCampaign } from '@/stores/campaign'
import logo from '@resources/icons/icon.svg'
import RailLink from './RailLink.vue'

const ENTRIES = FEATURES.flatMap(({ rail }) => rail ?? [])
const GROUPS = ['Downtime', 'World', 'Records'] as const

const campaign = useCampaign()
const route = useRoute()
const entries = computed(() => {
  const [used, unused] = partition(applying(ENTRIES, campaign.state), (entry) => entry.used?.(campaign.state) ?? true)
  return { used, unused }
})
const inGroup = (group?: RailEntry['group']) => entries.value.used.filter((entry) => entry.group === group)
const link = (entry: RailEntry) => ({ entry, isHere: route.path.startsWith(entry.to) })
const showsMore = ref(false)
</script>

<template>
  <nav
    aria-label="Main"
    class="relative flex shrink-0 flex-col overflow-y-auto border-e border-default bg-elevated p-2 lg:w-44"
  >
    <RouterLink to="/campaigns" title="All campaigns" class="mb-2 flex items-center gap-2 px-1 py-1.5">
      <img :src="logo" alt="" class="size-7" />
      <span class="font-serif text-xl font-semibold text-highlighted max-lg:sr-only">Guildwright</span>
    </RouterLink>
    <RailLink v-for="entry in inGroup()" :key="entry.to" v-bind="link(entry)" />
    <div
      v-for="group in GROUPS"
      :key="group"
      role="group"
      :aria-label="group"
      class="mt-2 border-accented max-lg:border-t max-lg:pt-2"
    >
      <div class="caption px-2.5 py-0.5 max-lg:hidden" aria-hidden="true">{{ group }}</div>
      <RailLink v-for="entry in inGroup(group)" :key="entry.to" v-bind="link(entry)" />
    </div>
    <div v-if="entries.unused.length > 0" class="mt-2">
      <button
        type="button"
        title="What this campaign does not use yet"
        :aria-expanded="showsMore"
        class="flex w-full cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1 text-muted hover:bg-accented"
        @click="showsMore = !showsMore"
      >
        <UIcon :name="showsMore ? 'i-lucide-chevron-down' : 'i-lucide-ellipsis'" class="size-4.5 max-lg:my-0.5" />
        <span class="max-lg:sr-only">More</span>
      </button>
      <RailLink
        v-for="entry in entries.unused"
        v-show="showsMore || link(entry).isHere"
        :key="entry.to"
        v-bind="link(entry)"
      />
    </div>
    <div class="mt-auto pt-2"><RailLink v-for="entry in inGroup('foot')" :key="entry.to" v-bind="link(entry)" /></div>
  </nav>
</template>
