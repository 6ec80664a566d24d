declare module "ironspike" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
}
interface Window {
  ironspikeFailed(cause: unknown): void;
}
/** The folder of this build's files. */
declare const BUILD: string;
/** Every file that the app needs offline. */
declare const FILES: string[];
