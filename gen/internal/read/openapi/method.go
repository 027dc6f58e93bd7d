package openapi

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/discogen/discogen/gen/internal/api"
)

// methods names the group's operations. Those with the fewest parameters come first for a name.
func (g *group) methods() []*api.Method {
	slices.SortStableFunc(g.operations, func(a, b *operation) int {
		return cmp.Or(cmp.Compare(len(a.segments), len(b.segments)), cmp.Compare(a.qualifiers(), b.qualifiers()))
	})
	for _, op := range g.operations {
		op.settleForm()
	}
	g.judgeCreates()
	var methods []*api.Method
	taken := map[string]bool{}
	for _, op := range g.operations {
		for _, name := range g.names(op) {
			method := *op.Method
			method.Name = claim(taken, name, name+strcase.ToCamel(op.source.OperationID))
			method.OnCollection = g.writesCollection(op)
			methods = append(methods, &method)
		}
	}
	slices.SortFunc(methods, func(a, b *api.Method) int { return cmp.Compare(a.Name, b.Name) })
	return methods
}

// qualifiers counts the required query parameters. They tell apart operations that share a verb and a path.
func (op *operation) qualifiers() int {
	return len(slices.DeleteFunc(slices.Clone(op.Query), func(f *api.Field) bool { return !f.Required }))
}

var standardNames = map[string]string{
	http.MethodGet: "get", http.MethodPost: "create", http.MethodPut: "update",
	http.MethodPatch: "patch", http.MethodDelete: "delete",
}

// names returns what an operation is to its collection. One can be both create and update.
func (g *group) names(op *operation) []string {
	name := standardNames[op.Verb]
	switch {
	case op.action != "":
		name = actionName(op)
	case !op.isItem() && op.Verb == http.MethodGet && (g.holdsMany() || isList(op.Response)):
		name = "list"
	case g.putsNew(op):
		name = "create"
	case g.writesCollection(op):
		name += "All"
	case op.isItem() && op.Verb == http.MethodPost:
		return g.namesOfItemPost(op)
	case op.Verb == http.MethodPost && op.NoCreate != "" && g.hasCreate():
		name = "post"
	case op.isItem() && op.Verb == http.MethodPut && op.NoCreate == "" && !g.createsBy(http.MethodPost) &&
		!slices.ContainsFunc(g.operations, g.putsNew):
		if g.has(http.MethodPatch, true) {
			return []string{"create"}
		}
		return []string{"create", "update"}
	}
	return []string{name}
}

// writesCollection reports whether an operation changes or deletes at the group's own path, and not at an item's.
func (g *group) writesCollection(op *operation) bool {
	isWrite := op.Verb == http.MethodPut || op.Verb == http.MethodPatch || op.Verb == http.MethodDelete
	return isWrite && op.action == "" && !op.isItem() && g.hasItems() && !g.putsNew(op)
}

// holdsMany reports whether the group's own path stands for many items, and not for a singleton.
func (g *group) holdsMany() bool {
	return g.hasItems() || g.lists || g.has(http.MethodPost, false) && !g.has(http.MethodPut, false)
}

// namesOfItemPost is names for a POST to an item's own path, which APIs use for anything.
func (g *group) namesOfItemPost(op *operation) []string {
	mayUpdate := !g.has(http.MethodPut, true) && !g.has(http.MethodPatch, true) && !g.reachesPastItem(op)
	meaning, madeAbove := op.intent(), g.has(http.MethodPost, false) || slices.ContainsFunc(g.operations, g.putsNew)
	carriesItem := len(op.BodyFields()) > 0 && g.couldHoldItem(op.Request)
	updates := meaning == changes || (meaning == writes || meaning == unstated) && carriesItem
	switch {
	case mayUpdate && (madeAbove || op.NoCreate != "" && updates):
		return []string{"update"}
	case madeAbove || op.NoCreate != "" && g.hasCreate():
		return []string{"post"}
	case mayUpdate && op.NoCreate == "" && (meaning == writes || op.mentions("update", "updates", "upsert", "upserts")):
		return []string{"create", "update"}
	}
	return []string{"create"}
}

func (g *group) hasCreate() bool { return g.createsBy(http.MethodPost) || g.createsBy(http.MethodPut) }

// createsBy reports whether an operation with that verb makes the group's items.
func (g *group) createsBy(verb string) bool {
	return slices.ContainsFunc(g.operations, func(op *operation) bool {
		return op.Verb == verb && op.couldCreate() && op.NoCreate == ""
	})
}

// couldCreate reports whether the operation has the verb and the kind of path that a create would.
func (op *operation) couldCreate() bool {
	return op.action == "" && (op.Verb == http.MethodPost || op.Verb == http.MethodPut && op.isItem())
}

// judgeCreates notes, of each operation that stands where a create could, what speaks for or against it.
func (g *group) judgeCreates() {
	for _, op := range g.operations {
		op.Creates = op.answersCreated() || op.speaksOfCreating() || op.intent() == adds
		if op.couldCreate() {
			op.NoCreate = cmp.Or(op.NoCreate, g.whyNoCreate(op))
		} else if g.isCommand(op) {
			op.NoCreate = op.saysOtherwise()
		}
	}
}

func isList(s *api.Schema) bool { return s != nil && s.Kind == api.List }

var actionVerbs = map[string]string{http.MethodPut: "set ", http.MethodPatch: "update ", http.MethodDelete: "delete "}

// actionName names an action after its path. One that is no POST starts with its verb, so that
// PUT /servers/{id}/labels is setLabels, as it would be in Discovery.
func actionName(op *operation) string {
	words := strings.ReplaceAll(strings.TrimPrefix(op.action, "/actions/"), "/", " ")
	verb := actionVerbs[op.Verb]
	name := cmp.Or(strcase.ToLowerCamel(verb+strings.TrimSpace(words)), "action")
	if slices.Contains([]string{"create", "insert", "get", "list", "patch", "update", "delete"}, name) {
		return name + "Action"
	}
	return name
}
