only: [model.json, schema.json, typescript/types/input/beehive.ts, typescript/types/output/beehive.ts]
