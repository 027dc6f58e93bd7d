package reference

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Inferred returns the references that a field's name and description show. path is where the field lies in a
// resource whose id has the format holder.
//
// The rules convert a value only to a form that the description gives, and leave alone each form that it
// so much as hints at. So a value that works is either sent as it is, or in another form that works.
func (c *Catalog) Inferred(f *facts.Field, path string, holder model.Template) []model.Reference {
	if !c.doc.Conventions.NameSynonyms {
		return nil
	}
	matches, known := c.described[f]
	if !known {
		matches = c.describedBy(f)
		c.described[f] = matches
	}
	isAnother := func(m match) bool { return m.given.IsAnother(path + " " + opening(f.Text.Doc)) }
	return references(slices.DeleteFunc(slices.Clone(matches), isAnother), holder)
}

func (c *Catalog) describedBy(f *facts.Field) []match {
	if f.Name == "name" || f.Name == "resourceName" {
		return nil // most often that of the thing which has the field
	}
	if paths := pathsIn(f.Text.Doc); paths != nil {
		return c.byFormat(f, paths)
	}
	return c.byWords(f)
}

// shownPath is a resource's path in a description, with the form that it is shown in.
type shownPath struct {
	segments []string
	form     model.Template
}

var pathInProse = regexp.MustCompile(`(https://[\w.]+/\w+/\w+/|//[\w.]+/|[\w.]+\.googleapis\.com/)?` +
	`\b((?:projects|organizations|folders)(?:/[-\w{}<>\[\]*$]+)+)`)

func pathsIn(doc string) (paths []shownPath) {
	if !strings.Contains(doc, "s/") {
		return nil
	}
	// The pattern is slow, and only a few words are long enough to hold a path.
	words := slices.DeleteFunc(strings.Fields(doc), func(word string) bool { return strings.Count(word, "/") < 3 })
	for _, found := range pathInProse.FindAllStringSubmatch(strings.Join(words, " "), -1) {
		path := shownPath{strings.Split(found[2], "/"), model.Template(found[1]) + model.ByID}
		if strings.HasPrefix(found[1], "https:") {
			path.form = model.BySelfLink
		}
		if len(path.segments) > 3 {
			paths = append(paths, path)
		}
	}
	return paths
}

var (
	// allowsName matches the ways in which descriptions let a name stand for the path.
	allowsName = regexp.MustCompile(`(?i)short[- ]?(?:name|form)|(?:name|\bid)s? (?:or|only|alone)\b|` +
		`\bor (?:\w+ ){0,4}(?:name|id)\b|(?:just|only|simply) (?:\w+ ){0,3}(?:name|id)\b|\beither\b|` +
		`\be-?mail|\binferred|shared VPC|in the same project|["'` + "`" + `](?:default|latest)["'` + "`" +
		`]|\n- [^/\n]*(?:\n|$)`)
	needsNumber = regexp.MustCompile(`(?i)project[-_ ]?num`)
	mentionsURL = regexp.MustCompile(`\bUR[LI]s?\b|(?i:self[-_ ]?link)`)
	wholeURL    = regexp.MustCompile(`(?i)fully[- ]qualified (?:\w+ )?UR[LI]`)
	notURL      = regexp.MustCompile(`\bnot (?:\w+ )?URL`)
	mentionName = regexp.MustCompile(`(?i)\bnames?\b`)
)

// byFormat finds the targets whose paths a description shows.
func (c *Catalog) byFormat(f *facts.Field, paths []shownPath) (matches []match) {
	doc := f.Text.Doc
	if last := f.Words[len(f.Words)-1]; last == "id" || last == "ids" {
		return nil // the path only shows where the id goes
	}
	isPlaced := f.Secret == ""
	for _, path := range paths {
		t := c.shownBy(path.segments)
		if t == nil || !c.isAbout(f, t) {
			isPlaced = false // a name alone may be that of the other thing
			continue
		}
		at := slices.IndexFunc(matches, func(m match) bool { return m.target == t })
		if at < 0 {
			at, matches = len(matches), append(matches, match{target: t})
		}
		matches[at].take(path.form)
		isPlaced = isPlaced && slices.Contains(path.segments, "global") == strings.Contains(string(t.ID), "/global/")
	}
	for i := range matches {
		m := &matches[i]
		m.isPlaced = isPlaced && !needsNumber.MatchString(doc)
		if m.isOwn && m.LinkPrefix != "" {
			m.takes = m.usualForms()
		}
		if m.LinkPrefix != "" && mentionsURL.MatchString(doc) {
			m.take(model.BySelfLink)
		}
		if allowsName.MatchString(doc) {
			m.take(model.ByName)
		}
	}
	return matches
}

func (m *match) take(form model.Template) {
	if !slices.Contains(m.takes, form) {
		m.takes = append(m.takes, form)
	}
}

// shownBy returns the target whose id has a path's collections, the module's own first, or nil.
func (c *Catalog) shownBy(path []string) *target {
	sameCollection := func(format, shown string) bool { return isParam(format) || format == shown }
	for _, t := range c.targets {
		hasLength := strings.Count(string(t.ID), "/") == len(path)-1
		if hasLength && slices.EqualFunc(strings.Split(string(t.ID), "/"), path, sameCollection) {
			return t
		}
	}
	return nil
}

// isAbout reports whether a field's name or the opening of its description speaks of the target.
func (c *Catalog) isAbout(f *facts.Field, t *target) bool {
	noun := t.noun[len(t.noun)-1]
	noun = noun[:min(len(noun), len("subnet"))] // descriptions cut long words short
	return strings.Contains(strings.ToLower(f.Name+" "+opening(f.Text.Doc)), noun)
}

// formWords end the name of a field, and say only in what form it names something.
var formWords = []string{"url", "uri", "link", "name", "email"}

// byWords finds the targets that a field is named for, if its description says which form it takes.
func (c *Catalog) byWords(f *facts.Field) (matches []match) {
	words := c.doc.Speller.Singular(f.Words)
	if len(words) > 1 && slices.Contains(formWords, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	var named []*target
	for _, t := range c.targets {
		if endsIn(words, t.noun) {
			named = append(named, t)
		}
	}
	for _, t := range named {
		// A backend bucket is no bucket, and a module's own buckets are likelier than another's.
		isLikelier := func(other *target) bool {
			return len(other.noun) > len(t.noun) || len(other.noun) == len(t.noun) && other.isOwn && !t.isOwn
		}
		if takes := formsInWords(f, t); takes != nil && !slices.ContainsFunc(named, isLikelier) {
			matches = append(matches, match{t, takes, true})
		}
	}
	return matches
}

func endsIn(words, ending naming.Words) bool {
	return len(words) >= len(ending) && slices.Equal(words[len(words)-len(ending):], ending)
}

// formsInWords returns nil if the description does not say.
func formsInWords(f *facts.Field, t *target) []model.Template {
	doc := f.Text.Doc
	if forms := t.given.FormsIn(f.Name + " " + doc); forms != nil {
		return forms
	}
	forms := []model.Template{model.ByID, model.BySelfLink}
	switch {
	case t.LinkPrefix == "" || t.Unique || !mentionsURL.MatchString(opening(doc)) || notURL.MatchString(doc):
		return nil
	case wholeURL.MatchString(doc) && !t.isOwn:
		forms = []model.Template{model.BySelfLink}
	}
	if mentionName.MatchString(doc) {
		forms = append(forms, model.ByName)
	}
	return forms
}

// opening is the first sentence of a description.
func opening(doc string) string {
	first, _, _ := strings.Cut(doc, ". ")
	first, _, _ = strings.Cut(first, "\n")
	return first
}
