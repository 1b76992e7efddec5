/** What makes a picker's rows. It is downloaded with the dialog, which hands it to the picker's `options`. */
export * from './body-options';
export * from './cells';
export * from './mount-options';
export * from './options';
