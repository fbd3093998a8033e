export { buildNextRelease as default } from "./machine.js";
