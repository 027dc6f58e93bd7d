package model

import (
	"bytes"
	"cmp"
)

// Rule is the name of a general rule of inference: "required-mark". Package rule lists them.
type Rule string

// Reason cites the rule. The empty rule gives the zero Reason.
func (r Rule) Reason() Reason { return Reason{Rule: r} }

// Reason is the cause of a verdict: a rule or an override. It is written as the one that it holds.
type Reason struct {
	Rule     Rule
	Override string // its file and line: "overrides/redis.yaml:12"
}

// IsZero reports whether nothing gave a verdict.
func (r Reason) IsZero() bool { return r == Reason{} }

// IsOverride reports whether an override gave the verdict.
func (r Reason) IsOverride() bool { return r.Override != "" }

func (r Reason) String() string { return cmp.Or(r.Override, string(r.Rule)) }

// MarshalText implements encoding.TextMarshaler.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. model.json stores a reason as one string, and only
// an override's has a colon, before its line number.
func (r *Reason) UnmarshalText(text []byte) error {
	*r = Reason{Rule: Rule(text)}
	if bytes.ContainsRune(text, ':') {
		*r = Reason{Override: string(text)}
	}
	return nil
}
