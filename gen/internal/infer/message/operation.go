package message

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// The styles of operation.
const (
	LongRunning = "longrunning" // AIP-151: it has the flag done
	ByStatus    = "status"
)

// IsOperation reports whether a schema is that of an operation.
func IsOperation(s *api.Schema) bool { return Operation(s) != nil }

// Operation says how to read an operation, but not where to poll it. It returns nil for any other schema.
func Operation(s *api.Schema) *model.Wait {
	wait := &model.Wait{Name: firstField(s, "name", "id"), Error: firstField(s, "error")}
	done := s.Field("done")
	switch {
	case wait.Name == "":
		return nil
	case done != nil && done.Schema.Kind == api.Boolean && wait.Error != "":
		wait.Style, wait.Response = LongRunning, firstField(s, "response")
		wait.Done = model.Condition{Wire: "done", Values: []string{"true"}}
	case doneStatus(s) != "":
		wait.Style, wait.Target = ByStatus, firstField(s, "targetLink")
		wait.Done = model.Condition{Wire: "status", Values: []string{doneStatus(s)}}
	default:
		return nil
	}
	return wait
}

// firstField returns the first of the names that the schema has a field of, or nothing.
func firstField(s *api.Schema, names ...string) string {
	for _, name := range names {
		if s.Field(name) != nil {
			return name
		}
	}
	return ""
}

// doneStatus returns the value of an operation's status that ends it. A job has a DONE too, so the
// schema must be called an operation, or have no state but pending and done.
func doneStatus(s *api.Schema) string {
	status := s.Field("status")
	if status == nil || status.Schema.Kind != api.String {
		return ""
	}
	isOperation := strings.HasSuffix(s.Name, "Operation")
	if isOperation && status.Schema.Enum == nil && s.Field("targetLink") != nil {
		return "DONE"
	}
	for _, v := range status.Schema.Enum {
		if strings.EqualFold(v.Value, "done") && (isOperation || len(status.Schema.Enum) == 2) {
			return v.Value
		}
	}
	return ""
}
