/** What comes to the app from outside, on any screen: a paste, a drop or a launch. */
export interface Arrival {
  readonly text?: string;
  readonly files?: readonly (File | FileSystemFileHandle)[];
  /** The address that the installed app was asked to open. */
  readonly link?: string;
}
