import { quote } from '@shared/campaign/projects/quote'
import { craftsOf } from '@shared/rules/systems/guild/crafter'
import { Game } from '../support/campaign'

export const SWORD = { item: 'Silver sword', priceCp: 10_000, kind: 'weapon', itemDifficulty: 1 }
export const d100 = (label, die) => ({ label, sides: 100, die })

/** A guild campaign with one guild. */
export class Town extends Game {
  constructor(systems = ['guild']) {
    super({ systems })
    this.guild = this.add('guilds', { type: 'guild.save', record: { name: 'Hammermen' } })
  }

  smith(name, craft = {}, { guild = this.guild, ...record } = {}) {
    const data = { guild: { guild, crafts: [{ choices: 2, ...craft }] } }
    return this.character(name, { gp: 20_000, level: 10, abilities: { int: 15 }, data, ...record })
  }

  codex(owner, recipes = [], name = 'Book') {
    return this.add('codices', { type: 'codex.save', record: { name, owner, recipes } })
  }

  workshop(owner, valueCp) {
    return this.add('workshops', { type: 'workshop.save', record: { name: 'Forge', owner, valueCp } })
  }

  job(who, activity, order, more = {}) {
    return this.queue(who, order, { activity: `guild.${activity}`, ...more })
  }

  act(who, activity, order, ...dice) {
    return this.run({ type: 'table.act', ...this.plan(who, order, { activity }), dice })
  }

  quote(who, activity, order, more = {}) {
    return quote(this.state, this.plan(who, order, { activity: `guild.${activity}`, ...more }))
  }

  /** A quote's figures in words, by label. */
  figures(...plan) {
    return Object.fromEntries(this.quote(...plan).figures.map(({ label, value }) => [label, this.words(value)]))
  }

  rules(rules, system = 'guild') {
    this.run({ type: 'campaign.setHouseRules', system, rules })
  }

  craft(who) {
    return craftsOf(this.state.characters[who])[0]
  }

  waiting(project) {
    return this.words(this.state.projects[project].lastWait)
  }

  get told() {
    return this.facts.map(({ text }) => this.words(text))
  }
}
