import { setUpMachine } from "../setup/machine.ts";

setUpMachine();
