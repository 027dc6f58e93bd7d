package openapi

import (
	"slices"
	"strings"
	"unicode"

	"github.com/iancoleman/strcase"
)

// intent is what an operation says that it does.
type intent int

const (
	unstated intent = iota
	creates         // makes something new
	adds            // makes something, or only puts one that exists in another place
	writes          // stores something, which may or may not exist
	changes
	links // ties together things that exist
	acts  // does something else to a thing that exists
	reads
	removes
)

var intents = byVerb(map[intent]string{
	creates: "create new insert upsert provision make generate",
	adds:    "add register upload import issue ensure apply allocate",
	writes:  "set put write save store define configure manage",
	changes: "update modify change edit replace rename patch amend alter adjust",
	links:   "assign attach link associate connect grant share bind join allow let",
	acts: "accept acknowledge activate approve archive ban cancel close confirm convert deactivate decline " +
		"demote disable enable execute lock mark merge move pause promote publish reboot recover redeliver " +
		"refresh regenerate reject " +
		"renew reopen rerun resend reset resize restart restore resume retry revert rotate run start stop suspend " +
		"switch sync toggle transfer trigger turn unarchive undelete unlock upgrade verify",
	reads:   "get list search find query fetch retrieve view show read lookup validate",
	removes: "delete remove destroy purge",
})

// byVerb indexes each verb in its plain form and in the third person.
func byVerb(verbs map[intent]string) map[string]intent {
	index := map[string]intent{}
	for meaning, list := range verbs {
		for verb := range strings.FieldsSeq(list) {
			index[verb], index[verb+"s"], index[verb+"es"] = meaning, meaning, meaning
			index[strings.TrimSuffix(verb, "y")+"ies"] = meaning
		}
	}
	return index
}

// phrases returns the words of the operation's summary, of its id and of its description's first sentence.
func (op *operation) phrases() [][]string {
	opening, _, _ := strings.Cut(op.source.Description, ".")
	return [][]string{words(op.source.Summary), words(op.source.OperationID), words(opening)}
}

func words(text string) []string {
	return strings.FieldsFunc(strcase.ToDelimited(text, ' '), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (op *operation) mentions(some ...string) bool {
	return slices.ContainsFunc(slices.Concat(op.phrases()...), func(word string) bool {
		return slices.Contains(some, word)
	})
}

// verb returns the word that says what the operation does, or nothing. Many verbs are nouns too, so
// one that starts a phrase comes first, and elsewhere only the plainest count: "Domain Create".
func (op *operation) verb() string {
	if verb := op.leadingVerb(); verb != "" {
		return verb
	}
	for _, word := range slices.Concat(op.phrases()...) {
		if meaning := intents[word]; meaning == creates && word != "new" || meaning == changes || word == "add" {
			return word
		}
	}
	return ""
}

func (op *operation) leadingVerb() string {
	phrases := slices.DeleteFunc(op.phrases(), func(phrase []string) bool { return len(phrase) == 0 })
	for i, phrase := range phrases {
		// An id may start with the HTTP method, or with a noun such as list.
		if meaning := intents[phrase[0]]; meaning != unstated && phrase[0] != "put" && (i == 0 || meaning != reads) {
			return phrase[0]
		}
	}
	return ""
}

func (op *operation) intent() intent { return intents[op.verb()] }

func (op *operation) speaksOfCreating() bool {
	return op.intent() == creates || op.mentions("create", "creates", "creating", "upsert", "upserts") ||
		strings.Contains(strings.Join(slices.Concat(op.phrases()...), " "), " or add")
}

func (op *operation) answersCreated() bool { return op.source.Responses.Map()["201"] != nil }

var opposites = map[string][]string{
	"enable": {"disable"}, "disable": {"enable"}, "activate": {"deactivate"}, "start": {"stop", "cancel"},
	"pause": {"resume"}, "suspend": {"resume"}, "connect": {"disconnect"}, "attach": {"detach"},
	"grant": {"revoke"}, "join": {"leave"},
}

// undoes reports whether a DELETE says that it reverses another operation, and so destroys nothing.
func (op *operation) undoes(other *operation) bool {
	verb := strings.TrimSuffix(other.verb(), "s")
	for _, opposite := range append([]string{"un" + verb}, opposites[verb]...) {
		if op.mentions(opposite, opposite+"s") {
			return true
		}
	}
	return other.intent() != acts && op.mentions("from")
}

// isAboutAnother reports whether the operation's object is something else than an item of its
// collection, which comes only after a preposition: "Add a user to a group", of /groups/{id}.
func (op *operation) isAboutAnother(noun string) bool {
	phrase := op.phrases()[0]
	at := slices.IndexFunc(phrase, func(word string) bool {
		return slices.Contains([]string{"to", "for", "in", "into", "on"}, word)
	})
	isNoun := func(word string) bool { return stem(word) == noun }
	return at > 1 && !slices.ContainsFunc(phrase[:at], isNoun) && isNoun(phrase[len(phrase)-1])
}

// stem is what a noun's singular and plural have in common.
func stem(noun string) string {
	return strings.TrimRight(noun, "seiy")
}
