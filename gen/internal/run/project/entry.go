package project

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/read/web"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// entry is one of the config's sources, parsed.
type entry struct {
	config.Source
	spec source.Spec
	// stable and borrow may be nil. One that has no API, File or URL takes those of the entry's document.
	stable, borrow *source.Spec
}

var (
	moduleForm  = regexp.MustCompile(`^[a-z][a-z0-9]{0,63}$`)
	versionForm = regexp.MustCompile(`^(?i:(\w+_)?v\d+(\.\d+)?\w*|alpha|beta|preview)$`)
	releaseForm = regexp.MustCompile(`^@?(?i:v?\d+[.\d]*)$`)
)

func (p *Project) parseEntries() (faults []error) {
	for _, s := range p.Config.Sources {
		e, err := p.parseEntry(s)
		if err != nil {
			faults = append(faults, config.At(s.Pos, "%w", err))
			continue
		}
		if slices.ContainsFunc(p.entries, func(o entry) bool { return o.spec == e.spec && o.Module == e.Module }) {
			faults = append(faults, config.At(s.Pos, "%s is listed twice", web.Redact(s.Source)))
		}
		p.entries = append(p.entries, e)
	}
	if p.Configured() {
		faults = append(faults, p.checkLogins()...)
	}
	return faults
}

// checkLogins refuses URLs that would share a pin, since the lock holds no login.
func (p *Project) checkLogins() (faults []error) {
	var earlier []source.Spec
	for _, e := range p.entries {
		for _, spec := range []*source.Spec{&e.spec, e.stable, e.borrow} {
			if spec == nil || spec.URL == "" {
				continue
			}
			if slices.ContainsFunc(earlier, spec.DiffersOnlyInLogin) {
				faults = append(faults, config.At(e.Pos,
					"%s is also listed with another login, and the lock holds none: "+
						"tell the two apart with a fragment, such as #second, at the end of this URL", spec))
			}
			earlier = append(earlier, *spec)
		}
	}
	return faults
}

func (p *Project) parseEntry(s config.Source) (e entry, err error) {
	e.Source = s
	e.spec, err = p.parseSpec(s.Source)
	if err != nil {
		return e, err
	}
	switch {
	case e.spec.API == source.Cloud && s.Module+s.Stable+s.Borrow != "":
		return e, errors.New("module, stable and borrow are about one API: list it beside " + source.Cloud)
	case s.Module != "" && !moduleForm.MatchString(s.Module):
		return e, errors.New("a module's name is at most 64 lower-case letters and digits, with a letter first")
	}
	var stableErr, borrowErr error
	if versionForm.MatchString(s.Stable) {
		e.stable = &source.Spec{Version: strings.ToLower(s.Stable), Release: e.spec.Release}
	} else if s.Stable != "" {
		e.stable = new(source.Spec)
		*e.stable, stableErr = p.parseSpec(s.Stable)
	}
	if s.Borrow != "" {
		e.borrow = new(source.Spec)
		if releaseForm.MatchString(s.Borrow) {
			e.borrow.Release, borrowErr = source.ParseRelease(strings.TrimPrefix(s.Borrow, "@"))
		} else {
			*e.borrow, borrowErr = p.parseSpec(s.Borrow)
		}
	}
	return e, cmp.Or(stableErr, borrowErr)
}

func (p *Project) parseSpec(text string) (source.Spec, error) {
	spec, err := source.Parse(text)
	if spec.File != "" {
		spec.File = p.Path(spec.File)
	}
	return spec, err
}

// beside completes the spec of a stable version or an earlier release, given the entry's document.
func beside(spec source.Spec, doc *source.Document) (source.Spec, error) {
	if spec.API == source.Cloud {
		return spec, errors.New("stable and borrow each name one document, not " + source.Cloud)
	}
	if spec.API+spec.File+spec.URL != "" {
		return spec, nil
	}
	if doc.API == "" {
		return spec, fmt.Errorf("%s is not a Discovery document, so its stable and borrow need a path or a URL",
			doc.Path)
	}
	spec.API, spec.Version = strings.ToLower(doc.API), cmp.Or(spec.Version, doc.Version)
	return spec, nil
}
