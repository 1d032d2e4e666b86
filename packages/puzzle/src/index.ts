export * from './ui/mask';
export * from './ui/page';
