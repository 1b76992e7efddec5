/** A choice of rules that makes no sense. Its message is for the person who made it. */
export class RulesError extends Error {
  constructor(
    readonly field: 'rules' | 'division',
    message: string,
  ) {
    super(message);
  }
}
