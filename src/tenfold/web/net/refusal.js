/** A request that was refused, with a sentence for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status As in HTTP, or 0 when no answer came.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number[]} statuses
 * @returns {error is Refusal}
 */
export function refusedWith(error, ...statuses) {
  return error instanceof Refusal && statuses.includes(error.status);
}
