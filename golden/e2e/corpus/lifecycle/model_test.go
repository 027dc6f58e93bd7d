package lifecycle

import (
	"encoding/json"
	"os"
	"testing"
)

// These types hold the part of model.json that making up inputs takes. The stand-in sees none of it.

type module struct {
	Name, API, APIVersion string
	Resources             []*resource
	Functions             []*function
	Objects               []*object
	Enums                 []*enum
}

type resource struct {
	Token, Name string
	Fields      []*field
	ID          struct{ Format string }
	Listing     *listing
	Lifecycle   *struct {
		Delete, Gone   any
		HoldsData      bool
		DeletionPolicy string
		Read           struct{ Path string }
		Link           struct{ Entry bool }
		Updates        []struct {
			Fields  []string
			ShownIn string
		}
		Downtime struct{ AllowedBy string }
	}
	IAM *struct {
		Kind               string
		Root, NoConditions bool
	}
}

// current puts in the place of an input the output that shows its updates, where the input keeps its first value.
func (r *resource) current(state properties) properties {
	if r.Lifecycle == nil {
		return state
	}
	for _, update := range r.Lifecycle.Updates {
		if update.ShownIn != "" && state[update.ShownIn] != nil {
			state[update.Fields[0]] = state[update.ShownIn]
		}
	}
	return state
}

type object struct {
	Name   string
	Fields []*field
}

type enum struct {
	Name   string
	Values []struct{ Value string }
}

type field struct {
	Name, Wire, Param, Role, Setting, Pattern, MustMatch, RenamedTo string

	Type                                               fieldType
	Required, Output, Immutable, CreateOnly, InputOnly bool
	ConflictsWith, RequiredUnless                      []string
	Default, AutoName                                  any
}

// isOption reports whether the field tells the provider what to do, and is no part of any request.
func (f *field) isOption() bool { return f.Wire == "" && f.Param == "" && f.Role == "" }

type fieldType struct {
	Kind, Name, Format string
	Elem               *fieldType
}

func readModules(t *testing.T, file string) []*module {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var model struct{ Modules []*module }
	if err := json.Unmarshal(content, &model); err != nil {
		t.Fatal(err)
	}
	return model.Modules
}

func (m *module) fieldsOf(name string) []*field {
	for _, o := range m.Objects {
		if o.Name == name {
			return o.Fields
		}
	}
	return nil
}

func (m *module) valuesOf(name string) (values []string) {
	for _, e := range m.Enums {
		if e.Name == name {
			for _, v := range e.Values {
				values = append(values, v.Value)
			}
		}
	}
	return values
}
