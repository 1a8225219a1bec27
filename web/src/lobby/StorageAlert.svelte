<!-- Stays up for as long as something is held only by this page. -->
<script lang="ts">
  import { hasUnsaved } from '../storage/local';
  import { t } from '../words/message';
</script>

{#if hasUnsaved()}
  <p class="alert" role="alert" data-unsaved>{t.front_unsaved_changes()}</p>
{/if}
