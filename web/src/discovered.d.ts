// The build makes these modules from the files that it finds: see build/discovery.ts.

declare module "discovered:screens" {
  const screens: import("./shell/screen").Screen[];
  export default screens;
}

declare module "discovered:uk" {
  const catalogue: string;
  export default catalogue;
}

declare module "discovered:en" {
  const catalogue: string;
  export default catalogue;
}

declare module "discovered:*-later" {
  const catalogue: string;
  export default catalogue;
}
