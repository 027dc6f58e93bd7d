package baseline

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/read/source"
)

// Encode writes a release and the pins of its documents.
func Encode(release *projection.Release, lock *source.Lock) []byte {
	var w writer
	w.WriteString("# The last release. Written by `discogen diff --update`; do not edit.\n")
	w.line(0, formatKey+" "+strconv.Itoa(format))
	held := projection.Current()
	for _, owner := range slices.Sorted(maps.Keys(held)) {
		w.line(0, holdsKey+" "+owner+" "+strings.Join(slices.Sorted(slices.Values(held[owner])), " "))
	}
	w.WriteByte('\n')
	w.record(0, packageKey, projection.Stored.Without("Package.Modules").Project(release.Package))
	w.line(0, releaseKey+" "+quote(lock.Release))
	for i := range lock.Pins {
		w.record(0, pinKey, projection.Stored.Project(&lock.Pins[i]))
	}
	for _, m := range release.Modules {
		module := projection.Stored.Project(m)
		w.WriteByte('\n')
		w.line(0, w.format(moduleKey, module))
		w.record(0, originKey, projection.Stored.Project(new(release.Origins[m.Name])))
		// A module's members start at the margin, so that git names them in the headings of its hunks.
		for _, member := range module.Children {
			w.record(0, member.Key, member)
		}
	}
	fmt.Fprintf(&w, "\n%s %s\n", endKey, checksum(contentLines(w.String())))
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	scope
}

func (w *writer) line(depth int, text string) {
	w.WriteString(strings.Repeat(" ", depth) + text + "\n")
}

// record writes a record's line, and below it those of its children.
func (w *writer) record(depth int, key string, record projection.Record) {
	w.line(depth, w.format(key, record))
	for _, child := range record.Children {
		w.record(depth+1, child.Key, child)
	}
}

// format returns a record's own line, with the shorthands applied.
func (w *writer) format(key string, record projection.Record) string {
	w.enter(record.Source)
	attrs, implied, start := slices.Clone(record.Attrs), w.implied(record.Source), key
	for _, attr := range implied {
		if _, found := lookUp(attrs, attr.Key); !found && attr.Value != "" {
			attrs = append(attrs, projection.Attr{Key: attr.Key})
		}
	}
	if key := nameKey(record.Source); key != "" {
		name, _ := lookUp(attrs, key)
		start += " " + quote(name)
		implied = append(implied, projection.Attr{Key: key, Value: name})
	}
	attrs = slices.DeleteFunc(attrs, func(attr projection.Attr) bool { return slices.Contains(implied, attr) })
	digests := take(&attrs, "doc", "examples") // They go last, out of a reader's way.
	return formatLine(start, append(shortenType(attrs), digests...))
}
