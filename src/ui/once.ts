/** An action of a window, whose second click is ignored until the table has answered the first. */
export function once(act: (button: HTMLElement) => Promise<unknown> | undefined) {
  return async (event: MouseEvent, button: HTMLElement): Promise<void> => {
    if (button.ariaDisabled === "true" || event.detail > 1) return;
    button.ariaDisabled = "true";
    try {
      await act(button);
    } finally {
      button.ariaDisabled = null;
    }
  };
}
