/** How many cases a property test tries: the first of its seeded ones in `npm test`, and all in `npm run test:long`. */
export const runs = (usual: number, long: number): number => (process.env.TEST_LONG ? long : usual);
