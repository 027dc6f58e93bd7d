// Package sdk holds what the Python, TypeScript and Go targets have to agree on.
package sdk

import "github.com/discogen/discogen/gen/internal/model"

// Presence says which fields of a class, interface or struct are sure to have a value. The others are optional.
type Presence func(*model.Field) bool

// RequiredInSDK is the Presence of arguments, and of an object type in both directions.
func RequiredInSDK(f *model.Field) bool { return f.RequiredInSDK() }

// Always is the Presence of a resource's outputs and of a function's results.
func Always(f *model.Field) bool { return f.Always }

// Never is the Presence of a resource's state, and of an object that may itself be absent.
func Never(*model.Field) bool { return false }
