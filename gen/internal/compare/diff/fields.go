package diff

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// fieldRules judge a field that is in both releases. Types come after names, which they follow.
var fieldRules = []func(*fieldPair){
	propertyRenamed, wireChanged, directionChanged, requiredChanged, presenceChanged, replacementChanged,
	secretChanged, defaultChanged, constraintChanged, readBackChanged, handlingChanged, fieldDocs, typeChanged,
}

// propertyAdded breaks programs only if they could already set what holds the field.
func propertyAdded(f *fieldPair) {
	switch {
	case f.is.input && f.in.was.input && f.new.RequiredOfProgram():
		f.report(RequiredInputAdded, "is a new required input")
	case f.is.input:
		f.report(PropertyAdded, "is a new input")
	default:
		f.report(PropertyAdded, "is a new output")
	}
}

func propertyRenamed(f *fieldPair) {
	if f.old.Name == f.new.Name {
		f.renamedIn("Python", f.old.Python, f.new.Python)
		f.renamedIn("Go", f.old.Go, f.new.Go)
		return
	}
	former := fieldNamed(f.in.newFields, f.old.Name)
	kept := former != nil && former.RenamedTo == f.new.Name
	severity := f.location.renamed(PropertyRenamed, f.old.Name, f.new.Name, kept, f.override(nameRule(f.old.Name)))
	f.renamed = max(f.renamed, severity)
}

func wireChanged(f *fieldPair) {
	switch {
	case f.old.Wire == f.new.Wire:
	case f.old.Wire == "":
		f.report(WireChanged, "now stands for the API's %s", f.new.Wire)
	case f.new.Wire == "":
		f.report(WireChanged, "no longer stands for the API's %s", f.old.Wire)
	default:
		f.report(WireChanged, "now stands for the API's %s, not %s", f.new.Wire, f.old.Wire)
	}
}

// directionChanged reports only the outermost field that turns, as do the rules for replacement and secrets.
func directionChanged(f *fieldPair) {
	switch {
	case f.in.was.input != f.in.is.input:
	case f.was.input && !f.is.input:
		f.report(NowOutputOnly, "can no longer be set: it is output-only")
	case !f.was.input && f.is.input && f.new.RequiredOfProgram():
		f.report(InputNowRequired, "was output-only and is now a required input")
	case !f.was.input && f.is.input:
		f.report(NowSettable, "can now be set")
	}
}

func requiredChanged(f *fieldPair) {
	switch {
	case !f.was.input || !f.is.input:
	case f.new.RequiredOfProgram() && !f.old.RequiredOfProgram():
		f.report(InputNowRequired, "is now required")
	case f.old.RequiredOfProgram() && !f.new.RequiredOfProgram():
		f.report(InputNowOptional, "is now optional")
	// Something else supplies the value, so programs stay as they are. But the provider checks a
	// required field, and sends it with every update.
	case f.new.Required && !f.old.Required:
		f.about("required").report(HandlingChanged, "is now required by the API, though a program need not set it")
	case f.old.Required && !f.new.Required:
		f.about("required").report(HandlingChanged, "is no longer required by the API")
	}
}

// presenceChanged judges an output's type. One nested type serves both directions, so a nested
// input that becomes optional makes the output optional too.
func presenceChanged(f *fieldPair) {
	present := func(field *model.Field) bool {
		if f.object != nil {
			return field.RequiredInSDK()
		}
		return field.Always
	}
	retyped := f.old.Type.Kind != f.new.Type.Kind && (!isText(&f.old.Type) || !isText(&f.new.Type))
	switch {
	case !f.was.output || !f.is.output || f.was.input && !f.is.input:
	case retyped: // That is the change to report.
	case present(f.old) && !present(f.new) && f.was.input:
		f.report(OutputNowOptional, "is now optional, so code that reads it has to allow for none")
	case present(f.old) && !present(f.new):
		f.report(OutputNowOptional, "may now be absent")
	case !present(f.old) && present(f.new):
		f.report(OutputNowPresent, "is now always present")
	}
}

