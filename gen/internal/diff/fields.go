package diff

import (
	"encoding/json"
	"fmt"

	"github.com/discogen/discogen/gen/internal/model"
)

// fieldRules judge a field that is in both releases. Types come after names, which they follow.
var fieldRules = []func(*fieldPair){
	propertyRenamed, wireChanged, directionChanged, requiredChanged, presenceChanged, replacementChanged,
	secretChanged, defaultChanged, constraintChanged, readBackChanged, fieldDocs, typeChanged,
}

// propertyAdded breaks programs only if they could already set what holds the field.
func propertyAdded(f *fieldPair) {
	switch {
	case f.is.input && f.in.was.input && f.new.Needed():
		f.report(RequiredInputAdded, Breaking, "is a new required input")
	case f.is.input:
		f.report(PropertyAdded, Additive, "is a new input")
	default:
		f.report(PropertyAdded, Additive, "is a new output")
	}
}

func propertyRenamed(f *fieldPair) {
	if f.old.Name == f.new.Name {
		f.respelled("Python", f.old.Python, f.new.Python)
		f.respelled("Go", f.old.Go, f.new.Go)
		return
	}
	former := fieldNamed(f.in.news, f.old.Name)
	kept := former != nil && former.RenamedTo == f.new.Name
	f.renamed = max(f.renamed, f.site.renamed(PropertyRenamed, f.old.Name, f.new.Name, kept, f.override(nameRule(f.old.Name))))
}

func wireChanged(f *fieldPair) {
	if f.old.Wire != f.new.Wire && f.old.Wire != "" && f.new.Wire != "" {
		f.report(WireChanged, Behaviour, "now stands for the API's %s, not %s", f.new.Wire, f.old.Wire)
	}
}

// directionChanged tells only of the outermost field that turns, as do the rules for replacement and secrets.
func directionChanged(f *fieldPair) {
	switch {
	case f.in.was.input != f.in.is.input:
	case f.was.input && !f.is.input:
		f.report(NowOutputOnly, Breaking, "can no longer be set: it is output-only")
	case !f.was.input && f.is.input && f.new.Needed():
		f.report(InputNowRequired, Breaking, "was output-only and is now a required input")
	case !f.was.input && f.is.input:
		f.report(NowSettable, Additive, "can now be set")
	}
}

func requiredChanged(f *fieldPair) {
	switch {
	case !f.was.input || !f.is.input:
	case f.new.Needed() && !f.old.Needed():
		f.report(InputNowRequired, Breaking, "is now required")
	case f.old.Needed() && !f.new.Needed():
		f.report(InputNowOptional, Additive, "is now optional")
	}
}

// presenceChanged judges an output's type. One nested type serves both directions, so a nested
// input that becomes optional makes the output optional too.
func presenceChanged(f *fieldPair) {
	present := func(field *model.Field) bool {
		if f.object != nil {
			return field.Mandatory()
		}
		return field.Always
	}
	switch {
	case !f.was.output || !f.is.output || f.was.input && !f.is.input:
	case f.old.Type.Kind != f.new.Type.Kind && (!isText(&f.old.Type) || !isText(&f.new.Type)): // The new type is the news.
	case present(f.old) && !present(f.new) && f.was.input:
		f.report(OutputNowOptional, Breaking, "is now optional, so code that reads it has to allow for none")
	case present(f.old) && !present(f.new):
		f.report(OutputNowOptional, Breaking, "may now be absent")
	case !present(f.old) && present(f.new):
		f.report(OutputNowPresent, Additive, "is now always present")
	}
}

func replacementChanged(f *fieldPair) {
	switch {
	case !f.was.input || !f.is.input || f.was.immutable == f.is.immutable:
	case f.is.immutable && !f.in.is.immutable:
		f.report(NowReplaces, Breaking, "now replaces the resource when it changes")
	case f.was.immutable && !f.in.was.immutable:
		f.report(NoLongerReplaces, Additive, "can now be changed in place")
	}
}

func secretChanged(f *fieldPair) {
	switch {
	case f.was.secret && !f.is.secret && !f.in.was.secret:
		f.report(SecretLost, Behaviour, "is no longer secret: its value will show in state and logs")
	case f.is.secret && !f.was.secret && !f.in.is.secret:
		f.report(SecretGained, Behaviour, "is now secret")
	}
}

// defaultChanged is breaking where the new value would replace a live resource. A first default
// for an input that had to be set changes no program.
func defaultChanged(f *fieldPair) {
	before, after := fallback(f.old), fallback(f.new)
	if !f.was.input || !f.is.input || before == after || f.old.Needed() || f.new.Needed() {
		return
	}
	if f.is.immutable {
		f.report(DefaultChanged, Breaking, "defaults to %s, not %s, and a change replaces the resource", after, before)
	} else {
		f.report(DefaultChanged, Behaviour, "defaults to %s, not %s", after, before)
	}
}

// fallback describes the value of an input that a program leaves out.
func fallback(f *model.Field) string {
	switch {
	case f.Setting != "":
		return "the provider's " + f.Setting
	case f.Default != nil:
		return literal(f.Default)
	case f.AutoName != nil:
		return "a generated name"
	}
	return "the server's choice"
}

func literal(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprint(value)
	}
	return string(text)
}

// constraintChanged cannot tell whether one pattern is narrower than another, so it tells of any new one.
func constraintChanged(f *fieldPair) {
	if !f.was.input || !f.is.input {
		return
	}
	if f.new.Pattern != "" && squeeze(f.new.Pattern) != squeeze(f.old.Pattern) {
		f.report(ConstraintChanged, Behaviour, "now has to match %s", f.new.Pattern)
	}
	if was, is := f.old.AutoName, f.new.AutoName; was != nil && is != nil && is.MaxLength > 0 &&
		(was.MaxLength == 0 || is.MaxLength < was.MaxLength) {
		f.about("length").report(ConstraintChanged, Behaviour, "is now at most %d characters long", is.MaxLength)
	}
}

// readBackChanged finds a field whose drift starts or stops showing.
func readBackChanged(f *fieldPair) {
	switch {
	case !f.was.input || !f.is.input:
	case f.old.InputOnly && !f.new.InputOnly:
		f.report(ReadBackChanged, Behaviour, "is now read back from the API, so a refresh can change it")
	case f.new.InputOnly && !f.old.InputOnly:
		f.report(ReadBackChanged, Behaviour, "is no longer read back from the API")
	}
}

func fieldDocs(f *fieldPair) {
	f.deprecation(f.old.Deprecated, f.new.Deprecated)
	f.prose(f.old.Doc, f.new.Doc)
}
