// Pages import this file, so it imports nothing.

/** In visible characters. */
export const MAX_NAME_LENGTH = 20;
/** In UTF-16 units, before cleaning: room for twenty of the longest emoji. */
export const MAX_NAME_INPUT = 320;
