package ident

import (
	"net/url"
	"path"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file tells a name, which may have slashes of its own, from a path that ends in one.

// Name returns a parameter's value from a text that is the resource's whole path or URL. Any other text is the value.
func Name(format model.Template, param, text string) string {
	format, _ = format.CutQuery()
	hasWords := strings.Trim(format.Fill(func(model.Piece) string { return "" }), "/") != ""
	if name := parsePath(format, nil, text)[param]; name != nil && hasWords {
		return value.Text(name)
	}
	return text
}

// InCollection is Name for a text that the server makes, which may reach the parameter's collection by another way
// than the format does, or be any URL.
func InCollection(format model.Template, param, text string) string {
	if name := Name(format, param, text); name != text {
		return name
	}
	link, err := url.Parse(text)
	isLink := err == nil && link.Host != ""
	if isLink {
		text = link.Path
	}
	before, _, _ := strings.Cut(strings.ReplaceAll(string(format), "{+", "{"), "/{"+param+"}")
	if _, name, found := strings.Cut("/"+text, "/"+path.Base(before)+"/"); found {
		return name
	}
	if isLink {
		return path.Base(text)
	}
	return text
}

// NumbersProject reports whether two paths differ only in that the first has a project's number for its id.
func NumbersProject(numbered, named string) bool {
	a, b := strings.Split(numbered, "/"), strings.Split(named, "/")
	if len(a) != len(b) || numbered == named {
		return false
	}
	for i := range a {
		isProject := i > 0 && a[i-1] == "projects"
		isRespelt := isProject && IsNumber(a[i]) && !IsNumber(b[i]) && b[i] != ""
		if a[i] != b[i] && !isRespelt {
			return false
		}
	}
	return true
}
