package web

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// ErrNotURL takes the place of the parser's errors, which quote parts of a password.
var ErrNotURL = errors.New("it is not a URL")

const hidden = "xxxxx"

var (
	schemeForm = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*://`)
	loginForm  = regexp.MustCompile(`^[^/?#]*@`)
)

// Redact returns a URL as a message may show it: with no login, and no values in its query. Other text stays as it is.
func Redact(address string) string {
	scheme := schemeForm.FindString(address)
	if scheme == "" {
		return address
	}
	address, fragment, hasFragment := strings.Cut(WithoutLogin(address), "#")
	if place, query, _ := strings.Cut(address, "?"); query != "" {
		parameters := strings.Split(query, "&")
		for i, parameter := range parameters {
			parameters[i] = parameter[:strings.Index(parameter, "=")+1] + hidden
		}
		address = place + "?" + strings.Join(parameters, "&")
	}
	if hasFragment {
		address += "#" + fragment
	}
	return address
}

// WithoutLogin drops a URL's user information, and keeps the spelling of the rest. Other text stays as it is.
func WithoutLogin(address string) string {
	scheme := schemeForm.FindString(address)
	if scheme == "" {
		return address
	}
	rest := address[len(scheme):]
	if _, err := url.Parse(address); err != nil { // perhaps for a slash in the password
		return scheme + rest[strings.LastIndex(rest, "@")+1:]
	}
	return scheme + loginForm.ReplaceAllString(rest, "")
}

// WithLoginOf gives a URL that has no login that of another, if they are on the same server.
func WithLoginOf(other, address string) string {
	from, fromErr := url.Parse(other)
	to, toErr := url.Parse(address)
	if fromErr != nil || toErr != nil || from.User == nil || to.User != nil ||
		from.Scheme != to.Scheme || from.Host != to.Host {
		return address
	}
	scheme := schemeForm.FindString(address)
	return scheme + from.User.String() + "@" + address[len(scheme):]
}
