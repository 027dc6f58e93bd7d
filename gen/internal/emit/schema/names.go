package schema

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Pulumi's generators fail on a few names that our SDKs can have, or write code that does not compile. The schema
// spells those otherwise. None of them reaches the provider or a stack's state.

// wayOut is what a name takes when it has to give way.
const wayOut = "Value"

// typeName shortens a name that would not fit in a file's: Java and C# have a file for each type.
func typeName(name string) string {
	const limit, tail = 255 - len("Args$Builder.class"), 100
	if len(name) <= limit {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	digest := fmt.Sprintf("%X", sum[:4])
	return name[:limit-len(digest)-tail] + digest + name[len(name)-tail:]
}

// constants names the enum values of one module. A schema has one name for a value, which has to suit every language.
type constants struct {
	module  *model.Module
	inGo    map[string]bool // those so far, each after its enum's name
	numbers naming.Numbering
}

func newConstants(m *model.Module) *constants {
	return &constants{m, map[string]bool{}, naming.Numbering{}}
}

func (c *constants) claim(e *model.Enum, wanted string) (name string) {
	for name = range c.numbers.Candidates(wanted, wayOut) {
		isName := func(v model.EnumValue) bool { return strings.EqualFold(v.Name, name) }
		takenBySibling := name != wanted && slices.ContainsFunc(e.Values, isName)
		takenInCSharp := name == e.Name || name == "GetHashCode" || name == "ToString"
		takenInGo := c.inGo[e.Name+name] || declaredInGo(c.module, e.Name+name)
		if !takenBySibling && !takenInCSharp && !takenInGo {
			break
		}
	}
	c.inGo[e.Name+name] = true
	return name
}

var (
	itself          = []model.Helper{{}}
	resourceHelpers = slices.Concat(itself, model.ResourceHelpers, model.CollectionHelpers)
	objectHelpers   = slices.Concat(itself, model.TypeHelpers, model.CollectionHelpers, model.NestedHelpers)
	enumHelpers     = slices.Concat(itself, model.TypeHelpers)
	functionHelpers = slices.Concat(itself, model.FunctionHelpers)
)

// declaredInGo reports whether Pulumi's Go SDK may have a type or a function of that name. Unlike ours, it gives each
// enum an Input and an Output type.
func declaredInGo(m *model.Module, name string) bool {
	function := func(stem string) *model.Function {
		if rest, isLookup := strings.CutPrefix(stem, "Lookup"); isLookup {
			stem = "Get" + rest
		}
		return m.Function(model.FileStem(stem))
	}
	return helps(name, resourceHelpers, m.Resource) || helps(name, objectHelpers, m.Object) ||
		helps(name, enumHelpers, m.Enum) || helps(name, functionHelpers, function)
}

// helps reports whether name is that of a helper of something that can be found.
func helps[T any](name string, helpers []model.Helper, find func(string) *T) bool {
	return slices.ContainsFunc(helpers, func(h model.Helper) bool {
		rest, ends := strings.CutSuffix(name, h.Suffix)
		owner, starts := strings.CutPrefix(rest, h.Prefix)
		return ends && starts && owner != "" && find(owner) != nil
	})
}

// class is what holds some properties, as C# sees it. No member can have the name of its class there.
type class struct {
	name     string
	suffixes []string // of the further classes that have the same properties
	fields   []*model.Field
}

func resourceClass(name string, fields []*model.Field) class {
	return class{name, []string{"Args", "State"}, fields}
}

func objectClass(o *model.Object) class { return class{o.Name, []string{"Args", "GetArgs"}, o.Fields} }

func functionClass(f *model.Function) class {
	return class{f.Stem(), []string{"Args", "InvokeArgs", "Result"}, slices.Concat(f.Args, f.Results)}
}

// member returns the name that a property needs in C#, or "" if its own will do.
func (c class) member(f *model.Field) (name string) {
	wanted := naming.Upper(f.Name)
	if !c.refuses(wanted) {
		return ""
	}
	for name = range (naming.Numbering{}).Candidates(wanted, wayOut) {
		if !slices.ContainsFunc(c.fields, func(other *model.Field) bool { return naming.Upper(other.Name) == name }) {
			break
		}
	}
	return name
}

func (c class) refuses(member string) bool {
	suffix, startsAlike := strings.CutPrefix(member, c.name)
	isGenerated := member == "Empty" || member == "Get"
	return isGenerated || startsAlike && (suffix == "" || slices.Contains(c.suffixes, suffix))
}
