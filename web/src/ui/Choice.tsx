interface ChoiceProps<T> {
  legend: string;
  choices: [T, string][];
  value: T;
  /** The chosen one's description stands under them all. */
  describe?(value: T): string | undefined;
  onChange(value: T): void;
}

export function Choice<T extends string>({ legend, choices, value, describe, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {choices.map(([each, label]) => (
        <label key={each} title={describe?.(each)}>
          <input
            type="radio"
            name={legend}
            aria-describedby={describe && each === value ? `about-${legend}` : undefined}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {label}
        </label>
      ))}
      {describe && (
        <p id={`about-${legend}`} class="aside">
          {describe(value)}
        </p>
      )}
    </fieldset>
  );
}
