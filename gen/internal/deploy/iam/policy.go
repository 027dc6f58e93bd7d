package iam

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// condition limits a binding. The zero value is no condition.
type condition struct{ title, description, expression string }

func readCondition(v any) condition {
	object := value.AsMap(v)
	return condition{value.Text(object["title"]), value.Text(object["description"]), value.Text(object["expression"])}
}

func (c condition) object() any {
	if c == (condition{}) {
		return nil
	}
	object := value.Map{"title": c.title, "expression": c.expression}
	if c.description != "" {
		object["description"] = c.description
	}
	return object
}

// grant identifies a binding: one role can have several, with different conditions.
type grant struct {
	role      string
	condition condition
}

func grantOf(binding any) grant {
	return grant{value.Text(value.At(binding, "role")), readCondition(value.At(binding, "condition"))}
}

// members returns who has a grant in a policy.
func (g grant) members(policy value.Map) []string {
	var members []string
	for _, binding := range value.AsList(policy["bindings"]) {
		if grantOf(binding) == g {
			members = append(members, value.Texts(value.At(binding, "members"))...)
		}
	}
	return members
}

// set gives a grant to just these members, and leaves the rest of the policy as it is.
func (g grant) set(policy value.Map, members []string) {
	bindings := []any{}
	binding := value.Map{"role": g.role}
	value.Set(binding, "condition", g.condition.object())
	at := -1
	for _, other := range value.AsList(policy["bindings"]) {
		if grantOf(other) != g {
			bindings = append(bindings, other)
		} else if at < 0 {
			binding, at = value.AsMap(other), len(bindings)
		}
	}
	if at < 0 {
		at = len(bindings)
	}
	binding["members"] = value.List(members)
	if len(members) > 0 {
		bindings = slices.Insert(bindings, at, any(binding))
	}
	policy["bindings"] = bindings
}

// add gives a grant to one more member.
func (g grant) add(policy value.Map, member string) {
	if members := g.members(policy); !slices.Contains(memberSet(members), fold(member)) {
		g.set(policy, append(members, member))
	}
}

// fold spells a member as IAM compares it: an email address or domain has no letter case.
func fold(member string) string {
	switch kind, name, _ := strings.Cut(member, ":"); kind {
	case "user", "group", "serviceAccount", "domain":
		return kind + ":" + strings.ToLower(name)
	}
	return member
}

func memberSet(members []string) []string {
	set := make([]string, len(members))
	for i, member := range members {
		set[i] = fold(member)
	}
	slices.Sort(set)
	return slices.Compact(set)
}

func sameMembers(a, b []string) bool { return slices.Equal(memberSet(a), memberSet(b)) }

func parsePolicy(data any) (value.Map, error) {
	var policy value.Map
	if json.Unmarshal(text.Decode([]byte(value.Text(data))), &policy) != nil || policy == nil {
		return nil, errors.New("policyData has to be a JSON object")
	}
	return policy, nil
}

// checkPolicy refuses what would be read as a policy that grants less than its author meant, since
// writing that can lock everyone out.
func checkPolicy(data string) error {
	policy, err := parsePolicy(data)
	if err != nil {
		return err
	}
	for key, v := range policy {
		switch key {
		case "bindings", "auditConfigs":
			if v != nil && value.AsList(v) == nil {
				return fmt.Errorf("the %s of policyData have to be a list", key)
			}
		case "etag", "version", "kind", "resourceId": // a policy as read has them
		default:
			return errors.New("policyData has a key that is neither bindings nor auditConfigs")
		}
	}
	for _, binding := range value.AsList(policy["bindings"]) {
		if grantOf(binding).role == "" || value.AsList(value.At(binding, "members")) == nil {
			return errors.New("each binding of policyData has to have a role and a list of members")
		}
	}
	return nil
}

// PolicyData writes what a policy grants and audits, in one spelling for all that mean the same.
func PolicyData(policy value.Map) string {
	var grants []grant
	for _, binding := range value.AsList(policy["bindings"]) {
		grants = append(grants, grantOf(binding))
	}
	slices.SortFunc(grants, func(a, b grant) int {
		x, y := a.condition, b.condition
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(x.title, y.title),
			cmp.Compare(x.expression, y.expression), cmp.Compare(x.description, y.description))
	})
	normal := value.Map{}
	for _, g := range slices.Compact(grants) {
		g.set(normal, memberSet(g.members(policy)))
	}
	value.Set(normal, "auditConfigs", sorted(policy["auditConfigs"]))
	for key, v := range normal {
		if value.IsZero(v) {
			delete(normal, key)
		}
	}
	return encode(normal)
}

// sorted orders every list in v, and drops the empty ones.
func sorted(v any) any {
	switch v := v.(type) {
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = sorted(item)
		}
		slices.SortFunc(list, func(a, b any) int { return cmp.Compare(encode(a), encode(b)) })
		return list
	case value.Map:
		object := value.Map{}
		for key, item := range v {
			if !value.IsZero(item) {
				object[key] = sorted(item)
			}
		}
		return object
	}
	return v
}

func encode(v any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // it came from JSON
	return strings.TrimSpace(out.String())
}

// samePolicy reports whether two policyData texts mean the same.
func samePolicy(a, b any) bool {
	x, errX := parsePolicy(a)
	y, errY := parsePolicy(b)
	return errX == nil && errY == nil && PolicyData(x) == PolicyData(y)
}
