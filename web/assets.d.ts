// What the bundler makes of imports that are not JavaScript.

declare module "*.css";

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const dataUrl: string;
  export default dataUrl;
}
