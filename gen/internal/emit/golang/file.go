package golang

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

const (
	pulumiPath = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	configPath = pulumiPath + "/config"
	// supportPath stands for the SDK's own internal package, whose real path differs from SDK to SDK.
	supportPath = "sdk.invalid/internal"
)

// partSize is the size past which a file goes on in a further part, so that editors stay responsive.
const partSize = 256 << 10

// file writes the files of one Go package, one after another.
type file struct {
	out     emit.Sink
	folder  string
	pkg     string
	support string // the real import path of the internal package

	stem string
	part int
	source
	init source // the statements of the file's init function
	err  error  // the first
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
		f.addImports(f.init.imports)
		f.init.reset()
	}
	if len(f.body) == 0 {
		return
	}
	name := f.stem
	if f.part > 1 {
		name += "_part" + strconv.Itoa(f.part)
	}
	imports, err := f.importBlock()
	f.err = cmp.Or(f.err, err)
	f.save(name, f.head(""), imports, f.body[:len(f.body)-len("\n")])
	f.part++
	f.reset()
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
