import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.MANIFESTRY_TEST_SEED ?? 20_240_309) });
