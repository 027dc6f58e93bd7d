package standin

import (
	"cmp"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
)

// guarded returns the key of the resource whose policy the call is for, and that policy.
func (s *service) guarded(c *call) (string, Object, error) {
	key := c.key
	if c.verb == "" {
		key = path.Dir(key) // .../getIamPolicy, .../iam
	}
	if s.policies[key] == nil {
		return key, Object{"etag": "ACAB"}, s.checkParents(key + "/policy")
	}
	return key, clone(s.policies[key]), s.checkParents(key + "/policy")
}

func hasCondition(binding any) bool { return lookUp(binding, "condition") != nil }

// getPolicy hides conditions from a client that does not ask for version 3, as Google does.
func (s *service) getPolicy(c *call) (Object, error) {
	_, policy, err := s.guarded(c)
	asked := cmp.Or(c.query.Get("options.requestedPolicyVersion"), c.query.Get("optionsRequestedPolicyVersion"),
		text(lookUp(c.body, "options", "requestedPolicyVersion")))
	canAsk := c.Parameters["options.requestedPolicyVersion"] != nil ||
		c.Parameters["optionsRequestedPolicyVersion"] != nil ||
		c.Request.fields()["options"] != nil
	for _, binding := range asList(policy["bindings"]) {
		if binding := asObject(binding); asked != "3" && canAsk && hasCondition(binding) {
			binding["role"] = text(binding["role"]) + "_withcond_" + digest(binding["condition"])
			delete(binding, "condition")
			policy["version"] = json.Number("1")
		}
	}
	return policy, err
}

func (s *service) setPolicy(c *call) (Object, error) {
	key, policy, err := s.guarded(c)
	if err != nil {
		return nil, err
	}
	if c.fault == Race {
		policy["etag"] = digest(policy["etag"])
		s.policies[key] = clone(policy)
	}
	given := c.body
	if c.Request.fields()["policy"] != nil {
		given = asObject(c.body["policy"])
		if given == nil {
			return nil, invalid("Required field \"policy\" is missing")
		}
	}
	if etag := text(given["etag"]); etag != "" && etag != policy["etag"] {
		if c.verb == "" {
			return nil, refuse(http.StatusPreconditionFailed, "FAILED_PRECONDITION", "Precondition Failed")
		}
		return nil, staleEtag()
	}
	conditional := slices.ContainsFunc(asList(given["bindings"]), hasCondition)
	if (conditional || slices.ContainsFunc(asList(policy["bindings"]), hasCondition)) && text(given["version"]) != "3" {
		return nil, invalid("A policy with conditions must be set at version 3")
	}
	put(policy, normalBindings(asList(given["bindings"])), "bindings")
	// Where there is a mask, its default is "bindings, etag".
	if c.Request.fields()["updateMask"] == nil ||
		strings.Contains(strings.ToLower(squeeze.Replace(text(c.body["updateMask"]))), "auditconfigs") {
		put(policy, clone(given["auditConfigs"]), "auditConfigs")
	}
	s.serial++
	policy["etag"], policy["version"] = digest(key, s.serial), json.Number("1")
	if conditional {
		policy["version"] = json.Number("3")
	}
	s.policies[key] = policy
	return clone(policy), nil
}

// normalBindings joins bindings of one role and condition, sorts them and their members, and drops empty ones.
func normalBindings(bindings []any) any {
	joined := map[string]Object{}
	for _, binding := range bindings {
		key := text(lookUp(binding, "role")) + " " + digest(lookUp(binding, "condition"))
		members := slices.Concat(asList(joined[key]["members"]), asList(lookUp(binding, "members")))
		slices.SortFunc(members, func(a, b any) int { return cmp.Compare(text(a), text(b)) })
		if len(members) > 0 {
			joined[key] = clone(asObject(binding))
			joined[key]["members"] = slices.Compact(members)
		}
	}
	if len(joined) == 0 {
		return nil
	}
	var normal []any
	for _, binding := range sorted(joined) {
		normal = append(normal, binding)
	}
	return normal
}
