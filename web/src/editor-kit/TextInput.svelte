<!-- A line of text, which a tap selects so that typing replaces it, or a paragraph. -->
<script lang="ts">
  interface Props {
    label: string;
    value?: string;
    /** What stands when it is left empty. With one, an empty text is left out of the edition. */
    placeholder?: string;
    rows?: number;
  }
  let { label, value = $bindable(), placeholder, rows }: Props = $props();

  function oninput({ currentTarget }: { currentTarget: { value: string } }): void {
    // Half of a pasted emoji would be JSON that the engine cannot read.
    const text = currentTarget.value.replace(/\p{Surrogate}/gu, '');
    value = text || (placeholder === undefined ? '' : undefined);
  }
</script>

{#if rows}
  <textarea aria-label={label} maxlength="5000" {rows} value={value ?? ''} {placeholder} {oninput}></textarea>
{:else}
  <input
    aria-label={label}
    maxlength="500"
    autocomplete="off"
    enterkeyhint="next"
    required={placeholder === undefined}
    value={value ?? ''}
    {placeholder}
    {oninput}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
{/if}

<style>
  input,
  textarea {
    width: 100%;
    min-height: 46px;
    padding: 0.45em 0.65em;
    border: 1.5px solid #8d7d5e;
    border-radius: 12px;
    font: inherit;
    font-weight: 700;
    color: var(--ink);
    background: #fff;
    outline-offset: -2px;
  }
  textarea {
    font-weight: 600;
    line-height: 1.25;
    resize: vertical;
  }
  ::placeholder {
    font-weight: 500;
    color: #6d6a60;
  }
</style>
