package inspect

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// The shape of `inspect --json`, which scripts rely on: add to it, and change nothing.
type (
	report struct {
		Resources []resource      `json:"resources"`
		Functions []function      `json:"functions"`
		Skipped   []model.Skipped `json:"skipped"`
	}
	resource struct {
		Token         string         `json:"token"`
		Name          string         `json:"name"`
		Key           string         `json:"key"`
		Rule          model.Reason   `json:"rule"`
		CreateMethods []string       `json:"createMethods"`
		IDFormat      model.Template `json:"idFormat"`
		Updatable     bool           `json:"updatable"`
		UpdateMask    bool           `json:"updateMask"`
		Async         bool           `json:"async"`
		IAM           bool           `json:"iam"`
		HoldsData     bool           `json:"holdsData"`
		// DeletionPolicy is the one that applies where a program gives none.
		DeletionPolicy model.DeletionPolicy `json:"deletionPolicy"`
		// Why has the reasons for those two.
		Why   model.Why `json:"why,omitzero"`
		Calls []call    `json:"calls"`
		// Fields are those of the body, by wire path, and Parameters the other inputs, by name.
		Fields     map[string]field `json:"fields"`
		Parameters map[string]field `json:"parameters"`
	}
	call struct {
		Step   string `json:"step"`
		Method string `json:"method"`
	}
	field struct {
		Required  bool       `json:"required"`
		Output    bool       `json:"output"`
		Immutable bool       `json:"immutable"`
		Secret    bool       `json:"secret"`
		Why       *model.Why `json:"why,omitempty"`
	}
	function struct {
		Token  string `json:"token"`
		Method string `json:"method"`
	}
)

// JSON writes the selection for scripts.
func (s *Selection) JSON(w io.Writer) error {
	out := report{Resources: []resource{}, Functions: []function{}, Skipped: []model.Skipped{}}
	for _, m := range s.Modules {
		for _, r := range s.resources(m) {
			fields, err := s.fields(m, r)
			if err != nil {
				return err
			}
			out.Resources = append(out.Resources, reportResource(m, r, fields))
		}
		for _, f := range m.Functions {
			if f.RenamedTo == "" && f.Call != nil && (s.Resource == nil || f.Resource == s.Resource.Token) {
				out.Functions = append(out.Functions, function{f.Token, f.Call.Method})
			}
		}
		out.Skipped = append(out.Skipped, s.skipped(m)...)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

func reportResource(m *model.Module, r *model.Resource, fields []verdicts) resource {
	out := resource{
		Token: r.Token, Name: r.Name, Key: r.Key, Rule: r.Why.Exists, IDFormat: r.ID.Format, IAM: hasIAM(m, r),
		CreateMethods: []string{}, Fields: map[string]field{}, Parameters: map[string]field{},
		DeletionPolicy: model.Delete, Why: model.Why{HoldsData: r.Why.HoldsData, DeletionPolicy: r.Why.DeletionPolicy},
	}
	if life := r.Lifecycle; life != nil {
		out.CreateMethods = []string{life.Create.Method}
		out.Async, out.Updatable = life.Create.Wait != nil, len(life.Updates) > 0
		out.UpdateMask = slices.ContainsFunc(life.Updates, func(u model.Update) bool { return u.Style == model.Masked })
		out.HoldsData, out.DeletionPolicy = life.HoldsData, cmp.Or(life.DeletionPolicy, model.Delete)
	}
	for _, c := range r.Calls() {
		out.Calls = append(out.Calls, call{c.Step, c.Method})
	}
	inBody := false
	for _, v := range fields {
		shown := field{
			Required: v.required != "", Output: v.output != "",
			Immutable: v.immutable != "", Secret: v.secret != "",
		}
		why := model.Why{Required: v.required, Output: v.output, Immutable: v.immutable, Secret: v.secret}
		if why != (model.Why{}) {
			shown.Why = &why
		}
		if slices.Contains(r.Fields, v.Field) {
			inBody = v.Wire != ""
		}
		if inBody {
			out.Fields[v.path] = shown
		} else {
			out.Parameters[v.path] = shown
		}
	}
	return out
}
