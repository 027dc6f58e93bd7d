package rest

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// hostLabel has no dot or other punctuation, so a location cannot send the credentials to another domain.
var hostLabel = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`)

// PublicUniverse is the domain of Google's public cloud.
const PublicUniverse = "googleapis.com"

// root returns the URL that a request's path is relative to.
func (c *Client) root(r Request) (string, error) {
	root, err := c.publicRoot(r)
	if c.Universe != "" && !c.Redirected {
		root = strings.Replace(root, "."+PublicUniverse+"/", "."+c.Universe+"/", 1)
	}
	return root, err
}

func (c *Client) publicRoot(r Request) (string, error) {
	own := model.Template(r.Call.RootURL)
	isRelative := strings.HasPrefix(string(own), ".")
	switch {
	case r.Call.NeedsEndpoint && !c.Redirected:
		return "", errors.New("the API's description names only a placeholder for its server, so nothing was sent: " +
			"give the provider its endpoint setting")
	case c.Root == "" && (own == "" || isRelative):
		return "", errors.New("the API's description names no server: give the provider its endpoint setting")
	case isRelative:
		return url.JoinPath(c.Root, string(own))
	case c.Redirected:
		return c.Root, nil
	case c.Locations != nil && len(own.Params()) > 0:
		return regionalRoot(c.Locations, own, value.Text(r.Params[own.Params()[0]]))
	}
	return cmp.Or(string(own), c.Root), nil
}

func regionalRoot(locations *model.Locations, root model.Template, location string) (string, error) {
	label := strings.ToLower(location)
	if exception := locations.Except[label]; exception != "" {
		return exception, nil
	}
	region, err := regexp.Compile(locations.Region)
	if err != nil {
		return "", err
	}
	if groups := region.FindStringSubmatch(label); len(groups) > 1 {
		label = groups[1]
	}
	if !hostLabel.MatchString(label) {
		return "", fmt.Errorf("%q is not the name of a location, which has only letters, digits and hyphens", location)
	}
	return root.Fill(func(model.Piece) string { return label }), nil
}
