declare module '*?lesson' {
  const source: import('./whole-code.ts').LessonSource;
  export default source;
}
