package model

import (
	"net/url"
	"slices"
	"strings"
)

// placeholderLabel matches the parts of a host's name that a reader is meant to replace.
var placeholderLabel = whole(`example|your[-_].+|(?:your|my-?)(?:company|(?:sub)?domain|host(?:name)?|server|site|` +
	`org(?:ani[sz]ation)?|tenant|instance)|your(?:account|app|name|shop|store)|subdomain|hostname|changeme|x{3,}`)

// IsPlaceholder reports whether a URL's host stands for the user's own, as api.example.com and
// your-domain.shop.com do. Anyone may run such a host, so nothing is sent to it.
func IsPlaceholder(address string) bool {
	at, err := url.Parse(address)
	return err == nil &&
		slices.ContainsFunc(strings.Split(strings.ToLower(at.Hostname()), "."), placeholderLabel.MatchString)
}
