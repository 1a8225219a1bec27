<!-- How many copies there are of each card. -->
<script lang="ts">
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import Field from '../../../editor-kit/Field.svelte';
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Card from '../Card.svelte';
  import Icon from '../Icon.svelte';
  import { FAMILIES } from '../town';
  import { getGoldenTicketDraft } from './edition';

  const draft = getGoldenTicketDraft();
  const { edition, catalog } = $derived(draft);
</script>

<FieldError path="deck" />
{#each Object.entries(FAMILIES) as [family, name] (family)}
  <h2><Icon name={family} /> {name} cards</h2>
  <FieldGrid>
    {#each catalog.pieces.cards.filter((face) => face.family === family) as face (face.id)}
      <div class="row">
        <div class="card"><Card {face} /></div>
        <Field label={String(face.name)} path="deck.{face.id}">
          <NumberInput
            label="Copies of {face.name}"
            bind:value={() => edition.deck[face.id] ?? 0, (count) => (edition.deck[face.id] = count)}
          />
        </Field>
      </div>
    {/each}
  </FieldGrid>
{/each}

<style>
  h2 {
    margin-bottom: -6px;
    font-size: 1.4rem;
  }
  .row {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    gap: 8px;
  }
  .card {
    height: 102px;
  }
</style>
