package baseline

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/source"
)

const acceptedFormat = 1

// noneAccepted is the file as a release leaves it.
const noneAccepted = "# Breaking changes that the next release may make. `discogen diff`" + ` prints the id of each:
#
#   accepted:
#     - id: property-removed:redis.Cluster.zone
#       reason: The API no longer has it.
version: 1
accepted:
`

// Acceptance lets one change through the guard.
type Acceptance struct {
	Pos    yamlfile.Pos `json:"-"`
	ID     string       `json:"id"`
	Reason string       `json:"reason"`
}

// ReadAccepted reads the accepted changes in a baseline's folder. The file need not exist.
func ReadAccepted(dir string) ([]Acceptance, error) {
	path := filepath.Join(dir, AcceptedFile)
	data, err := yamlfile.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var file struct {
		Version  int          `json:"version"`
		Accepted []Acceptance `json:"accepted"`
	}
	problems := yamlfile.Decode(path, data, &file)
	if file.Version > acceptedFormat {
		return nil, fmt.Errorf("%s has version %d, and this discogen reads up to %d: upgrade discogen",
			path, file.Version, acceptedFormat)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for i := range file.Accepted {
		a := &file.Accepted[i]
		a.ID, a.Reason = strings.TrimSpace(a.ID), strings.Join(strings.Fields(a.Reason), " ")
		if a.ID == "" || a.Reason == "" {
			const message = "an accepted change needs both an id and a reason"
			problems = append(problems, yamlfile.Problem{Pos: a.Pos, Message: message})
		}
	}
	return file.Accepted, problems.Err()
}

// Update makes a release the baseline, and clears the accepted changes.
func Update(dir string, release *projection.Release, lock *source.Lock) error {
	if err := disk.Write(filepath.Join(dir, ModelFile), Encode(release, lock)); err != nil {
		return err
	}
	return disk.Write(filepath.Join(dir, AcceptedFile), []byte(noneAccepted))
}
