package override

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// validator finds the faults that show without an API to compare with. It blanks a faulty value,
// so that inference can go on and find the others.
type validator struct{ problems yamlfile.Problems }

func (v *validator) failf(pos yamlfile.Pos, format string, args ...any) {
	v.problems = append(v.problems, Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// nameStyle is how the names of one kind of thing are written.
type nameStyle struct {
	pattern *regexp.Regexp
	example string
}

var (
	lowerCase  = nameStyle{regexp.MustCompile(`^[a-z][a-z0-9]{0,99}$`), "memorystore"}
	camelCase  = nameStyle{regexp.MustCompile(`^[a-z][a-zA-Z0-9]{0,99}$`), "diskSize"}
	pascalCase = nameStyle{regexp.MustCompile(`^[A-Z][a-zA-Z0-9]{0,99}$`), "ResizeRequest"}
	anyCase    = nameStyle{regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9]{0,99}$`), "SaaS"}
)

func validate(file *File) yamlfile.Problems {
	var v validator
	v.named(&file.Module.Named, lowerCase)
	v.refuse(&file.Module.Named, "module", naming.IsReservedModule)
	if file.DefaultVersion != "" && strings.Contains(file.API.Text, ":") {
		v.failf(file.API.Pos, "a file that sets defaultVersion has to be about every version of its API")
	}
	v.names(&file.Acronyms, anyCase)
	file.Plurals = slices.DeleteFunc(file.Plurals, func(plural yamlfile.Entry[string]) bool {
		return !v.name(&Word{Pos: plural.Pos, Text: plural.Key}, anyCase) ||
			!v.name(&Word{Pos: plural.Pos, Text: plural.Value}, anyCase) || plural.Value == ""
	})
	v.conventions(file)
	v.protocol(file)
	v.hosts(file)
	v.referable(&file.Referable)
	v.link(&file.Docs.Link)
	v.patches(&file.Docs.Patch)
	for i := range file.Resources {
		r := &file.Resources[i].Value
		v.resource(file.Resources[i].Pos, r)
		r.Link = v.soundLink(r.Link)
	}
	for i := range file.Functions {
		v.named(&file.Functions[i].Value.Named, camelCase)
		v.refuse(&file.Functions[i].Value.Named, "function", naming.IsReservedModule)
		v.fields(file.Functions[i].Value.Fields)
	}
	return v.problems
}

func (v *validator) conventions(file *File) {
	if file.Conventions == nil {
		return
	}
	if problems := file.Conventions.Check(); problems != nil {
		v.problems, file.Conventions = append(v.problems, problems...), nil
	}
}

func (v *validator) protocol(file *File) {
	if p := file.Paging; p != nil && !p.isComplete() {
		v.failf(p.Pos, "paging needs query, and either next or a count of pages, items, id or none")
		file.Paging = nil
	}
	switch w := file.Wait; {
	case w == nil:
	case w.Poll.Text == "" || w.Done == nil || len(w.Done.Is) == 0:
		v.failf(w.Pos, "wait needs poll, and done with its field and values")
		file.Wait = nil
	case w.Failed != nil && w.Failed.Field != w.Done.Field:
		v.failf(w.Failed.Pos, "failed has to test the same field as done, %s", w.Done.Field)
		file.Wait = nil
	}
}

func (v *validator) named(named *Named, style nameStyle) {
	v.name(&named.Name, style)
	v.names(&named.Formerly, style)
	v.docs(named.Docs)
}

// refuse blanks the name and the former names that are reserved.
func (v *validator) refuse(named *Named, what string, isReserved func(name string) bool) {
	refused := func(name Word) bool {
		reserved := isReserved(name.Text)
		if reserved {
			v.failf(name.Pos, "no %s can be called %q: an SDK or a language needs that name", what, name.Text)
		}
		return reserved
	}
	named.Formerly = slices.DeleteFunc(named.Formerly, refused)
	if refused(named.Name) {
		named.Name.Text = ""
	}
}

func (v *validator) names(names *[]Word, style nameStyle) {
	*names = slices.DeleteFunc(*names, func(name Word) bool { return !v.name(&name, style) || name.Text == "" })
}

func (v *validator) name(name *Word, style nameStyle) (valid bool) {
	if name.Text == "" || style.pattern.MatchString(name.Text) {
		return true
	}
	v.failf(name.Pos, "%q is not a valid name here: write up to 100 letters and digits, in the style of %s",
		name.Text, style.example)
	name.Text = ""
	return false
}

func (v *validator) oneOf(word *Word, allowed ...string) {
	word.Text = strings.ToLower(word.Text)
	if word.Text != "" && !slices.Contains(allowed, word.Text) {
		v.failf(word.Pos, "%q is none of %s%s", word.Text, strings.Join(allowed, ", "),
			suggest.Nearest(word.Text, allowed))
		word.Text = ""
	}
}

func (v *validator) docs(docs *Docs) {
	if docs == nil {
		return
	}
	v.link(&docs.Link)
	v.patches(&docs.Patch)
	for _, guide := range docs.Guides {
		if guide.Title == "" || guide.URL == "" {
			v.failf(guide.Pos, "a guide needs a title and a url")
		}
		v.link(&Word{Pos: guide.Pos, Text: guide.URL})
	}
}

func (v *validator) link(link *Word) {
	filled := strings.NewReplacer("{api}", "x", "{version}", "x", "{collection}", "x").Replace(link.Text)
	if link.Text != "" && !prose.IsWebLink(filled) {
		v.failf(link.Pos, "%q is not an http or https URL, or has characters that need percent-encoding", link.Text)
		link.Text = ""
	}
}

func (v *validator) patches(patches *[]Patch) {
	var sound []Patch
	for _, patch := range *patches {
		var err error
		if (patch.Find == "") == (patch.Regexp == "") {
			err = errors.New("a patch needs either find or regexp")
		} else if patch.Regexp != "" {
			err = patch.compile()
		}
		if err != nil {
			v.failf(patch.Pos, "%v", err)
			continue
		}
		sound = append(sound, patch)
	}
	*patches = sound
}
