// Apart from the contract, so that the preload script takes only types from there and loads no schemas.
export const CALL_CHANNEL = 'parlour:call';
export const EVENT_CHANNEL = 'parlour:event';
