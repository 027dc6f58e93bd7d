package inputs

import (
	"github.com/discogen/discogen/gen/internal/deploy/autoname"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Marks among a resource's inputs. The engine stores and hides keys that start with two underscores.
const (
	// AutoNamed says that a replacement gets a new name, and so can be made before the old one goes.
	AutoNamed = "__autoNamed"
	// followsSettings lists the inputs that the stack's configuration supplied, and that change with it.
	followsSettings = "__followsSettings"
)

// Naming is what the engine says about the name to generate.
type Naming struct {
	Logical string
	Seed    []byte
	// Proposed is the name that the stack's autonaming configuration gives, if it has any.
	Proposed string
	Disabled bool
}

func (c *Checker) name(f *model.Field, prior, props value.Map) {
	switch {
	case prior[f.Name] != nil:
		props[f.Name] = prior[f.Name]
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
