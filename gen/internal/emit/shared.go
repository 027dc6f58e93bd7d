package emit

import (
	"sync"

	"github.com/discogen/discogen/gen/internal/model"
)

// Shared keeps what several targets work out from a module, while that module is being rendered.
// It is safe for concurrent use.
type Shared struct {
	modules sync.Map // from *model.Module to a *sync.Map of values by name
}

// Share returns a module's value of that name, which only the first caller computes and none may change.
// With a nil Shared, each caller computes its own.
func Share[T any](s *Shared, m *model.Module, name string, compute func() T) T {
	if s == nil {
		return compute()
	}
	values, _ := s.modules.LoadOrStore(m, new(sync.Map))
	value, _ := values.(*sync.Map).LoadOrStore(name, sync.OnceValue(compute))
	return value.(func() T)()
}

// Forget drops a module's values.
func (s *Shared) Forget(m *model.Module) { s.modules.Delete(m) }
