<script setup lang="ts">
defineProps<{ title: string; links: { topic: string; name: string; detail?: string }[] }>()
</script>

<template>
  <section :aria-label="title" class="mb-5">
    <h3 class="mb-1 text-xl">{{ title }}</h3>
    <ul class="gap-6 sm:columns-2">
      <li v-for="{ topic, name, detail } in links" :key="topic" class="break-inside-avoid py-1">
        <a href="#" class="link" :data-topic="topic">{{ name }}</a>
        <span v-if="detail" class="block text-sm text-muted">{{ detail }}</span>
      </li>
    </ul>
  </section>
</template>
