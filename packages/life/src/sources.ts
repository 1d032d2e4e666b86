export * from './ui/emerging';
export * from './ui/opening';
export * from './ui/text';
