package diff

import (
	"fmt"
	"regexp"
	"strconv"
)

// keepName writes the override that gives a resource, a function, or a field or type at path in
// one, its old name back. It is empty for what did not come from an API description.
func (c *comparison) keepName(section, key, path, setting, name string) string {
	if c.new.API == "" {
		return ""
	}
	rule := fmt.Sprintf("{name: %s, formerly: []}", Scalar(name))
	if setting != "name" {
		rule = fmt.Sprintf("{%s: %s}", setting, Scalar(name))
	}
	if path != "" {
		rule = fmt.Sprintf("\n    fields:\n      %s: %s", Scalar(path), rule)
	} else {
		rule = " " + rule
	}
	return fmt.Sprintf("version: 1\napi: %s\n%s:\n  %s:%s\n", Scalar(c.new.API), section, Scalar(key), rule)
}

func (c *comparison) keepModuleName() string {
	return fmt.Sprintf("version: 1\napi: %s\nmodule: {name: %s, formerly: []}\n", Scalar(c.new.API), Scalar(c.old.Name))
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
