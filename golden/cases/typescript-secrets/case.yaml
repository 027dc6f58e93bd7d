# The files that are left out are their templates, word for word.
omit: [model.json, typescript/.gitignore, typescript/tsconfig.json, typescript/utilities.ts]
