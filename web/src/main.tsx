import { render } from "preact";
import "./styles/base.css";

render(<h1>Vedette</h1>, document.body);
