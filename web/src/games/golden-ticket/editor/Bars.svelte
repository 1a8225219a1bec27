<!-- The bars and the tickets, for each number of players. -->
<script lang="ts">
  import Fault from '../../../desk/Fault.svelte';
  import Field from '../../../desk/Field.svelte';
  import Paper from '../../../desk/Paper.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Icon from '../Icon.svelte';
  import { checklistOf, getTownDraft } from './edition';

  const draft = getTownDraft();
  const { edition, catalog } = $derived(draft);
  const list = $derived(checklistOf(edition, catalog));
</script>

<Fault path="bars" />
<Paper least="18rem">
  {#each Object.entries(edition.bars) as [players, bars] (players)}
    {const path = $derived(`bars.${players}`)}
    <Field label="{players} players" {path} mark={[list, path]} value={bars}>
      <div>
        <span><Icon name="bar" /> Plain bars</span>
        <span><Icon name="ticket" /> With a ticket</span>
        <Stepper label="Plain bars for {players} players" bind:value={bars.blank} />
        <Stepper label="Tickets for {players} players" bind:value={bars.tickets} />
      </div>
    </Field>
  {/each}
</Paper>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px 10px;
  }
</style>
