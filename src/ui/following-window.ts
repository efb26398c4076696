import { PartsApplication } from "./application.ts";
import { followWorld } from "./follow.ts";

/** A window that reads the world afresh as the game goes on, and is redrawn when what it shows has changed. */
export abstract class FollowingWindow extends PartsApplication {
  #drawn = "";
  #stopFollowing: (() => void) | undefined;

  /** What the templates show, as plain data. */
  protected abstract context(): object;

  /** The hooks to follow, beside those of the fighters' documents. */
  protected followedHooks(): string[] {
    return [];
  }

  protected get isStale(): boolean {
    return JSON.stringify(this.context()) !== this.#drawn;
  }

  /** Called after each burst of changes. */
  protected async refresh(): Promise<void> {
    if (this.rendered && this.isStale) await this.render();
  }

  protected override _prepareContext(): Promise<object> {
    const context = this.context();
    this.#drawn = JSON.stringify(context);
    return Promise.resolve(context);
  }

  protected override async _onFirstRender(context: object, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopFollowing = followWorld(() => void this.refresh(), this.followedHooks());
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopFollowing?.();
  }
}
