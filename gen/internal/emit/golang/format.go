package golang

import (
	"bytes"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/tools/imports"
)

// goimports formats a whole file, and sorts and groups its imports.
func goimports(name string, file []byte) ([]byte, error) {
	return imports.Process(name, file, &imports.Options{FormatOnly: true, Comments: true, TabIndent: true, TabWidth: 8})
}

// importBlocks maps an import declaration to its formatted text. Thousands of files share a few.
var importBlocks sync.Map

// importBlock returns the file's imports, with a blank line before and after.
func (f *file) importBlock() ([]byte, error) {
	const clause = "package p\n"
	if len(f.imports) == 0 { // it holds only the twins of enums
		return []byte("\n"), nil
	}
	quoted := make([]string, len(f.imports))
	for i, path := range f.imports {
		if path == supportPath {
			path = f.support
		}
		quoted[i] = strconv.Quote(path)
	}
	declaration := "import (\n" + strings.Join(quoted, "\n") + "\n)"
	if block, known := importBlocks.Load(declaration); known {
		return block.([]byte), nil
	}
	formatted, err := goimports("imports.go", []byte(clause+declaration))
	if err != nil {
		return nil, err
	}
	block := append(bytes.TrimPrefix(formatted, []byte(clause)), '\n')
	importBlocks.Store(declaration, block)
	return block, nil
}

// row is a line of a struct, or of a block of constants or aliases.
type row struct {
	doc             doc
	name, typ, rest string
}

// rows writes lines in columns. As in gofmt, a comment starts the columns afresh.
func (f *file) rows(rows []row) {
	for len(rows) > 0 {
		end := 1
		for end < len(rows) && rows[end].doc == "" {
			end++
		}
		f.body = rows[0].doc.appendTo(f.body, "\t")
		f.align(rows[:end])
		rows = rows[end:]
	}
}

// align pads by runes, as gofmt does. No cell is empty or holds a tab, so its tabwriter is not needed.
func (f *file) align(rows []row) {
	var nameWidth, typeWidth int
	for _, r := range rows {
		nameWidth, typeWidth = max(nameWidth, width(r.name)), max(typeWidth, width(r.typ))
	}
	for _, r := range rows {
		f.body = append(f.body, '\t')
		f.cell(r.name, nameWidth)
		f.cell(r.typ, typeWidth)
		f.body = append(append(f.body, r.rest...), '\n')
	}
}

func (f *file) cell(text string, columnWidth int) {
	f.body = append(f.body, text...)
	for range columnWidth - width(text) + 1 {
		f.body = append(f.body, ' ')
	}
}

func width(text string) int { return utf8.RuneCountInString(text) }
