package gen

import (
	"cmp"
	"context"
	"errors"

	"github.com/discogen/discogen/gen/internal/read/source"
)

// FetchOptions is what Fetch takes. With no Release, Live or Latest it pins the sources that were
// added to the config, drops those that were removed, and moves none.
type FetchOptions struct {
	// Input must have no Sources, since the lock belongs to a config.
	Input
	// Release moves the pins to that release of google.golang.org/api. It may be "latest".
	Release string
	// Live moves them to the live Discovery service, and reads each URL again.
	Live bool
	// Latest moves each source in its own way. A URL is read again, an API that is pinned to the live service is
	// asked for there, and any other moves to the latest release.
	Latest bool
	// DiscoveryURL is the root of that service, if it is not Google's.
	DiscoveryURL string
}

// FetchReport says what Fetch did to the lock.
type FetchReport struct {
	Pinned int // documents in the lock
	// Changes leaves out a document whose only change is its etag or revision.
	Changes  []PinChange
	Warnings []string
}

// PinChange is a document that was added, was removed or now says something else.
type PinChange struct {
	Name string // "redis:v1"
	// Old and New say where it came from. Old is empty for one that was added, New for one that was removed.
	Old, New string
}

// Fetch updates the lock and fills the cache. If it fails, no pin has moved.
func Fetch(ctx context.Context, options FetchOptions) (*FetchReport, error) {
	fetch := &source.Fetch{
		Release: options.Release, Live: options.Live, Latest: options.Latest, DiscoveryURL: options.DiscoveryURL,
	}
	var err error
	switch {
	case len(options.Sources) > 0:
		err = errors.New("fetch works on a config, and takes no sources")
	case options.Live && options.Release != "":
		err = errors.New("fetch moves either to a release or to the live service, not both")
	case options.Latest && (options.Live || options.Release != ""):
		err = errors.New("--latest chooses for each source, and takes neither --release nor --live")
	case options.Release != "" && options.Release != "latest":
		fetch.Release, err = source.ParseRelease(options.Release)
	}
	if err != nil {
		return nil, err
	}
	p, err := options.open("")
	if err != nil {
		return nil, err
	}
	fetch.Store = p.Store
	if _, err := p.UnitsFrom(ctx, fetch.Open); err != nil {
		return nil, err
	}
	lock, changes, err := fetch.Save(ctx)
	if err != nil {
		return nil, err
	}
	report := &FetchReport{Pinned: len(lock.Pins), Warnings: fetch.Warnings}
	for _, c := range changes {
		change := PinChange{Name: cmp.Or(c.New, c.Old).Name(), Old: origin(c.Old), New: origin(c.New)}
		if change.Old != "" && change.New != "" && c.Old.Version != c.New.Version {
			change.Old = c.Old.Name() + " from " + change.Old
		}
		report.Changes = append(report.Changes, change)
	}
	return report, nil
}

func origin(pin source.Pin) string {
	place := pin.Release
	if pin.URL != "" {
		place = "sha256 " + pin.SHA256[:12]
	}
	if pin.Revision == "" {
		return place
	}
	return place + ", revision " + pin.Revision
}