// replacementChanged compares what a new value does: it updates the resource, replaces it or fails the preview.
func replacementChanged(f *fieldPair) {
	was, is := f.was, f.is
	switch {
	case !was.input || !is.input:
	case is.immutable && !was.immutable:
		if !f.in.is.immutable || was.createOnly && !f.in.was.createOnly {
			f.report(NowReplaces, "now replaces the resource when it changes")
		}
	case is.createOnly && !was.createOnly:
		if !f.in.is.createOnly {
			f.report(NowCreateOnly, "can be set only when the resource is created: a change now fails the preview")
		}
	case was.immutable && !is.immutable && !f.in.was.immutable:
		f.report(NoLongerReplaces, "can now be changed in place")
	case was.createOnly && !is.createOnly && !f.in.was.createOnly:
		f.report(NoLongerCreateOnly, "can now be changed in place")
	}
}

func secretChanged(f *fieldPair) {
	switch {
	case f.was.secret && !f.is.secret && !f.in.was.secret:
		f.report(SecretLost, "is no longer secret: its value will show in state and logs")
	case f.is.secret && !f.was.secret && !f.in.is.secret:
		f.report(SecretGained, "is now secret")
	}
}

// defaultChanged is breaking where the new value would replace a live resource. A first default
// for an input that had to be set changes no program.
func defaultChanged(f *fieldPair) {
	before, after := fallback(f.old), fallback(f.new)
	if !f.was.input || !f.is.input || before == after || f.old.RequiredOfProgram() || f.new.RequiredOfProgram() {
		return
	}
	// Our provider applies a default only when it creates a resource, but a setting every time. The
	// SDKs of a Pulumi schema apply its defaults every time.
	reachesExisting := f.old.Setting != f.new.Setting || f.comparison.new.API == ""
	if f.is.immutable && reachesExisting {
		f.exceptIf(true).report(DefaultChanged,
			"defaults to %s, not %s, and a change replaces the resource", after, before)
		return
	}
	f.report(DefaultChanged, "defaults to %s, not %s", after, before)
}

// fallback describes the value of an input that a program leaves out.
func fallback(f *model.Field) string {
	var sources []string
	if f.Setting != "" {
		sources = append(sources, "the provider's "+f.Setting)
	}
	if f.Default != nil {
		sources = append(sources, projection.JSON(f.Default))
	}
	if f.AutoName != nil {
		sources = append(sources, "a generated name")
	}
	return cmp.Or(strings.Join(sources, " or else "), "the server's choice")
}

// constraintChanged cannot tell whether one pattern is narrower than another, so it reports any new
// one. A constraint that is lifted matters only to the names that the provider generates.
func constraintChanged(f *fieldPair) {
	if !f.was.input || !f.is.input {
		return
	}
	generated := f.old.AutoName != nil && f.new.AutoName != nil
	switch {
	case projection.WithoutSpace(f.new.Pattern) == projection.WithoutSpace(f.old.Pattern):
	case f.new.Pattern != "":
		f.report(ConstraintChanged, "now has to match %s", f.new.Pattern)
	case generated:
		f.report(ConstraintChanged, "is now generated without regard to %s", f.old.Pattern)
	}
	switch {
	case !generated || f.old.AutoName.MaxLength == f.new.AutoName.MaxLength:
	case f.new.AutoName.MaxLength == 0:
		f.about("length").report(ConstraintChanged, "is now generated without the API's limit on its length")
	default:
		f.about("length").report(ConstraintChanged, "is now at most %d characters long", f.new.AutoName.MaxLength)
	}
}

// readBackChanged finds a field whose drift starts or stops showing.
func readBackChanged(f *fieldPair) {
	bothInputs, bothOutputs := f.was.input && f.is.input, f.old.Output && f.new.Output
	switch {
	case !bothInputs && !bothOutputs:
	case f.old.InputOnly && !f.new.InputOnly:
		f.report(ReadBackChanged, "is now read back from the API, so a refresh can change it")
	case f.new.InputOnly && !f.old.InputOnly:
		f.report(ReadBackChanged, "is no longer read back from the API")
	}
}

// handlingChanged compares all that the other rules do not. A field that turns into an input or an
// output is treated otherwise in many ways, and that one change stands for them.
func handlingChanged(f *fieldPair) {
	if f.old != f.new && f.was.input == f.is.input { // The releases may share a field that is the same in both.
		f.reportRemainder(HandlingChanged, f.in.aligner.field(f.old, oldSide), f.in.aligner.field(f.new, newSide))
	}
}

func fieldDocs(f *fieldPair) {
	f.deprecation(f.old.Deprecated, f.new.Deprecated)
	f.prose(f.old.Doc, f.new.Doc)
}
