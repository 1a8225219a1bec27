<!-- The Wizard cards. -->
<script lang="ts">
  import Field from '../../../desk/Field.svelte';
  import Rack from '../../../desk/Rack.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Words from '../../../desk/Words.svelte';
  import { wizardArt, wizardPicture } from '../art';
  import WizardCard from '../WizardCard.svelte';
  import { KEYS, getOzDraft, idFor, nameOf, rename, wording, type WizardEntry } from './edition';
  import Effects from './Effects.svelte';
  import Pictures from './Pictures.svelte';
  import Tile from './Tile.svelte';

  const draft = getOzDraft();
  const { edition, catalog } = $derived(draft);

  const textOf = (card: WizardEntry): string => wording(catalog.pieces.effects, card.effects, card.text);

  const create = (): WizardEntry => ({
    id: idFor('New Trick', edition.wizard),
    name: 'New Trick',
    count: 1,
    effects: [],
  });
</script>

<Rack path="wizard" noun="Wizard card" bind:entries={edition.wizard} keys={KEYS.wizard} name={nameOf} {create}>
  {#snippet face(card)}
    <Tile src={wizardArt(card)} title={card.name}>
      {#snippet corner()}×{card.count}{/snippet}
      {textOf(card)}
    </Tile>
  {/snippet}
  {#snippet closeup(card)}
    <WizardCard face={{ ...card, text: textOf(card), picture: card.picture ?? null, stand_in: [] }} />
  {/snippet}
  {#snippet form(card, path)}
    {const list = $derived({ owner: card, keys: KEYS.wizard })}
    {const picture = $derived(wizardPicture(card))}
    <Field label="Title" path="{path}.name" mark={[list, 'name']} value={card.name}>
      <Words label="Title" value={card.name} onchange={(name) => rename(card, name, edition.wizard, picture)} />
    </Field>
    <Field label="What it does" path="{path}.effects" mark={[list, 'effects']} value={card.effects} parts>
      <Effects bind:effects={card.effects} path="{path}.effects" />
    </Field>
    <Field label="Copies" path="{path}.count" mark={[list, 'count']} value={card.count}>
      <Stepper label="Copies" bind:value={card.count} />
    </Field>
    <Field
      label="Printed text"
      path="{path}.text"
      note="Optional. If no effect fits, type what the card says and choose the last effect in the menu, “by hand”."
    >
      <Words label="Printed text" rows={2} value={card.text} onchange={(text) => (card.text = text || undefined)} />
    </Field>
    <Pictures folder="wizard" {picture} onchange={(chosen) => (card.picture = chosen)} />
  {/snippet}
</Rack>
