// Which tests `npm test` leaves to `npm run test:all`. Every other test file is in the main suite.

/** The only tests that need the group `aws`, whose provider takes 1.3 GB. */
export const AWS_TESTS = "test/e2e/aws/**/*.test.js";

/** Files start in this order, so the slowest come first. */
export const LONG_SUITE = [AWS_TESTS];
