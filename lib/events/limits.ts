export const MOST_ENTRIES = 256;
export const MOST_LOG_LINES = 5000;
export const MOST_POINTS = 1000;
