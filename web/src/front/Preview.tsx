import { api } from "../api";
import { applySideColours } from "../art/colours";
import { renderers } from "../boards";
import type { ScenarioInfo } from "../protocol";
import { useFetched } from "../ui/useFetched";

export function Preview({ scenario }: { scenario: ScenarioInfo }) {
  const { value } = useFetched(scenario.id, () => api.preview(scenario.id));
  const renderer = renderers[scenario.ruleset];
  applySideColours(scenario.sides);
  return <div class="preview">{value && renderer && <renderer.Preview board={value.board} />}</div>;
}
