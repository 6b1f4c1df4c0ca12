/** build.js imports a style sheet as text, to be put in a shadow root. */

declare module "*.css" {
  const text: string;
  export default text;
}
