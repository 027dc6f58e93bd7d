package names

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Function is a lookup under one of its names.
type Function struct {
	Declaration
	Go        string
	Lookup    *calls.Lookup
	Overrides []override.Rule[override.Function]
	// Current is the function under its current name, which may be this one. Copies are that one's under former names.
	Current *Function
	Copies  []*Function

	claim Claim
}

// Stem is the function's name as the start of a type's: "GetCluster".
func (f *Function) Stem() string { return naming.Upper(f.Name) }

func (d *Declarations) nameFunctions(doc *facts.Document) error {
	var functions []*Function
	var claims []Claim
	for _, o := range d.Owners {
		if o.Key.IsFormer() {
			o.copyFunctions(doc.Speller)
		} else {
			maps.Copy(d.Excluded, o.declareFunctions(doc))
		}
		for _, f := range o.Functions {
			functions, claims = append(functions, f), append(claims, f.claim)
		}
	}
	for _, grant := range d.Scope.settle(d.Scope.functions, claims) {
		if err := functions[grant.Index].take(doc.Speller, grant.Name); err != nil {
			return err
		}
	}
	for _, f := range functions {
		// As in Pulumi's SDKs, a function that would be called like a resource's GetX is LookupX.
		wanted := f.Stem()
		if strings.HasPrefix(wanted, "Get") && d.Scope.classes.Holder(wanted) != "" {
			wanted = "Lookup" + strings.TrimPrefix(wanted, "Get")
		}
		f.Go, _ = d.Scope.classes.Claim(f.Key.Own, wanted, "Function")
	}
	return nil
}

// declareFunctions declares each lookup, and its copies. It returns the methods that an override leaves out.
func (o *Owner) declareFunctions(doc *facts.Document) map[string]model.Reason {
	s, leftOut := o.Calls.Subject, map[string]model.Reason{}
	for _, lookup := range o.Calls.Lookups {
		history, excluded := History{Current: o.functionName(doc.Speller, lookup)}, facts.Verdict{}
		rules := doc.Overrides.Function(functionName(lookup, s.Name, s.PluralName), history.Current)
		for _, given := range rules {
			history, excluded = history.With(&given.Value.Named), excluded.With(given.Value.Exclude, given.Pos)
		}
		if excluded.Holds {
			leftOut[lookup.Call.Method] = excluded.Why
			continue
		}
		f := o.addFunction(lookup, o.functionKey(lookup), history.Current)
		f.Current, f.Overrides, f.claim.Given = f, rules, history.Given
		f.Why = cmp.Or(history.Why(), o.history.Why())
		for _, name := range history.Former {
			o.addCopy(f, f.Key.Formerly(name), name)
		}
	}
	return leftOut
}

// copyFunctions declares, under an owner's former name, the functions that take their names from the owner's.
func (o *Owner) copyFunctions(speller *naming.Speller) {
	for _, f := range o.Variants[0].Functions {
		if f.Current == f && f.Why == o.history.Why() {
			o.addCopy(f, o.functionKey(f.Lookup), o.functionName(speller, f.Lookup)).Why = f.Why
		}
	}
}

func (o *Owner) addFunction(lookup *calls.Lookup, key Key, wanted string) *Function {
	f := &Function{Declaration: Declaration{Key: key}, Lookup: lookup}
	f.claim = Claim{Key: key, Wanted: wanted, Suffix: "Function", Rank: [2]int{len(lookup.Suffix), o.depth()}}
	o.Functions = append(o.Functions, f)
	return f
}

func (o *Owner) addCopy(current *Function, key Key, wanted string) *Function {
	f := o.addFunction(current.Lookup, key, wanted)
	f.Current, f.Overrides, current.Copies = current, current.Overrides, append(current.Copies, f)
	return f
}

func (o *Owner) functionKey(lookup *calls.Lookup) Key {
	return o.Key.Part("#" + lookup.Verb + lookup.Suffix)
}

// functionName is the name that a lookup wants under the owner's.
func (o *Owner) functionName(speller *naming.Speller, lookup *calls.Lookup) string {
	if s := o.Calls.Subject; o.Name == s.Name {
		return functionName(lookup, s.Name, s.PluralName)
	}
	return functionName(lookup, o.Name, speller.Plural(speller.Split(o.Name)).Pascal())
}

func functionName(lookup *calls.Lookup, singular, plural string) string {
	noun := singular
	if lookup.Standard && lookup.Verb == "list" || lookup.Suffix == "" && lookup.Kind == model.List {
		noun = plural
	}
	return lookup.Verb + cmp.Or(noun+lookup.Suffix, "Resource")
}

func (f *Function) claimHelpers(scope *Scope, speller *naming.Speller) {
	scope.claimHelpers(&f.Declaration, f.Go, model.FunctionHelpers)
	if f.Go != f.Stem() {
		// The other languages' types keep the Get.
		isGoOnly := func(h model.Helper) bool { return strings.HasSuffix(h.Suffix, "Output") }
		scope.claimHelpers(&f.Declaration, f.Stem(), slices.DeleteFunc(slices.Clone(model.FunctionHelpers), isGoOnly))
	}
	wanted := f.Name + "Output"
	if got := scope.claimSymbol(scope.functions, &f.Declaration, wanted, "Form"); got != wanted {
		f.Symbols[f.Python+"_output"] = speller.Split(got).Snake()
	}
}
