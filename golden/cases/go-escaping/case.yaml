only: [go/scribbles/note.go, go/scribbles/doc.go]
