export const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);
