<!-- How many copies there are of each card. -->
<script lang="ts">
  import Fault from '../../../desk/Fault.svelte';
  import Field from '../../../desk/Field.svelte';
  import Paper from '../../../desk/Paper.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Card from '../Card.svelte';
  import Icon from '../Icon.svelte';
  import { FAMILIES } from '../town';
  import { checklistOf, getTownDraft } from './edition';

  const draft = getTownDraft();
  const { edition, catalog } = $derived(draft);
  const list = $derived(checklistOf(edition, catalog));
</script>

<Fault path="deck" />
{#each Object.entries(FAMILIES) as [family, name] (family)}
  <h2><Icon name={family} /> {name} cards</h2>
  <Paper least="18rem">
    {#each catalog.pieces.cards.filter((face) => face.family === family) as face (face.id)}
      {const path = $derived(`deck.${face.id}`)}
      <div class="row">
        <div class="card"><Card {face} /></div>
        <Field label={face.name} {path} mark={[list, path]} value={edition.deck[face.id]}>
          <Stepper
            label="Copies of {face.name}"
            bind:value={() => edition.deck[face.id] ?? 0, (count) => (edition.deck[face.id] = count)}
          />
        </Field>
      </div>
    {/each}
  </Paper>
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
