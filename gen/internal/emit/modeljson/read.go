package modeljson

import (
	"errors"
	"fmt"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/text"
)

// Read parses a stored model. The path is for messages.
func Read(path string, data []byte) (*model.Package, error) {
	data = text.Decode(data)
	// The format is read first, since a newer model need not fit today's types.
	var stored struct{ Format int }
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	switch {
	case stored.Format < 1:
		return nil, fmt.Errorf("%s is not a discogen model: it has no format", path)
	case stored.Format > model.Format:
		return nil, fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen", path, stored.Format, model.Format)
	}
	var pkg model.Package
	err := json.Unmarshal(data, &pkg)
	if err == nil && (pkg.Name == "" || pkg.Modules == nil) {
		err = errors.New("it has no name or no modules")
	}
	if err == nil {
		err = checkWhole(&pkg)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return &pkg, nil
}
