<!-- Stays up for as long as something is held only by this page. -->
<script lang="ts">
  import { hasUnsaved } from '../storage/local';
</script>

{#if hasUnsaved()}
  <p class="alert" role="alert" data-unsaved>
    This browser’s storage is off or full, so your latest changes will be lost when this page closes. “Save to a file”,
    under Past games, keeps results and editions.
  </p>
{/if}
