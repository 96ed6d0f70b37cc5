/** Notes a fault, and gives a sentence about it for the user. */
export function explainFault(fault: unknown): string {
  console.error(fault);
  return 'Something went wrong inside Parlour. Your games are safe.';
}
