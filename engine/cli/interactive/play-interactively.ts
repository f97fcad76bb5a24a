import type { Sitting } from "../sitting.ts";
import { terminalIO, withoutInput, type Printer } from "../terminal-io.ts";
import { Typesetter } from "../typesetter.ts";
import { Prompt } from "./prompt.ts";
import { Screens, type ScreenName } from "./screens.ts";

export function playInteractively(sitting: Sitting): Promise<void> {
  const typesetter = new Typesetter(sitting.terminal.stdout);
  const prompt = new Prompt(sitting.terminal, sitting.interrupted);
  const printer: Printer = {
    // What the player typed is on the screen already.
    print: (text) => prompt.show(typesetter.paragraphs(withoutInput(text))),
    show: (text) => prompt.show(text),
  };
  return sitting.withSession(
    terminalIO(printer, typesetter),
    async (session) => {
      const screens = new Screens(sitting, session, prompt, typesetter);
      try {
        let screen: ScreenName = "menu";
        while (screen !== "quit") {
          screen = await screens[screen]();
        }
      } finally {
        prompt.close();
      }
    },
  );
}
