<script setup lang="ts">
import { useAttrs } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import { usePageActions } from '@/composables/page-actions'

/** A `UButton` that the command palette lists too. In a row, `about` or an `aria-label` says what it acts on. */
const props = defineProps<{
  label?: string
  about?: string
  icon?: string
  to?: RouteLocationRaw
  disabled?: boolean
  loading?: boolean
  onClick?: () => unknown
}>()
const attrs = useAttrs()
const router = useRouter()

usePageActions(() => {
  const { label = '', about, icon, to, disabled, loading, onClick } = props
  const spoken = attrs['aria-label'] as string | undefined
  const onSelect = () => (to ? router.push(to) : onClick?.())
  return [{ label: spoken ?? label, about: spoken ? null : about, icon, disabled: disabled || loading, onSelect }]
})
</script>

<template>
  <UButton :label :icon :to :disabled :loading @click="async () => void (await onClick?.())" />
</template>
