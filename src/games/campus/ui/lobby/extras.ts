export { AllSettings } from "./AllSettings.tsx";
export { You } from "./You.tsx";
