import { render } from "preact";
import { App } from "./app.tsx";
import { Engine } from "./engine.ts";

const engine = new Engine(document.getElementById("engine")?.textContent ?? "");
render(<App engine={engine} />, document.body.appendChild(document.createElement("div")));
