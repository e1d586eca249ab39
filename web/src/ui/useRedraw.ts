import { useReducer } from "preact/hooks";

/** A count, and a function that raises it and so draws the component again. */
export const useRedraw = () => useReducer<number, void>((n) => n + 1, 0);
