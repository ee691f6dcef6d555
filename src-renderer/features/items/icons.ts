import type { ItemKind } from '@shared/rules/model/world'

const BY_KIND: Record<ItemKind, string> = {
  weapon: 'i-lucide-sword',
  doubleWeapon: 'i-lucide-swords',
  ammunition: 'i-lucide-bow-arrow',
  armour: 'i-lucide-shirt',
  shield: 'i-lucide-shield-half',
  tool: 'i-lucide-pickaxe',
  consumable: 'i-lucide-flask-round',
  gear: 'i-lucide-backpack',
}

/** Potions, scrolls and wands are of one kind, but a flask would mislead for the last two. */
export function itemIcon({ kind, name }: { kind: ItemKind; name: string }): string {
  if (kind === 'consumable' && /\bscroll\b/i.test(name)) return 'i-lucide-scroll'
  if (kind === 'consumable' && /\bwand\b/i.test(name)) return 'i-lucide-wand-sparkles'
  return BY_KIND[kind]
}
