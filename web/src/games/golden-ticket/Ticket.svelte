<!-- The Golden Ticket itself. -->
<script lang="ts">
  import { t } from '../../words/message';
  import { art } from './art';
</script>

<div aria-hidden="true">
  <img src={art('things/ticket')} alt="" width="200" height="110" />
  <span>{t.gt_ui_ticket()}<small>{t.gt_ui_ticket_prize()}</small></span>
</div>

<style>
  div {
    container-type: inline-size;
    position: relative;
    width: min(74vw, 40dvh * var(--art-size, 1), 400px);
    transform: rotate(-4deg);
    filter: drop-shadow(0 0 22px #ffd34d99);
    animation: appear 0.8s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  img {
    display: block;
    width: 100%;
    height: auto;
  }
  span {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font: 400 14cqw / 1 var(--display);
    color: var(--chocolate);
  }
  small {
    font:
      900 4.2cqw / 1.4 Nunito,
      sans-serif;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  :global(.sofa) div {
    width: var(--ticket, 25rem);
  }
  :global(.sofa) small {
    display: none;
  }
  @keyframes appear {
    from {
      transform: rotate(-200deg) scale(0.1);
    }
  }
</style>
