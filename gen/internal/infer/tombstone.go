package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/model"
)

// tombstoneOf returns how a resource that still reads shows that it has been deleted, or nil.
func tombstoneOf(s *classify.Subject, r *model.Resource, statuses []status) *model.Condition {
	for _, status := range statuses {
		gone := status.named("deleted", "destroyed", "deletecomplete")
		if gone == nil && isTerminatedByDelete(s, status) {
			gone = status.named("terminated")
		}
		if gone != nil {
			return &model.Condition{Wire: status.wire, Values: gone}
		}
	}
	for _, f := range r.Fields {
		isFlag := f.Output && f.Type.Kind == model.KindBoolean
		if isFlag && slices.Contains([]string{"deleted", "isdeleted"}, model.BareName(f.Wire)) {
			return &model.Condition{Wire: f.Wire, Values: []string{"true"}}
		}
	}
	if len(statuses) > 0 && statuses[0].values == nil {
		return &model.Condition{Wire: statuses[0].wire, Values: []string{"deleted", "Deleted", "DELETED"}}
	}
	return nil
}

// isTerminatedByDelete reports whether "terminated" is where a delete leads. It is also said of a machine that
// can be started again, and of an employee whose record stays.
func isTerminatedByDelete(s *classify.Subject, status status) bool {
	saysSo := strings.Contains(strings.ToLower(s.Delete.Doc), "terminat")
	if saysSo || status.named("terminating", "shuttingdown") != nil {
		return true
	}
	isMachine := s.Delete.Accepts || status.meaning(model.StateBusy) != nil
	return isMachine && s.Other("start", "resume") == nil
}
