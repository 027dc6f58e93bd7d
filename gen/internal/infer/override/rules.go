package override

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Rule is one entry of a file: the key that it matches by, and what it says.
type Rule[T any] = *yamlfile.Entry[T]

// Reason cites a place as the cause of a verdict.
func Reason(pos yamlfile.Pos) model.Reason {
	return model.Reason(pos.File + ":" + strconv.Itoa(pos.Line))
}

// Rules is the overrides of one module. Asking it for matches records them. It is for one goroutine.
type Rules struct {
	Files []*File

	api, version string
	trials       map[yamlfile.Pos]*trial
	problems     yamlfile.Problems
	failed       map[yamlfile.Pos]bool      // the places of the problems
	triedWords   map[*Patch]map[string]bool // whether the patch matches in each
}

// trial is the record of one rule.
type trial struct {
	what, key  string // "field", "pscConfigs.netwrk"
	matched    bool
	candidates []string // what it was tried on, for a suggestion
}

// For returns the rules for one version of an API.
func (s *Set) For(api, version string) *Rules {
	r := &Rules{
		api: api, version: version,
		trials: map[yamlfile.Pos]*trial{}, failed: map[yamlfile.Pos]bool{}, triedWords: map[*Patch]map[string]bool{},
	}
	for _, file := range s.about(api, version) {
		r.Files = append(r.Files, &file.File)
		expect(r, "resource", file.Resources)
		expect(r, "function", file.Functions)
		r.expectPatches(file.Docs.Patch)
	}
	r.expectProtocol()
	return r
}

func expect[T any](r *Rules, what string, rules yamlfile.Map[T]) {
	for _, rule := range rules {
		r.open(rule.Pos, what, rule.Key)
	}
}

// open starts the record of a rule, unless it has one.
func (r *Rules) open(pos yamlfile.Pos, what, key string) {
	if r.trials[pos] == nil {
		r.trials[pos] = &trial{what: what, key: key}
	}
}

// try matches a rule against the names of one thing.
func (r *Rules) try(pos yamlfile.Pos, key string, match func(pattern, name string) bool, names ...string) bool {
	matched := slices.ContainsFunc(names, func(name string) bool { return match(key, name) })
	if t := r.trials[pos]; matched {
		t.matched, t.candidates = true, nil
	} else if !t.matched && !IsBuiltin(pos) {
		t.candidates = append(t.candidates, names...)
	}
	return matched
}

// Resource returns the rules for a resource, in the order to apply them. A rule can call it by its
// key, its inferred name, or a name that an earlier rule gave it.
func (r *Rules) Resource(key, name string) []Rule[Resource] {
	return matchNamed(r, func(f *File) yamlfile.Map[Resource] { return f.Resources },
		func(rule *Resource) (*Named, yamlfile.Map[Field]) { return &rule.Named, rule.Fields }, key, name)
}

// Function returns the rules for a function, as Resource does.
func (r *Rules) Function(names ...string) []Rule[Function] {
	return matchNamed(r, func(f *File) yamlfile.Map[Function] { return f.Functions },
		func(rule *Function) (*Named, yamlfile.Map[Field]) { return &rule.Named, rule.Fields }, names...)
}

func matchNamed[T any](
	r *Rules, rulesOf func(*File) yamlfile.Map[T], partsOf func(*T) (*Named, yamlfile.Map[Field]), names ...string,
) []Rule[T] {
	var matches []Rule[T]
	for _, file := range r.Files {
		rules := rulesOf(file)
		for i := range rules {
			if rule := &rules[i]; r.try(rule.Pos, rule.Key, matchName, names...) {
				named, fields := partsOf(&rule.Value)
				if named.Name.Text != "" {
					names = append(names, named.Name.Text)
				}
				expect(r, "field of "+rule.Key, fields)
				matches = append(matches, rule)
			}
		}
	}
	return matches
}

// Declarations returns the resource rules that say how to create and read, but for those that match
// an inferred resource.
func (r *Rules) Declarations(matched []Rule[Resource]) []Rule[Resource] {
	var declarations []Rule[Resource]
	for _, file := range r.Files {
		for i := range file.Resources {
			rule := &file.Resources[i]
			declares := !IsPattern(rule.Key) && rule.Value.Create != nil && rule.Value.Read != nil
			if declares && !slices.Contains(matched, rule) {
				declarations = append(declarations, rule)
			}
		}
	}
	return declarations
}

// Field returns those of an owner's field rules that match a dotted wire path, in the order to apply them.
func (r *Rules) Field(owner []yamlfile.Map[Field], path string) []Rule[Field] {
	var matches []Rule[Field]
	for _, rules := range owner {
		for i := range rules {
			if rule := &rules[i]; r.try(rule.Pos, rule.Key, matchPath, path) {
				expect(r, "value of "+rule.Key, rule.Value.Values)
				matches = append(matches, rule)
			}
		}
	}
	return matches
}

// MatchField yields the same rules as Rules.Field, and records nothing.
func MatchField(owner []yamlfile.Map[Field], path string) iter.Seq[Rule[Field]] {
	return func(yield func(Rule[Field]) bool) {
		for _, rules := range owner {
			for i := range rules {
				if matchPath(rules[i].Key, path) && !yield(&rules[i]) {
					return
				}
			}
		}
	}
}

// OwnField returns the rule for a field that discogen adds, or nil. Patterns pass over such a field.
func (r *Rules) OwnField(rules yamlfile.Map[Field], name string) (match Rule[Field]) {
	for i := range rules {
		if rule := &rules[i]; !IsPattern(rule.Key) && r.try(rule.Pos, rule.Key, matchName, name) {
			match = rule
		}
	}
	return match
}

// Value returns the rules of a field that match one of its enum values.
func (r *Rules) Value(field []Rule[Field], value string) []Rule[Value] {
	var matches []Rule[Value]
	for _, owner := range field {
		for i := range owner.Value.Values {
			if rule := &owner.Value.Values[i]; r.try(rule.Pos, rule.Key, matchName, value) {
				matches = append(matches, rule)
			}
		}
	}
	return matches
}

// Applied records that the rule at a place, which For expects to match, has.
func (r *Rules) Applied(pos yamlfile.Pos) { r.trials[pos].matched = true }

// Fits returns whether a rule can apply to a field. If not, that is a fault unless the rule is a
// pattern, which means "wherever it can".
func (r *Rules) Fits(rule Rule[Field], can bool, complaint string) bool {
	if !can && !IsPattern(rule.Key) {
		r.Failf(rule.Pos, "%s: %s", rule.Key, complaint)
	}
	return can
}

// Failf reports a rule that matched but cannot be applied. Like a rule that matches nothing, a
// built-in one is only passed over: it was written for another release.
func (r *Rules) Failf(pos yamlfile.Pos, format string, args ...any) {
	if !r.failed[pos] {
		r.failed[pos] = true
		r.problems = append(r.problems, Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
	}
}
