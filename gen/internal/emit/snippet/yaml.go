package snippet

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

type yaml struct{ *program }

const twoSpaces = "  "

func (y yaml) write() {
	y.block("variables", func(u *use) bool { return u.function != nil }, func(u *use) {
		y.key(2, "fn::invoke")
		y.key(3, "function").add(" ", u.function.Token)
		y.inputs(3, "arguments", u)
	})
	y.block("resources", func(u *use) bool { return u.resource != nil }, func(u *use) {
		y.key(2, "type").add(" ", u.resource.Token)
		y.inputs(2, "properties", u)
	})
	y.block("outputs", (*use).exported, func(u *use) { y.add(" ${", u.Name, "}") })
}

// block writes one top-level key, with an entry for each use that belongs under it.
func (y yaml) block(name string, belongs func(*use) bool, entry func(*use)) {
	if !slices.ContainsFunc(y.uses, belongs) {
		return
	}
	if len(y.text) > 0 {
		y.add("\n")
	}
	y.add(name, ":")
	for _, u := range y.uses {
		if belongs(u) {
			y.key(1, scalar(u.Name))
			entry(u)
		}
	}
}

func (y yaml) key(depth int, key string) *code {
	return y.line(twoSpaces, depth).add(key, ":")
}

func (y yaml) inputs(depth int, key string, u *use) {
	if len(u.Inputs) > 0 {
		y.key(depth, key)
		y.value(model.Value{Kind: model.KindObject, Items: u.Inputs}, depth+1, false)
	}
}

// value writes what follows a colon or a dash. After a dash, a collection starts on the same line.
func (y yaml) value(v model.Value, depth int, dashed bool) {
	switch {
	case v.Kind == model.KindString:
		y.add(" ", scalar(v.Text))
	case v.Text != "":
		y.add(" ", v.Text)
	case len(v.Items) == 0 && v.Kind == model.KindList:
		y.add(" []")
	case len(v.Items) == 0:
		y.add(" {}")
	}
	for i, item := range v.Items {
		if dashed && i == 0 {
			y.add(" ")
		} else {
			y.line(twoSpaces, depth)
		}
		if v.Kind == model.KindList {
			y.add("-")
		} else {
			y.add(scalar(strings.ReplaceAll(item.Key, "${", "$${")), ":")
		}
		y.value(item, depth+1, v.Kind == model.KindList)
	}
}

// scalar leaves a string bare where no version of YAML could take it for anything else.
func scalar(text string) string {
	switch strings.ToLower(text) {
	case "", "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return Quote(text)
	}
	unusual := func(r rune) bool { return !isIdentifier("_"+string(r)) && !strings.ContainsRune(" -./:@${}", r) }
	if text[0] != '$' && !isIdentifier(text[:1]) || strings.ContainsFunc(text, unusual) ||
		strings.Contains(text+" ", ": ") || strings.HasSuffix(text, " ") {
		return Quote(text)
	}
	return text
}
