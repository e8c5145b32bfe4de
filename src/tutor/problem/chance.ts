export const facts = () => [] as const;

export const asks = () => [] as const;
