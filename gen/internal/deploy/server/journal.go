package server

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/journal"
	"github.com/discogen/discogen/gen/internal/deploy/lifecycle"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file keeps the journal of the run.

// shareJournal joins the other providers of this package that the engine has started. Where that
// cannot be done, as with no home folder, each goes by what it has been asked itself.
func (s *Server) shareJournal() {
	cache, err := os.UserCacheDir()
	if s.host != nil && s.bundle.Name != "" && err == nil {
		_ = s.journal.Share(filepath.Join(cache, "discogen", "runs"), s.host.EngineConn().Target()+" "+s.bundle.Name)
	}
}

func (r *managedResource) note(change func(*journal.Entry)) {
	r.err = errors.Join(r.err, r.journal.Note(r.urn, change))
}

func (r *managedResource) instance(id string) journal.Instance {
	// Google's ids are the same for everyone. Elsewhere the credentials may say whose resource it is.
	account := []any{r.settings["endpoint"]}
	for _, credential := range r.types.Module.Credentials {
		account = append(account, r.settings[credential.Setting])
	}
	digest := sha256.Sum256(fmt.Append(nil, account...))
	return journal.Instance{
		Token: r.model.Token, ID: id, Incarnation: r.incarnation, Account: fmt.Sprintf("%.8x", digest),
	}
}

// noteInputs records checked inputs. Other processes get those that a deletion goes by, unless they are secret.
func (r *managedResource) noteInputs(e *journal.Entry, checked value.Map) {
	e.Inputs, e.Public = checked, value.Map{}
	for f := range typed.Current(r.fields) {
		if r.model.IAM != nil || f.Role == model.RoleDeletionPolicy || lifecycle.PicksOut(r.model, f) {
			value.Set(e.Public, f.Name, checked[f.Name])
		}
	}
	concealed := r.conceal(e.Public)
	maps.DeleteFunc(e.Public, func(name string, _ any) bool {
		return value.Contains[value.Secret](concealed[name]) || value.Contains[value.Unknown](concealed[name])
	})
}

func (r *managedResource) noteCheck(prior, checked value.Map) {
	r.note(func(e *journal.Entry) {
		r.noteInputs(e, checked)
		e.Stage = journal.Checked
		if len(prior) == 0 {
			e.Stage, e.Declared = journal.CheckedAsNew, journal.Instance{}
		}
	})
}

func (r *managedResource) noteDiff(stage journal.Stage, old plan.State, planned plan.Plan) {
	r.note(func(e *journal.Entry) {
		e.Stage, e.Old, e.Replaces, e.OldState, e.Plan = stage, r.instance(old.ID), planned.Replaces(), old, planned
		e.Declared = journal.Instance{}
		if stage == journal.Diffed && !e.Replaces {
			e.Declared = e.Old
		}
	})
}

// noteWrite leaves the step's result alone if the journal cannot be shared, since that has to be recorded.
func (r *managedResource) noteWrite(state plan.State) {
	err := r.journal.Note(r.urn, func(e *journal.Entry) {
		r.noteInputs(e, state.Inputs)
		e.Stage, e.Declared = journal.Written, r.instance(state.ID)
	})
	if err != nil {
		r.warn("the run's other providers cannot be told of this resource: " + err.Error())
	}
}

// isRecheck reports whether a Check with no old inputs is the engine's second, made once it has chosen
// to replace the resource. That has the changes of the first, but not what ignoreChanges put back.
func isRecheck(earlier journal.Entry, checked value.Map) bool {
	return earlier.Stage == journal.Diffed && slices.ContainsFunc(earlier.Plan.Changes, func(change plan.Change) bool {
		return change.Replace ||
			reflect.DeepEqual(value.Get(earlier.Inputs, change.Names), value.Get(checked, change.Names))
	})
}

// stillDeclared returns the resources behind some entries.
func (s *Server) stillDeclared(entries []journal.Entry) (declared []plan.Declared) {
	for _, e := range entries {
		// Skip the resource types that only another version of the package has.
		if _, r, err := s.bundle.Resource(e.Declared.Token); err == nil {
			declared = append(declared, plan.Declared{Resource: r, ID: e.Declared.ID, Inputs: e.Inputs})
		}
	}
	return declared
}
