/** The battle that is offered first. A newcomer should not get the longest one because its name comes first. */
export const DEFAULT_SCENARIO = "berezina";

/** The opponent that is offered first, and the one that stands in for a player. */
export const DEFAULT_BOT = "veteran";
