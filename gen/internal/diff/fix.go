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
	rule := fmt.Sprintf("{%s: %s, formerly: []}", setting, scalar(name))
	if path != "" {
		rule = fmt.Sprintf("\n    fields:\n      %s: %s", scalar(path), rule)
	} else {
		rule = " " + rule
	}
	return fmt.Sprintf("version: 1\napi: %s\n%s:\n  %s:%s\n", scalar(c.new.API), section, scalar(key), rule)
}

func (c *comparison) keepModuleName() string {
	return fmt.Sprintf("version: 1\napi: %s\nmodule: {name: %s, formerly: []}\n", scalar(c.new.API), scalar(c.old.Name))
}

var (
	plainScalar = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)
	yamlKeyword = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null)$`)
)

// scalar writes text as a YAML string.
func scalar(text string) string {
	if plainScalar.MatchString(text) && !yamlKeyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
