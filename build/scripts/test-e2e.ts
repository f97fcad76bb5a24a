import { runPlaywright } from "../playwright.ts";

runPlaywright();
