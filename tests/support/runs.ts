/** How many cases a test tries: its first ones in `npm test`, and all in `npm run test:long`. */
export const runs = (usual: number, long: number): number => (process.env.TEST_LONG ? long : usual);
