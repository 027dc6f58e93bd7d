only: [typescript/scribbles/note.ts, typescript/types/enums/scribbles.ts]
