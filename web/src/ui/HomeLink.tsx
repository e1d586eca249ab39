export const HomeLink = () => (
  <a class="home" href="#/" aria-label="Vedette: back to the battles">
    Vedette
  </a>
);
