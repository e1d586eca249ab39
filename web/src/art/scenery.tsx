// Trees and buildings, each standing on its own origin, in the manner of an engraved plan.

import { type Point, translate } from "./geometry";

interface Placed {
  at: Point;
  scale?: number;
}

const stand = ({ at, scale = 1 }: Placed) => `${translate(at)} scale(${scale.toFixed(2)})`;

export function Fir(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-2 1l13-1.5L3-3z" />
      <path class="needles" d="M0-21l4 7-1.8-.3L6.2-7.5 3.6-8l4.4 6-7-.8V1h-2v-3.8L-8-2l4.4-6-2.6.5 4-6.8-1.8.3z" />
      <path class="snow" d="M0-20l.6 5-3.6.3zM-1.4-13L.8-9.4-5-8.2zM-2.4-7l2.8 2.8L-6.6-2.8z" />
    </g>
  );
}

export function Birch(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-1 1l11-1L3-2.5z" />
      <path class="crown" d="M-5-6c-4-2-3-7-1-8 0-7 10-8 11.5-1.5C9-13 8.5-7 5-6c-2 2-8 2-10 0z" />
      <path class="ink" d="M0 1v-17M0-5l-4.5-6M0-7l4.5-6M0-11l-3-4.5M0-12l2.5-4" />
    </g>
  );
}

export function House(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-9 1h21l6-4-9-2z" />
      <path class="wall" d="M-11 0v-7l4.5-6L-2-7v7z" />
      <path class="wall dark" d="M-2 0v-7h13v7z" />
      <path class="roof" d="M-6.5-13.5H7L12.5-6.5H-2z" />
      <path class="solid" d="M-8 0v-4.5h3V0zM1-2.3v-2.5h2.3v2.5zM6-2.3v-2.5h2.3v2.5zM2-12v-4.5h2.3V-12z" />
    </g>
  );
}

/** A burnt house: its gable and its stove's chimney stand over the ashes. */
export function Ruin(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="ashes" d="M-15 1q-2-6 6-6h17q9 0 8 5-3 4-15 4-13 1-16-3z" />
      <path class="wall charred" d="M-11 0v-7l4.5-6 1.5 4 1.5-1L-2-6l3 1 2-2 2 3.5 3-1 3-3V0z" />
      <path class="wall pale" d="M2.5-4v-12h3.2v12z" />
      <path class="solid" d="M-8 0v-4.5h3V0zM2.5-13.5v-3h3.2v3z" />
      <path class="ink" d="M-6.5-13l7 5M11-7l-3.5-6M-1 2l7-1.5M-13 2.5l5 .5" />
    </g>
  );
}

export function Church(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-9 1h24l7-4-9-2z" />
      <path class="wall dark" d="M-2 0v-9h16v9z" />
      <path class="roof" d="M-2-15h12.5l5 6.5H-2z" />
      <path class="wall pale" d="M-11 0v-18h9V0z" />
      <path class="dome" d="M-11-18c-4-6 3-7 4.5-12C-5-25 2-24-2-18z" />
      <path class="ink" d="M-6.5-30v-6M-9-33.5h5" />
      <path class="solid" d="M-8 0v-5q1.5-2 3 0v5zM-7.5-11v-4h2v4zM2-3v-3.5h2V-3zM8-3v-3.5h2V-3z" />
    </g>
  );
}

export function Windmill(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-6 1h16l7-4-12-2z" />
      <path class="wall" d="M-7 0l2.5-17h9L7 0z" />
      <path class="roof" d="M-5.5-17L0-23l5.5 6z" />
      <path class="solid" d="M-1.5 0v-5h3v5z" />
      <g transform="translate(0 -17) rotate(35)">
        <path class="wall pale" d="M0 0v-17h4v13H0zM0 0h17v4H4V0zM0 0v17h-4V4h4zM0 0h-17v-4h13v4z" />
      </g>
    </g>
  );
}

export function Castle(props: Placed) {
  const tower = "v-22h2.5v2.5H0";
  return (
    <g transform={stand(props)}>
      <path class="shade" d="M-18 1h38l8-5-12-2z" />
      <path class="stone" d="M-6-10v-17h3v2.5h1.5V-27h3v2.5H3V-27h3v17zM-12 0v-13h24V0z" />
      {[-15, 15].map((x) => (
        <path key={x} class="stone" transform={`translate(${x})`} d={`M-5 0${tower}V-22h2.5v2.5H5V0z`} />
      ))}
      <path class="solid" d="M-3 0v-6q3-4 6 0v6zM-16-11v-4h2v4zM14-11v-4h2v4zM-1-17v-4h2v4z" />
      <path class="ink" d="M0-27v-8l6 2-6 2" />
    </g>
  );
}

export function Crag(props: Placed) {
  return (
    <g transform={stand(props)}>
      <path class="stone" d="M-15 0l7-12 3 2 5-12 6 11 3-1 7 12" />
      <path class="solid" opacity="0.45" d="M0-22l6 11 3-1 7 12H4l1-6-4-5z" />
      <path class="ink" d="M-5-10l-2 6M0-21l1 10 4 5" />
    </g>
  );
}

export function Reeds(props: Placed) {
  return <path class="ink" transform={stand(props)} d="M-7 0H7M0 0v-9M-2 0l-2-7M2 0l2-7M-4 0l-3-4M4 0l3-4" />;
}
