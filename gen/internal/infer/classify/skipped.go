package classify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// Skipped lists why methods serve nothing, should no resource or function turn out to call them. Of
// several reasons for one method the first counts, since it is the most particular.
type Skipped []model.Skipped

// Override templates for Suggest.
const (
	UpdatesOverride = "updates:\n      - method: %s\n        args: {} # request field: resource field"
	adoptOverride   = "create: %s\n    delete: none"
)

// Add gives a reason for some methods. It passes over those that are nil.
func (list *Skipped) Add(reason string, methods ...*api.Method) {
	for _, m := range methods {
		if m != nil {
			*list = append(*list, model.Skipped{Method: m.ID, Reason: reason})
		}
	}
}

// Suggest is Add with an override of the subject that would put the method to use. In the template,
// %s stands for the method.
func (list *Skipped) Suggest(s *Subject, m *api.Method, reason, template string) {
	if m != nil {
		text := fmt.Sprintf("resources:\n  %s:\n    %s\n", quoted(s.Key), fmt.Sprintf(template, quoted(m.ShortID())))
		*list = append(*list, model.Skipped{Method: m.ID, Reason: reason, Override: text})
	}
}

// ByMethod returns the reason that counts for each method, by its id.
func (list Skipped) ByMethod() map[string]model.Skipped {
	first := make(map[string]model.Skipped, len(list))
	for _, skipped := range slices.Backward(list) {
		first[skipped.Method] = skipped
	}
	return first
}

// quoted writes an id so that YAML reads it back as the same text.
func quoted(id string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."
	if id == "" || strings.Trim(id, plain) != "" {
		return strconv.Quote(id)
	}
	return id
}
