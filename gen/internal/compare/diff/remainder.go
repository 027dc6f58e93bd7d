package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model/projection"
)

// judged lists the fields of the model that have rules of their own, or that hold things which are
// paired and compared one by one. A field that is not here is compared as part of the remainder,
// and a difference in it is a change of behaviour.
var judged = strings.Fields(`
	Header.Name Header.NpmName Header.PythonName Header.GoImportPath Package.Modules
	Header.JavaBasePackage Header.DotnetRootNamespace
	ModuleInfo.Name ModuleInfo.APIVersion ModuleInfo.RootURL ModuleInfo.Stripped ModuleInfo.Doc ModuleInfo.Settings
	Module.Resources Module.Functions Module.Objects Module.Enums
	Lineage.Deprecated Lineage.RenamedTo Docs.Doc Docs.Examples
	Resource.Name Resource.Python Resource.Aliases Resource.Symbols Resource.Fields Identity.Format Identity.Imports
	Lifecycle.Create Lifecycle.Read Lifecycle.Updates Lifecycle.Delete Lifecycle.HoldsData Lifecycle.DeletionPolicy
	Update.Call IAM.Get IAM.Set
	Function.Name Function.Python Function.Go Function.Symbols Function.Args Function.Results Function.Call
	Field.Name Field.Python Field.Go Field.Wire Field.Param Field.Type Field.Doc Field.Required Field.Output
	Field.Immutable Field.CreateOnly Field.Secret Field.InputOnly Field.Always
	Field.Default Field.Setting Field.Pattern AutoName.MaxLength
	Type.Kind Type.Name Type.Elem Type.Variants
	Object.Name Object.Doc Object.Symbols Object.Fields Enum.Name Enum.Symbols Enum.Values
	EnumValue.Value EnumValue.Name EnumValue.Python EnumValue.Go EnumValue.Doc EnumValue.Deprecated
`)

var unjudged = projection.Compared.Without(judged...)

// difference is all that differs under one key of a record.
type difference struct {
	key string
	// summary is as in a Change: "now has maskDepth=2, not 1".
	summary string
}

// reportRemainder reports a change for each key that differs in the remainders of two structs of one type.
func (s location) reportRemainder(kind Kind, before, after any) {
	for _, d := range s.differences(before, after) {
		s.about(d.key).report(kind, "%s", d.summary)
	}
}

// differences compares the remainders of two structs of one type.
func (c *comparison) differences(before, after any) []difference {
	var merged []difference
	for _, d := range compareRecords("", c.remainder.Project(before), c.remainder.Project(after)) {
		d.key, _, _ = strings.Cut(d.key, ".")
		at := slices.IndexFunc(merged, func(other difference) bool { return other.key == d.key })
		if at < 0 {
			merged = append(merged, d)
		} else {
			merged[at].summary += ", and " + d.summary
		}
	}
	return merged
}

// compareRecords puts the prefix before each key that it names.
func compareRecords(prefix string, before, after projection.Record) []difference {
	if before.Equal(after) {
		return nil
	}
	found := compareAttrs(prefix, before.Attrs, after.Attrs)
	var keys []string
	for _, child := range slices.Concat(before.Children, after.Children) {
		if !slices.Contains(keys, child.Key) {
			keys = append(keys, child.Key)
			was, is := under(before, child.Key), under(after, child.Key)
			found = append(found, compareChildren(prefix+child.Key, was, is)...)
		}
	}
	return found
}

func under(parent projection.Record, key string) []*projection.Record {
	return slices.DeleteFunc(pointers(parent.Children), func(child *projection.Record) bool { return child.Key != key })
}

func compareAttrs(prefix string, before, after []projection.Attr) (found []difference) {
	for _, p := range match(pointers(before), pointers(after), func(a *projection.Attr) string { return a.Key }) {
		key := prefix + p.latest().Key
		written := key + "=" + p.latest().Value
		switch {
		case p.old == nil:
			found = append(found, difference{key, "now has " + written})
		case p.new == nil:
			found = append(found, difference{key, "no longer has " + written})
		case p.old.Value != p.new.Value:
			found = append(found, difference{key, fmt.Sprintf("now has %s, not %s", written, p.old.Value)})
		}
	}
	return found
}

// compareChildren compares two lists, whose items have no identity but their content.
func compareChildren(key string, before, after []*projection.Record) (found []difference) {
	pairs := match(before, after, (*projection.Record).String)
	var removed, added []*projection.Record
	for _, p := range pairs {
		switch {
		case p.new == nil:
			removed = append(removed, p.old)
		case p.old == nil:
			added = append(added, p.new)
		}
	}
	switch {
	case len(before) == 1 && len(after) == 1:
		return compareRecords(key+".", *before[0], *after[0])
	case len(removed)+len(added) == 0 && reordered(pairs, after):
		return []difference{{key, "has its " + key + " items in another order"}}
	}
	for _, child := range added {
		found = append(found, difference{key, "now has " + key + "=" + child.String()})
	}
	for _, child := range removed {
		found = append(found, difference{key, "no longer has " + key + "=" + child.String()})
	}
	return found
}
