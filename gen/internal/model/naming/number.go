package naming

import (
	"maps"
	"slices"
	"strings"
)

// irregular holds the plurals of the trade that English rules get wrong.
var irregular = map[string]string{
	"aliases": "alias", "analyses": "analysis", "children": "child", "corpora": "corpus", "criteria": "criterion",
	"indices": "index", "matrices": "matrix", "people": "person", "statuses": "status", "vertices": "vertex",
	"caches": "cache", "cookies": "cookie", "movies": "movie", "buses": "bus", "shelves": "shelf", "leaves": "leaf",
}

// unchanging words end like a plural and are none.
var unchanging = []string{
	"alias", "analysis", "analytics", "aws", "basis", "canvas", "cors", "dns", "gcs", "https", "ios", "k8s", "kms",
	"kubernetes", "news", "nfs", "os", "postgres", "qos", "redis", "saas", "series", "settings", "status",
	"tls", "windows",
}

// Singular returns the words with the last in the singular.
func (s *Speller) Singular(words Words) Words {
	if len(words) == 0 {
		return words
	}
	last := words.Last()
	singular, known := s.singular[last]
	if !known {
		singular = s.singularOf(last)
		s.singular[last] = singular
	}
	return append(slices.Clone(words[:len(words)-1]), singular)
}

// singularOf uses a few plain rules. A general inflector turns metadata into metadatum and
// databases into databasis, and would change names between its own releases.
func (s *Speller) singularOf(word string) string {
	if singular, ok := s.singulars[word]; ok {
		return singular
	}
	if singular, ok := irregular[word]; ok {
		return singular
	}
	switch {
	case len(word) < 3 || !endsIn(word, "s") || endsIn(word, "ss", "ous", "sis") || slices.Contains(unchanging, word):
		return word
	case endsIn(word, "ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case endsIn(word, "sses", "shes", "ches", "xes"):
		return word[:len(word)-2]
	}
	return word[:len(word)-1]
}

// SingularOf is Singular with evidence: if the name of the items' schema ends in some form of the
// last word, that form is the singular. So the timeSeries of TimeSeries stay as they are, and one of
// the targetservers of TargetServer is two words.
func (s *Speller) SingularOf(words Words, schema string) Words {
	singular, last, evidence := s.Singular(words), words.Last(), s.Split(schema)
	if _, overridden := s.singulars[last]; overridden {
		return singular
	}
	for i := range slices.Backward(evidence) {
		tail := strings.Join(evidence[i:], "")
		if tail == singular.Last() || last == tail || last == tail+"s" || last == tail+"es" {
			return slices.Concat(words[:len(words)-1], evidence[i:])
		}
	}
	return singular
}

// Plural returns the words with the last in the plural.
func (s *Speller) Plural(words Words) Words {
	if len(words) == 0 {
		return words
	}
	return append(slices.Clone(words[:len(words)-1]), s.pluralOf(words.Last()))
}

func (s *Speller) pluralOf(word string) string {
	for _, singulars := range []map[string]string{s.singulars, irregular} {
		for _, plural := range slices.Sorted(maps.Keys(singulars)) {
			if singulars[plural] == word && plural != "indices" { // APIs say indexes
				return plural
			}
		}
	}
	switch {
	case endsIn(word, "ss", "sh", "ch", "x"):
		return word + "es"
	case endsIn(word, "s", "data"):
		return word
	case endsIn(word, "y") && !endsIn(word, "ay", "ey", "oy"):
		return word[:len(word)-1] + "ies"
	}
	return word + "s"
}

func endsIn(word string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
}
