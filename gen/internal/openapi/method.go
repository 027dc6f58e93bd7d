package openapi

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/discogen/discogen/gen/internal/api"
)

// methods names the group's operations. Those with the fewest parameters come first for a name.
func (g *group) methods() []*api.Method {
	slices.SortStableFunc(g.operations, func(a, b *operation) int { return cmp.Compare(len(a.segments), len(b.segments)) })
	var methods []*api.Method
	taken := map[string]bool{}
	for _, op := range g.operations {
		for _, name := range g.names(op) {
			method := *op.Method
			method.Name = claim(taken, name, name+strcase.ToCamel(op.source.OperationID))
			methods = append(methods, &method)
		}
	}
	slices.SortFunc(methods, func(a, b *api.Method) int { return cmp.Compare(a.Name, b.Name) })
	return methods
}

var standardNames = map[string]string{
	http.MethodGet: "get", http.MethodPost: "create", http.MethodPut: "update", http.MethodPatch: "patch", http.MethodDelete: "delete",
}

// names returns what an operation is to its collection. A PUT can be both create and update.
func (g *group) names(op *operation) []string {
	name, changes := standardNames[op.Verb], g.has(http.MethodPut, true) || g.has(http.MethodPatch, true)
	switch {
	case op.action != "":
		name = actionName(op)
	case !op.isItem() && op.Verb == http.MethodGet && (g.hasItems() || g.lists || g.has(http.MethodPost, false) && !g.has(http.MethodPut, false) || isList(op.Response)):
		name = "list"
	case !op.isItem() && op.Verb != http.MethodPost && g.hasItems():
		name += "All"
	case op.isItem() && op.Verb == http.MethodPost && g.has(http.MethodPost, false):
		if name = "update"; changes {
			name = "post"
		}
	case op.isItem() && op.Verb == http.MethodPut && !g.has(http.MethodPost, false) && !g.has(http.MethodPost, true) && op.canCreate():
		if g.has(http.MethodPatch, true) {
			return []string{"create"}
		}
		return []string{"create", "update"}
	}
	return []string{name}
}

func isList(s *api.Schema) bool { return s != nil && s.Kind == api.List }

// actionName names an action after its path. One that is no POST starts with its verb, so that
// PUT /servers/{id}/labels is setLabels, as it would be in Discovery.
func actionName(op *operation) string {
	words := strings.ReplaceAll(strings.TrimPrefix(op.action, "/actions/"), "/", " ")
	verb := map[string]string{http.MethodPut: "set ", http.MethodPatch: "update ", http.MethodDelete: "delete "}[op.Verb]
	name := cmp.Or(strcase.ToLowerCamel(verb+strings.TrimSpace(words)), "action")
	if slices.Contains([]string{"create", "insert", "get", "list", "patch", "update", "delete"}, name) {
		return name + "Action"
	}
	return name
}

var (
	creatingWords = regexp.MustCompile(`\b(?:creat(?:e|es)|upserts?|appl(?:y|ies)|adds?|ensures?|registers?)\b`)
	changingWords = regexp.MustCompile(`\b(?:updates?|replaces?|edits?|modif(?:y|ies)|changes?|renames?)\b`)
)

// canCreate reports whether a PUT brings an item into being. Many only change one that exists.
func (op *operation) canCreate() bool {
	opening, _, _ := strings.Cut(op.source.Description, ".")
	words := strcase.ToDelimited(op.source.OperationID, ' ') + " " + strings.ToLower(op.source.Summary+" "+opening)
	return op.source.Responses.Map()["201"] != nil || creatingWords.MatchString(words) || !changingWords.MatchString(words)
}
