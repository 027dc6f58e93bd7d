package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

const updatesOverride = "updates:\n      - method: %s\n        args: {} # request field: resource field"

// excuseWithOverride records why a method serves nothing, with a rule for the subject that would put
// it to use. %s in the rule stands for the method.
func (d *draft) excuseWithOverride(m *api.Method, reason, rule string) {
	if m == nil || d.excuses[m.ID].Reason != "" {
		return
	}
	d.excuse(reason, m)
	skipped := d.excuses[m.ID]
	skipped.Override = fmt.Sprintf("resources:\n  %s:\n    %s\n", quoted(d.Key), fmt.Sprintf(rule, quoted(m.ShortID())))
	d.excuses[m.ID] = skipped
}

// quoted writes an id so that YAML reads it back as the same text.
func quoted(id string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."
	if id == "" || strings.Trim(id, plain) != "" {
		return strconv.Quote(id)
	}
	return id
}

// excuseRest gives a reason for each of the subject's methods, in case nothing has used it.
func (d *draft) excuseRest() {
	for _, m := range d.methodsInUse() {
		switch {
		case m.NoCreate != "" && m.Name == "post":
			d.excuse(m.NoCreate, m)
		case m.Name == "testIamPermissions":
			d.excuse("tests the caller's own permissions, which no program declares", m)
		case strings.HasPrefix(m.Name, "batch") || strings.HasPrefix(m.Name, "bulk"):
			d.excuse("works on many at once, where a program declares each one", m)
		case m.Name == "update" && d.update != nil && d.update != m:
			d.excuseWithOverride(m, "does what patch does, but replaces the whole resource", "update: %s")
		case m.Verb == "GET":
			d.excuse("answers with no object that has fields", m)
		case d.Resource == nil && d.read != nil && m.Verb == "POST" && d.couldCreate(m):
			d.excuseWithOverride(m, "may make one, but under a verb that usually means something else", "create: %s")
		case d.Resource == nil:
			d.excuse("acts on something that no method both creates and reads", m)
		case d.route(m).actsOn(d.self.route) && mayChangeField(m):
			d.excuseWithOverride(m, "is an action; if it changes a field, say which", updatesOverride)
		default:
			d.excuse("is an action, not a state that a program could declare", m)
		}
	}
}

func (d *draft) couldCreate(m *api.Method) bool {
	_, holds := holderOf(m.Request, d.Item)
	return holds || !d.route(m).actsOn(d.route(d.read)) && (m.Response == d.Item || operationOf(m.Response) != nil)
}

// mayChangeField reports whether an action takes a body, and is named as one that changes a field is.
func mayChangeField(m *api.Method) bool {
	verbs := []string{"set", "update", "resize", "upgrade", "expand", "patch", "rename", "switch"}
	return m.Request != nil && slices.ContainsFunc(verbs, func(verb string) bool { return strings.HasPrefix(m.Name, verb) })
}
