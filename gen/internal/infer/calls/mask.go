package calls

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// findMask returns the parameter that takes an update's mask, or nil, and the argument that fills it.
func findMask(slots []message.Slot) (*api.Field, model.Arg) {
	for _, slot := range slots {
		name, _, isPartOfMask := strings.Cut(model.BareName(strings.Replace(slot.Name, ".", " ", 1)), " ")
		isForUpdate := strings.HasPrefix(name, "update") && strings.HasSuffix(name, "mask")
		paths := cmp.Or(slot.Schema.Field("paths"), slot.Schema.Field("fieldPaths"))
		switch {
		case message.IsMask(slot.Field), isForUpdate && !isPartOfMask && slot.Schema.Kind == api.String:
			return slot.Field, slot.Arg(model.ArgMask, "")
		case isForUpdate && slot.Schema.Kind == api.List:
			return slot.Field, slot.Arg(model.ArgMaskPaths, "")
		case isForUpdate && paths != nil && !slot.InQuery:
			return slot.Field, model.Arg{Kind: model.ArgMaskPaths, Body: slot.Name + "." + paths.Name}
		}
	}
	return nil, model.Arg{}
}

var (
	dottedPath = regexp.MustCompile(`[A-Za-z]\w*(?:\.[a-z]\w*)*`)
	// oneChangeWords say that a request changes one thing.
	oneChangeWords = regexp.MustCompile(`(?i)only\s+one\s+(?:update\s+type|field|path)\s[^.]*(?:request|at\s+a\s+time)`)
)

// shapeMask says how the changes are to be named, by the conventions and by what the description lists.
func shapeMask(w writer, update *model.Update, mask *api.Field) {
	doc := mask.Doc + " " + w.subject.Update.Doc
	update.MaskDepth, update.OneAtATime = w.doc.Conventions.MaskDepth, oneChangeWords.MatchString(doc)
	if update.MaskDepth > 0 {
		update.MaskPaths = listedPaths(w, doc)
	}
	if mask.Schema.Kind != api.List {
		return
	}
	if only := onlyInput(w); only != nil && only.Schema.Kind == api.Map {
		update.MaskKeysOf = only.Name // a document, whose own fields are the keys of that map
	}
}

// listedPaths returns the paths into objects that a description names, short of those within another that it lists.
func listedPaths(w writer, doc string) []string {
	var paths []string
	for _, at := range dottedPath.FindAllStringIndex(doc, -1) {
		before, word := doc[:at[0]], doc[at[0]:at[1]]
		// Prose has a single word by chance, unless that is set as code or as an item of a list.
		isListed := strings.Contains(word, ".") || strings.HasSuffix(before, "`") || strings.HasSuffix(before, "* ") ||
			strings.HasSuffix(before, ", ") && strings.HasPrefix(doc[at[1]:], ",")
		if !isListed {
			continue
		}
		if path := wirePath(w, word); path != "" {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		isOuter := func(outer string) bool { return strings.HasPrefix(path, outer+".") }
		return !strings.Contains(path, ".") || slices.ContainsFunc(paths, isOuter)
	})
}

// wirePath spells a path as the resource does, up to the first list or map. It is empty if it leads to no field.
func wirePath(w writer, written string) string {
	var steps []string
	object := w.item
	for step := range strings.SplitSeq(written, ".") {
		bare := strings.ReplaceAll(step, "_", "")
		at := slices.IndexFunc(object.Fields, func(f *api.Field) bool {
			return f.Name == step || strings.EqualFold(f.Name, bare)
		})
		if at < 0 {
			return ""
		}
		steps, object = append(steps, object.Fields[at].Name), object.Fields[at].Schema
		if object.Kind != api.Object {
			break
		}
	}
	return strings.Join(steps, ".")
}

// onlyInput returns the resource's one input beside its name, or nil.
func onlyInput(w writer) *api.Field {
	inputs := slices.DeleteFunc(slices.Clone(w.item.Fields), func(f *api.Field) bool {
		return f.Name == "name" || w.body.Fields.IsStatedOutput(f) ||
			slices.Contains(w.doc.Conventions.OutputFields, f.Name)
	})
	if len(inputs) != 1 {
		return nil
	}
	return inputs[0]
}

// applyGivenShape lays over the general update what overrides say of its mask and its requests.
func applyGivenShape(w writer, update *model.Update) {
	if depth := w.subject.Given.MaskDepth; depth > 0 {
		update.MaskDepth, update.MaskPaths = depth, nil
	}
	for _, given := range w.subject.Overrides {
		r := &given.Value
		if (r.MaskPaths != nil || r.MaskPrefix.Text != "") && update.Style != model.Masked {
			w.doc.Overrides.Failf(given.Pos, "%s takes no mask", w.subject.Update.ShortID())
			continue
		}
		update.MaskPaths = append(update.MaskPaths, givenPaths(w, r.MaskPaths)...)
		update.MaskPrefix = cmp.Or(r.MaskPrefix.Text, update.MaskPrefix)
		if r.OneAtATime != nil {
			update.OneAtATime = *r.OneAtATime
		}
		for _, group := range r.Together {
			update.Together = append(update.Together, model.PathGroup{Paths: givenPaths(w, group)})
		}
	}
	slices.Sort(update.MaskPaths)
	update.MaskPaths = slices.Compact(update.MaskPaths)
}

// givenPaths returns those of an override's paths that lead to a field, and reports the others.
func givenPaths(w writer, given []override.Word) (paths []string) {
	for _, path := range given {
		if w.doc.CheckField(w.item, path.Text, path.Pos) {
			paths = append(paths, path.Text)
		}
	}
	return paths
}

// oneUsePaths lists the values that an update must not send back as it has read them.
func oneUsePaths(w writer) (paths []string) {
	for _, outer := range w.body.Stored.Fields {
		for _, f := range outer.Schema.Fields {
			if rule.IsOneUseName(f) {
				paths = append(paths, outer.Name+"."+f.Name)
			}
		}
	}
	for _, given := range w.subject.Overrides {
		paths = append(paths, givenPaths(w, given.Value.OneUse)...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
