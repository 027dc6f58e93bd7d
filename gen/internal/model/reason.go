package model

import "strings"

// Rule is the name of a general rule of inference: "required-mark". Package rule lists them.
type Rule string

// Reason cites the rule. The empty rule gives the empty Reason.
func (r Rule) Reason() Reason { return Reason(r) }

// Reason is the cause of a verdict: the name of a rule, or an override's file and line, "overrides/redis.yaml:12".
// It is empty if nothing gave a verdict.
type Reason string

// IsOverride reports whether an override gave the verdict. No rule's name has a colon.
func (r Reason) IsOverride() bool { return strings.Contains(string(r), ":") }

// Rule returns the rule that gave the verdict, or nothing.
func (r Reason) Rule() Rule {
	if r.IsOverride() {
		return ""
	}
	return Rule(r)
}

// Override returns the place of the override that gave the verdict, or nothing.
func (r Reason) Override() string {
	if r.IsOverride() {
		return string(r)
	}
	return ""
}
