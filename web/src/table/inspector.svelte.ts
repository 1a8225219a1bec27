// Which spot is being looked at closely: in a dialog, or beside the mouse.

const HOVER_DELAY = 550;

export class Inspector {
  opened = $state<string | null>(null);
  hovered = $state.raw<{ spot: string; box: DOMRect } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  open(spot: string): void {
    this.leave();
    this.opened = spot;
  }

  hover(spot: string, element: Element): void {
    this.leave();
    this.#timer = setTimeout(() => {
      if (element.isConnected) this.hovered = { spot, box: element.getBoundingClientRect() };
    }, HOVER_DELAY);
  }

  close(): void {
    this.leave();
    this.opened = null;
  }

  leave(): void {
    clearTimeout(this.#timer);
    this.hovered = null;
  }
}
