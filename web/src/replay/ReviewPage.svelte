<!-- `/review/ID`: a table's replay, with the coach's review open. -->
<script lang="ts">
  import ReplayPage from './ReplayPage.svelte';

  const { id }: { id: string } = $props();
</script>

<ReplayPage {id} reviewing />
