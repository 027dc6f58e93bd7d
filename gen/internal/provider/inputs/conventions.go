package inputs

import (
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/autoname"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Marks among a resource's inputs. The engine stores and hides keys that start with two underscores.
const (
	// AutoNamed says that a replacement gets a new name, and so can be made before the old one goes.
	AutoNamed = "__autoNamed"
	// Imported says that the inputs were read from the server, and no program has declared them yet.
	Imported = "__imported"
	// followsSettings lists the inputs that the stack's configuration supplied, and that change with it.
	followsSettings = "__followsSettings"
)

// DefaultLabels is the setting whose labels every resource gets.
const DefaultLabels = "defaultLabels"

// Naming is what the engine says about the name to generate.
type Naming struct {
	Logical string
	Seed    []byte
	// Proposed is the name that the stack's autonaming configuration gives, if it has any.
	Proposed string
	Disabled bool
}

func (c *Checker) name(f *model.Field, olds, props value.Map) {
	switch {
	case olds[f.Name] != nil:
		props[f.Name] = olds[f.Name]
	case c.Naming.Disabled:
		c.fail(f.Name, "%s is required, because the stack turns automatic naming off", f.Name)
	case c.Naming.Proposed != "":
		props[f.Name] = c.Naming.Proposed
	default:
		name, err := autoname.New(c.Naming.Logical, f.Pattern, f.AutoName.MaxLength, c.Naming.Seed)
		if err != nil {
			c.fail(f.Name, "set %s to a name that matches `%s`: %v", f.Name, f.Pattern, err)
			return
		}
		props[f.Name] = name
	}
	// The engine itself deletes first where the name that it proposes has nothing random in it.
	if !c.Naming.Disabled {
		props[AutoNamed] = true
	}
}

// mergeLabels records the default labels among the inputs, so that a change to them shows in a preview.
func (c *Checker) mergeLabels(props value.Map) {
	labels, merged := shape.WithRole(c.Fields, model.RoleLabels), shape.WithRole(c.Fields, model.RolePulumiLabels)
	defaults := value.AsMap(c.Settings[DefaultLabels])
	switch {
	case labels == nil || merged == nil || len(defaults) == 0:
	case value.IsUnknown(props[labels.Name]):
		props[merged.Name] = value.Unknown{}
	default:
		props[merged.Name] = value.Merge(defaults, value.AsMap(props[labels.Name]))
	}
}

// OwnLabels returns the labels that checked inputs manage: the resource's and the provider's.
func OwnLabels(fields []*model.Field, props value.Map) value.Map {
	own := value.Map{}
	for _, role := range []model.Role{model.RolePulumiLabels, model.RoleLabels} {
		if f := shape.WithRole(fields, role); f != nil {
			own = value.Merge(own, value.AsMap(props[f.Name]))
		}
	}
	return own
}
