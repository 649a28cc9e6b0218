export type CostModel = { readonly name: string };
