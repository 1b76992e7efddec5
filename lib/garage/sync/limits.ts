/** Of a garage once it is compressed and encrypted. */
export const LARGEST_COPY_MB = 1.5;

/** The same, in characters of base64. */
export const LONGEST_SEALED = (LARGEST_COPY_MB * 1_000_000 * 4) / 3;

export const TOO_LARGE = `This garage is over the limit of ${LARGEST_COPY_MB} MB, compressed. The server’s copy is as it was.`;

/** How long a deleted record can be put back. */
export const DAYS_TO_UNDO = 90;
