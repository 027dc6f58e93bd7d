package diff

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/iancoleman/strcase"
)

// nameRule is the override that gives anything its old name back, and keeps no other.
func nameRule(name string) string { return fmt.Sprintf("{name: %s, formerly: []}", Scalar(name)) }

// overrideFile puts a rule under its keys, the last of which shares its line. It is empty for a
// module that did not come from an API's description.
func (c *comparison) overrideFile(rule string, keys ...string) string {
	if c.new.API == "" {
		return ""
	}
	var file strings.Builder
	file.WriteString("version: 1\napi: " + Scalar(c.new.API))
	for depth, key := range keys {
		fmt.Fprintf(&file, "\n%*s%s:", 2*depth, "", Scalar(key))
	}
	return file.String() + " " + rule + "\n"
}

// override writes a rule for the field, or for something under it.
func (f *fieldPair) override(rule string, keys ...string) string {
	path := f.path
	if f.new.Param != "" && f.new.Wire == "" {
		path = strcase.ToLowerCamel(f.new.Param) // Its name may have come from another override.
	}
	return f.overrideFile(rule, append([]string{f.in.section, f.in.member, "fields", path}, keys...)...)
}

var (
	plainScalar = regexp.MustCompile(`^[A-Za-z_]([\w.:/-]*\w)?$`)
	yamlKeyword = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null)$`)
)

// Scalar writes text as a YAML string.
func Scalar(text string) string {
	if plainScalar.MatchString(text) && !yamlKeyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
