// The signs shared by counters, dice and cards. Each fills a box of about 34 around the origin, in the current colour.

const stroked = {
  fill: "none",
  stroke: "currentColor",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;

const sabre = (
  <>
    <path d="M-8.6 6.4C0-1 8-7 14.5-16 12-6 3 2-6.4 8.8z" />
    <path {...stroked} stroke-width="2" d="M-11 4l7 7.5M-8 8l-5.5 5.5q5 3 8.5-3" />
  </>
);

const GLYPHS = {
  infantry: (
    <>
      <path d="M-5.2-14.5h7.6l-.8 5h2.6l-.5 1.3h-2.3c.6 2-.2 3.4-1.4 4l3 1.2 1.6 3.4 3.6.4v2.4l-5.2.2-.2 2.8 4.4 8.6 2.6.4v1.8h-5.8l-4.6-8-3.2 6 1.6.6v1.4h-6.4l3.4-8.4-.6-3.6.8-1.6h-4.4v-6.6h4.6l1.6-1.2c-1.2-1-1.5-2.4-1.2-4z" />
      <ellipse cx="0.6" cy="-16.2" rx="1.5" ry="2.2" />
      <path d="M6 7.5l1-6 1-12h1l.9-7.5.3 9-1.2 11 .3 5.8z" />
    </>
  ),
  cavalry: (
    <path
      fill-rule="evenodd"
      d="M-13 16l1.5-4-2.5-1 2.4-3.4-2-2 2.8-2.6-1.4-2.6 3.2-1.8-.6-3 3.4-1 .4-3 3.6-1.6L-2-17l3.6 4.6L4.4-16l1 5.2C8-8 11-3 14.6 1.4c1 2.6-1.8 5.8-4.4 4.4L6.4 2.6C5 3.2 3 2.8 1.4 1.2 2 6.4 7.6 9.4 8.4 16zM3.4-6.4a1.3 1.3 0 1 0 2.6.2 1.3 1.3 0 0 0-2.6-.2z"
    />
  ),
  artillery: (
    <>
      <path d="M-10-5.6L14.2-12l.2-.8 1.8-.4 1.4 5.4-1.8.5-.6-.7L-8 1.4c-4 .8-6-5.4-2-7zM-2 1l2 4-14 8.6h-3.5v-2.4h2.5z" />
      <circle cx="-13" cy="-1.2" r="1.7" />
      <circle {...stroked} stroke-width="2.2" cx="2" cy="5" r="8.6" />
      <path {...stroked} stroke-width="1.2" d="M2-3v16M-6 5h16M-3.7-.7L7.7 10.7M7.7-.7L-3.7 10.7" />
      <circle cx="2" cy="5" r="2.3" />
    </>
  ),
  sabre: (
    <>
      {sabre}
      <g transform="scale(-1 1)">{sabre}</g>
    </>
  ),
  flag: (
    <>
      <path d="M-8.4-12c5-3 8-.6 11 .6 3.4 1.4 7 1.2 11-1l-3.6 8 5.6 7.4c-4.6 2.6-8 2.4-11.4 1-3.4-1.2-6-2.6-10.6.2z" />
      <path {...stroked} stroke-width="2.2" d="M-10.5-15L-6.5 16" />
    </>
  ),
  leader: (
    <path
      fill-rule="evenodd"
      d="M-17-3C-11-5-10-15 0-15S11-5 17-3C12-.5 6-4 0-4S-12-.5-17-3zM2-9.5a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 0 0-4.6 0zM-5-2.3q5-1.2 10 0V1A5 5.5 0 0 1-5 1zM-13 15c0-4.5 3-6.5 8.5-7.5L0 12l4.5-4.5C10 8.5 13 10.5 13 15z"
    />
  ),
  star: <path d="M0-16l4.2 10.6 11.4.8-8.8 7.2 2.8 11.2L0 7.6l-9.6 6.2 2.8-11.2-8.8-7.2 11.4-.8z" />,
  bolt: <path d="M6-17L-10 3h8l-4 14L11-5H2.6z" />,
  drum: (
    <g {...stroked} stroke-width="1.8">
      <ellipse cy="-4" rx="12" ry="4" />
      <path d="M-12-4v15c3 5.4 21 5.4 24 0V-4M-12 10l4-11 4 15L0 0l4 14 4-15 4 11M-2-6l-11-10M2-6l11-10" />
    </g>
  ),
  wagon: (
    <>
      <path d="M-14 2V-5c0-9 24-9 24 0v7zM-16 3.5h33v2h-33z" />
      <g {...stroked} stroke-width="1.8">
        <circle cx="-8" cy="10" r="4.6" />
        <circle cx="6" cy="10" r="4.6" />
      </g>
    </>
  ),
  wheel: <path d="M-13 15V0c0-17 23-17 23-1h6L6.5 11-3-1h6c0-7-9-7-9 1v15z" />,
  chevrons: <path d="M0-16l14 11v6.5L0-9-14 1.5V-5zM0-2l14 11v6.5L0 5l-14 10.5V9z" />,
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name, x = 0, y = 0, scale = 1 }: { name: GlyphName; x?: number; y?: number; scale?: number }) {
  return (
    <g fill="currentColor" transform={`translate(${x} ${y}) scale(${scale})`}>
      {GLYPHS[name]}
    </g>
  );
}
