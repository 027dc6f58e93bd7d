package golang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

const (
	pulumiPath = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	configPath = pulumiPath + "/config"
	// supportPath stands for the SDK's own internal package, whose real path differs from SDK to SDK.
	supportPath = "sdk.invalid/internal"
)

// importPaths is everything that a shape may import. An importSet has a bit for each.
var importPaths = [...]string{"context", "errors", "reflect", pulumiPath, configPath, supportPath}

type importSet uint8

// partSize is the size past which a file goes on in a further part, so that editors stay quick.
const partSize = 256 << 10

// file writes the files of one Go package, one after another.
type file struct {
	out     emit.Sink
	folder  string
	pkg     string
	support string // the real import path of the internal package

	stem    string
	part    int
	body    []byte
	imports importSet
	init    *file // the statements of the file's init function
	err     error // the first
}

// begin starts the file for a resource or function.
func (f *file) begin(stem string) { f.stem, f.part = stem, 1 }

// mayBreak ends the part here if it has grown large.
func (f *file) mayBreak() {
	if len(f.body) > partSize {
		f.end()
	}
}

// end hands over what has been written, if anything has.
func (f *file) end() {
	if len(f.init.body) > 0 {
		f.around(initFunction, &names{}, func() { f.body = append(f.body, f.init.body...) })
		f.imports |= f.init.imports
		f.init.body, f.init.imports = f.init.body[:0], 0
	}
	if len(f.body) == 0 {
		return
	}
	name := f.stem
	if f.part > 1 {
		name += "_part" + strconv.Itoa(f.part)
	}
	f.save(name, f.head(""), f.importBlock(), f.body[:len(f.body)-len("\n")])
	f.part, f.body, f.imports = f.part+1, f.body[:0], 0
}

func (f *file) save(name string, content ...[]byte) {
	if f.err == nil {
		f.err = f.out.Add(f.folder+"/"+name+".go", content...)
	}
}

// head is the start of a file, up to its package clause.
func (f *file) head(packageDoc doc) []byte {
	return append(packageDoc.appendTo([]byte("// "+emit.Notice+"\n\n"), ""), "package "+f.pkg+"\n"...)
}

// importBlock lists the standard library first, as goimports does.
func (f *file) importBlock() []byte {
	var standard, others []string
	for i, path := range importPaths {
		switch {
		case f.imports&(1<<i) == 0:
		case path == supportPath:
			others = append(others, f.support)
		case strings.Contains(path, "."):
			others = append(others, path)
		default:
			standard = append(standard, path)
		}
	}
	slices.Sort(others)
	block := []byte("\nimport (\n")
	for i, path := range append(standard, others...) {
		if i > 0 && i == len(standard) {
			block = append(block, '\n')
		}
		block = append(strconv.AppendQuote(append(block, '\t'), path), '\n')
	}
	return append(block, ")\n\n"...)
}

// Files of the emitter's own, in a module's folder.
const (
	docStem   = "doc"
	typesStem = "types"
)

// reservedStem matches those, and the devices of Windows, which a module's zip may not hold.
var reservedStem = regexp.MustCompile(`(?i)^(` + docStem + `|` + typesStem + `|con|prn|aux|nul|com\d|lpt\d)$`)

// stemOf names the file of a resource or function. Go gives a meaning to what follows the last
// underscore, as in _test and _linux, so nothing is left there.
func stemOf(name string) string {
	if strings.Contains(name, "_") || reservedStem.MatchString(name) {
		return model.FileStem(name) + "_"
	}
	return model.FileStem(name)
}

// row is a line of a struct or of a block of constants.
type row struct {
	doc             doc
	name, typ, rest string
}

// rows writes lines in columns. As in gofmt, a comment starts the columns afresh.
func (f *file) rows(count int, at func(int) row) {
	var few [8]row
	run := few[:0]
	for i := range count {
		r := at(i)
		if r.doc != "" {
			f.align(run)
			run = run[:0]
			f.body = r.doc.appendTo(f.body, "\t")
		}
		run = append(run, r)
	}
	f.align(run)
}

func (f *file) align(run []row) {
	var nameWidth, typeWidth int
	for _, r := range run {
		nameWidth = max(nameWidth, utf8.RuneCountInString(r.name))
		typeWidth = max(typeWidth, utf8.RuneCountInString(r.typ))
	}
	for _, r := range run {
		f.body = appendCell(append(f.body, '\t'), r.name, nameWidth)
		f.body = append(append(appendCell(f.body, r.typ, typeWidth), r.rest...), '\n')
	}
}

func appendCell(line []byte, cell string, width int) []byte {
	line = append(line, cell...)
	for range width - utf8.RuneCountInString(cell) + 1 {
		line = append(line, ' ')
	}
	return line
}
