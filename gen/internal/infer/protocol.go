package infer

import (
	"net/http"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// describeProtocol spells out the API's conventions where the provider needs them, so that it derives nothing.
func (b *builder) describeProtocol() {
	google := b.API.Google
	if google {
		b.module.Auth = model.GoogleAuth
		b.module.Errors = model.Errors{
			Key:       "error",
			Transient: []string{"operationInProgress", "rateLimitExceeded", "resourceNotReady", "userRateLimitExceeded"},
		}
	}
	for _, r := range b.module.Resources {
		life := r.Lifecycle
		if life == nil {
			continue
		}
		life.CreateIsUpdate = life.Create.Verb == "PATCH"
		for i, update := range life.Updates {
			life.CreateIsUpdate = life.CreateIsUpdate || update.Call.Method == life.Create.Method
			life.Updates[i].SendsUnknown = google && (update.Style == model.Replaced || update.Style == model.Overlaid)
		}
		if r.ID.Assigned != nil {
			r.ID.Assigned.Opaque = !google
		}
		if google && life.Find != nil {
			life.Read.Unreachable = "unreachable"
		}
		for _, call := range []*model.Call{life.Read, life.Delete} {
			if google && call != nil {
				call.Absent = invalidKeys(call, r.ID.Format)
			}
		}
	}
}

// invalidKeys are the answers for a missing resource that a query parameter picks out of its parent,
// such as a rule by its priority: not 404, but that the parameter's value is invalid.
func invalidKeys(call *model.Call, id model.Template) (refusals []model.Refusal) {
	for _, arg := range call.Args {
		if arg.Kind == model.ArgParam && arg.Query != "" && slices.Contains(id.Params(), arg.From) {
			refusals = append(refusals, model.Refusal{Status: http.StatusBadRequest, Prefix: "Invalid value for field '" + arg.Query + "'"})
		}
	}
	return refusals
}
