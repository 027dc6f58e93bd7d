package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// descriptor is the body of the object that tells utilities.ts about a resource or a function.
type descriptor struct{ strings.Builder }

func (s *descriptor) set(key, value string) { write(&s.Builder, indent, key, ": ", value, ",\n") }

// list puts each item on a line of its own, so that a new field adds one line. Items are names or
// tokens, which need no escaping.
func (s *descriptor) list(key string, items []string) {
	if len(items) == 1 {
		s.set(key, `["`+items[0]+`"]`)
	} else if len(items) > 1 {
		const margin = "\n" + indent + indent
		s.set(key, "["+margin+`"`+strings.Join(items, `",`+margin+`"`)+"\",\n"+indent+"]")
	}
}

// fields describes the properties of a resource or of the provider.
func (s *descriptor) fields(all members) {
	inputs := all.where(settable)
	s.list("inputs", inputs.names())
	s.list("outputs", all.where(computed).names())
	s.list("required", inputs.where(sdk.RequiredInSDK).names())
	s.list("additionalSecretOutputs", all.where(secret).names())
}

func (s *descriptor) warning(name string, deprecated *model.Deprecation) {
	if deprecated != nil {
		s.set("warning", literal(name+" is deprecated: "+deprecated.Text()))
	}
}
