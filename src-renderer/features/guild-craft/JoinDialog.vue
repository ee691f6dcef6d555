<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { recordOptions } from '@shared/rules/model/fields'
import { craftsOf, guildOf, isRanked } from '@shared/rules/systems/guild'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import EndDuesField from './EndDuesField.vue'

/** One of the two is given, and the GM picks the other. */
const given = defineProps<{ guild?: string; character?: string }>()
const campaign = useCampaign()
const { state } = campaign
const guilds = recordOptions(Object.values(state.guilds))
const characters = recordOptions(
  Object.values(state.characters).filter((each) => guildOf(state, each)?.id !== given.guild),
)
const guild = ref(given.guild ?? '')
const character = ref(given.character ?? '')
const asOutsider = ref(false)
const recognised = ref(true)
const endsDues = ref(true)

const person = computed(() => state.characters[character.value])
const leaves = computed(() => person.value && !asOutsider.value && guildOf(state, person.value))
const ranks = computed(() => (person.value ? craftsOf(person.value).filter(({ rank }) => isRanked(rank)) : []))
watch(ranks, (crafts) => (recognised.value = crafts.every((craft) => craft.recognised)), { immediate: true })

const submit = () =>
  campaign.run({
    type: 'guild.join',
    guild: guild.value,
    character: character.value,
    asOutsider: asOutsider.value,
    recognised: recognised.value,
    endsDues: endsDues.value,
  })
</script>

<template>
  <FormDialog
    :title="given.guild ? `Join ${campaign.nameOf(given.guild)}` : 'Join a guild or family'"
    action="Join"
    size="small"
    :submit
  >
    <FormField v-if="given.guild" label="Character" name="character" wide
      ><ChoiceInput v-model="character" :options="characters"
    /></FormField>
    <FormField v-else label="Guild or family" name="guild" wide
      ><ChoiceInput v-model="guild" :options="guilds"
    /></FormField>
    <UCheckbox
      v-model="asOutsider"
      label="As an outsider"
      description="They are trained, and the guild has the sole right to their wares."
      class="col-span-full"
    />
    <UCheckbox
      v-if="ranks.length > 0 && !asOutsider"
      v-model="recognised"
      label="Their rank is recognised"
      description="They keep its benefits either way."
      class="col-span-full"
    />
    <p v-if="leaves" class="col-span-full text-sm text-warning">They will leave {{ leaves.name }}.</p>
    <EndDuesField v-if="leaves" v-model="endsDues" :character :guild="leaves.id" />
  </FormDialog>
</template>
