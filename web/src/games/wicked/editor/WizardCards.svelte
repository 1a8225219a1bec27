<!-- The Wizard cards. -->
<script lang="ts">
  import Field from '../../../editor-kit/Field.svelte';
  import CardList from '../../../editor-kit/CardList.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import { wizardArt, wizardPicture } from '../art';
  import WizardCard from '../WizardCard.svelte';
  import { blankWizardCard } from './blanks';
  import { getWickedDraft, identify, nameOf, wording, type WizardEntry } from './edition';
  import EffectList from './EffectList.svelte';
  import PicturePicker from './PicturePicker.svelte';
  import MiniCard from './MiniCard.svelte';

  const draft = getWickedDraft();
  const { edition, catalog } = $derived(draft);

  const textOf = (card: WizardEntry): string => wording(catalog.pieces.effects, card.effects, card.text);
</script>

<CardList
  path="wizard"
  noun="Wizard card"
  bind:entries={edition.wizard}
  name={nameOf}
  create={() => blankWizardCard(edition)}
>
  {#snippet face(card)}
    <MiniCard src={wizardArt(card)} title={card.name}>
      {#snippet corner()}×{card.count}{/snippet}
      {textOf(card)}
    </MiniCard>
  {/snippet}
  {#snippet closeup(card)}
    <WizardCard face={{ ...card, text: textOf(card), picture: card.picture ?? null, stand_in: [] }} />
  {/snippet}
  {#snippet form(card, path, isNew)}
    <Field label="Title" path="{path}.name">
      <TextInput
        label="Title"
        bind:value={() => card.name, (name = '') => ((card.name = name), isNew && identify(card, edition.wizard))}
      />
    </Field>
    <Field label="What it does" path="{path}.effects" parts>
      <EffectList bind:effects={card.effects} path="{path}.effects" ontext={(text) => (card.text ||= text)} />
    </Field>
    <Field label="Copies" path="{path}.count">
      <NumberInput label="Copies" bind:value={card.count} />
    </Field>
    <Field
      label="Printed text"
      path="{path}.text"
      note="Optional. It is shown in place of our words, and is what players go by for a card that is played by hand."
    >
      <TextInput label="Printed text" rows={2} placeholder="What the card says" bind:value={card.text} />
    </Field>
    <PicturePicker folder="wizard" picture={wizardPicture(card)} onchange={(chosen) => (card.picture = chosen)} />
  {/snippet}
</CardList>
