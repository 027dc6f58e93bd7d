package override

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

func (p *Patch) compile() error {
	parsed, err := syntax.Parse(p.Regexp, syntax.Perl)
	if err != nil {
		return err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return err
	}
	p.withinWords = !slices.ContainsFunc(program.Inst, func(step syntax.Inst) bool { return step.MatchRune(' ') })
	p.compiled, err = regexp.Compile(p.Regexp)
	return err
}

// maxPatched bounds a description, which each patch could otherwise multiply. Google's longest has 13 kB.
const maxPatched = 1 << 20

func (r *Rules) patch(doc string, patches []Patch) string {
	for i := range patches {
		patch := &patches[i]
		if patch.withinWords && !r.matchesAWord(patch, doc) {
			continue
		}
		switch growth, matches := patch.growth(doc); {
		case !matches:
		case len(doc)+growth > maxPatched:
			r.Failf(patch.Pos, "this patch could make a description longer than the limit of %d MiB", maxPatched>>20)
		default:
			doc = prose.Printable(patch.apply(doc))
			r.Applied(patch.Pos)
		}
	}
	return doc
}

// matchesAWord spares most descriptions a patch's regular expression: an API has much prose, but few words.
func (r *Rules) matchesAWord(patch *Patch, doc string) bool {
	if r.triedWords[patch] == nil {
		r.triedWords[patch] = map[string]bool{}
	}
	tried := r.triedWords[patch]
	for word := range strings.SplitSeq(doc, " ") {
		matches, known := tried[word]
		if !known {
			matches = patch.compiled.MatchString(word)
			tried[word] = matches
		}
		if matches {
			return true
		}
	}
	return false
}

// growth returns the most bytes that the patch can add to a description.
func (p *Patch) growth(doc string) (bytes int, matches bool) {
	count, groups := 0, 0
	if p.compiled != nil {
		count, groups = len(p.compiled.FindAllStringIndex(doc, -1)), strings.Count(p.Replace, "$")
	} else {
		count = strings.Count(doc, p.Find)
	}
	return count*len(p.Replace) + groups*len(doc), count > 0
}

func (p *Patch) apply(doc string) string {
	if p.compiled != nil {
		return p.compiled.ReplaceAllString(doc, p.Replace)
	}
	return strings.ReplaceAll(doc, p.Find, p.Replace)
}
