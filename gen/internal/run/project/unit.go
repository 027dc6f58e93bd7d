package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// Unit is one document with all else that its module depends on. Units are independent of each other.
type Unit struct {
	project             *Project
	entry               entry
	overrides           *override.Set
	pkg                 string
	doc, stable, borrow *source.Document // the last two may be nil
	parsed              *api.API         // doc, if it had to be read early for the package's name
	// covering are the versions of the API that go before doc, if that is a further one of google-cloud.
	covering []source.Document
}

// Name is how messages speak of the unit.
func (u *Unit) Name() string {
	if u.entry.spec.API == "" {
		return web.Redact(u.entry.Source.Source)
	}
	return u.doc.Name()
}

// Attribute puts the unit's name before each of its warnings that does not start with it.
func (u *Unit) Attribute(warnings []string) []string {
	named := make([]string, len(warnings))
	for i, warning := range warnings {
		named[i] = warning
		if !strings.HasPrefix(warning, u.Name()) {
			named[i] = u.Name() + ": " + warning
		}
	}
	return named
}

func (u *Unit) documents() []*source.Document {
	all := []*source.Document{u.doc, u.stable, u.borrow}
	return slices.DeleteFunc(all, func(d *source.Document) bool { return d == nil })
}

// Release lets go of the documents' bytes, after which the unit cannot be read again.
func (u *Unit) Release() {
	for _, doc := range u.documents() {
		doc.Data = nil
	}
	u.covering = nil
}

// Inputs describes what Infer depends on. If whole is false it depends on more, and cannot be skipped.
func (u *Unit) Inputs() (description string, whole bool) {
	// fmt prints a map in the order of its keys.
	description = fmt.Sprintln(u.pkg, u.entry.Module, u.stable != nil, u.borrow != nil,
		u.overrides.Fingerprint(u.doc.API, u.doc.Version), u.released(u.doc.API, u.doc.Version), u.isFromCloud())
	for _, doc := range u.covering {
		description += doc.SHA256
	}
	whole = true
	for _, doc := range u.documents() {
		description += doc.SHA256
		whole = whole && doc.SelfContained()
	}
	return description, whole
}

func (u *Unit) released(api, version string) map[string]string {
	// An API's one released module answers for any version, and that was the main one.
	if u.project.Released == nil || u.doc.Further && u.project.Released(api, "") != nil {
		return nil
	}
	return u.project.Released(api, version)
}

// Read parses the unit's documents, and returns the input for inference.
func (u *Unit) Read() (infer.Input, error) {
	var faults []error
	read := func(doc *source.Document) *api.API {
		if doc == nil {
			return nil
		}
		if doc == u.doc && u.parsed != nil {
			return u.parsed
		}
		a, err := doc.Read()
		faults = append(faults, err)
		return a
	}
	in := infer.Input{
		Package: u.pkg, Module: u.entry.Module, Overrides: u.overrides, Covered: u.covered(),
		API: read(u.doc), Stable: read(u.stable), Borrow: read(u.borrow),
	}
	if err := errors.Join(faults...); err != nil {
		return in, err
	}
	in.Released = u.released(in.API.Name, in.API.Version)
	return in, nil
}

// Infer reads the documents and makes the module. A part of google-cloud that has nothing in it makes none.
func (u *Unit) Infer() (*infer.Result, error) {
	in, err := u.Read()
	if err != nil {
		return nil, err
	}
	result, err := infer.Run(in)
	if _, placed := errors.AsType[yamlfile.Problems](err); err != nil && !placed {
		err = fmt.Errorf("%s: %w", u.Name(), err)
	}
	if err != nil {
		return nil, err
	}
	if u.project.TrySuggestions {
		infer.TrySuggestions(in, result.Modules[0])
	}
	if reason := u.overrides.Retired(in.API.Name, in.API.Version); reason != "" {
		result.Warnings = append(result.Warnings, "this API is retired. "+reason)
	}
	if m := result.Modules[0]; u.isFromCloud() && len(m.Resources)+len(m.Functions) == 0 {
		result.Modules, result.Warnings = nil, nil
	}
	return result, nil
}
