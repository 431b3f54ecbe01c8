/** About 30,000 words, which is also the most that a comparison takes. */
export const MOST_CHARACTERS = 200_000;
export const LARGEST_FILE_MB = 50;

export const TEXT_LIMIT = `${MOST_CHARACTERS.toLocaleString("en")} characters, or about 30,000 words`;
