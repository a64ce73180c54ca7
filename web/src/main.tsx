import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import "./shell/base.css";
import "./shell/pages.css";
import "./shell/table.css";
import "./shell/together.css";

createRoot(document.getElementById("app")!).render(<App />);
