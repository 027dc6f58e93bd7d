package pipeline

import (
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"
	"golang.org/x/mod/semver"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// readHistory opens the earlier releases that the config names, oldest first, and hashes them.
func (r *run) readHistory() (releases []emit.Release, hashes []string, err error) {
	compare := func(a, b string) int { return semver.Compare("v"+a, "v"+b) }
	for _, file := range r.Project.Config.History {
		data, err := text.ReadFile(r.Project.Path(file.Text), modeljson.MaxBytes)
		if err != nil {
			return nil, nil, config.At(file.Pos, "%w", err)
		}
		release, err := modeljson.Open(file.Text, data)
		switch current := r.Work.Header.Version; {
		case err != nil:
			return nil, nil, config.At(file.Pos, "%w", err)
		case !semver.IsValid("v" + release.Version):
			return nil, nil, config.At(file.Pos, "%s has no semantic version", file.Text)
		case compare(release.Version, current) > 0:
			return nil, nil, config.At(file.Pos, "%s is of version %s, which is later than the package's %s",
				file.Text, release.Version, current)
		case slices.ContainsFunc(releases, func(other emit.Release) bool { return other.Version == release.Version }):
			return nil, nil, config.At(file.Pos, "the history has version %s twice", release.Version)
		}
		releases, hashes = append(releases, release), append(hashes, strconv.FormatUint(xxhash.Sum64(data), 16))
	}
	slices.SortStableFunc(releases, func(a, b emit.Release) int { return compare(a.Version, b.Version) })
	return releases, hashes, nil
}
