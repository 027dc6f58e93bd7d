package standin

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	stateAfter = map[string]string{
		"enable": "ENABLED", "disable": "DISABLED", "cancel": "CANCELLED", "destroy": "DESTROYED", "pause": "PAUSED",
	}
	wishes      = regexp.MustCompile(`^(desired|destination)`)
	setterNames = regexp.MustCompile(`^(?:set|update|patch|modify|resize|expand|upgrade|move)([A-Z]\w*)?$`)
)

// set serves a custom method that changes a resource's state or a few of its fields.
func (s *service) set(c *call) (*item, error) {
	it, err := s.target(c)
	if err != nil {
		return nil, err
	}
	value := clone(it.value)
	if setState(it.schema, value, stateAfter[c.name]) || c.name == "enable" && setState(it.schema, value, "ACTIVE") {
		return s.save(it, value), nil
	}
	if !setterNames.MatchString(c.name) {
		return nil, unknownEffect(c)
	}
	guarded := it.value
	if field := it.fieldOfBody(c); field != "" {
		guarded = asObject(it.value[field])
	}
	if err := checkFresh(c.Request, c.body, guarded, "etag", "fingerprint", "labelFingerprint"); err != nil {
		return nil, err
	}
	if c.Request == it.schema || c.Request.fieldOfType(it.schema) != "" {
		value, err = it.updated(c)
		if err != nil {
			return nil, err
		}
	} else if !it.assign(c, value) {
		return nil, unknownEffect(c)
	}
	return s.save(it, value), nil
}

// target finds the resource of a custom method, whose path may end in a word or lack a scope:
// Compute Engine has both global/targetHttpProxies/x and targetHttpProxies/x/setUrlMap.
func (s *service) target(c *call) (*item, error) {
	getter := c.siblings["get"]
	if s.kindAt(c.route) != nil || getter == nil || s.kinds[getter.shape] == nil {
		return s.addressed(c)
	}
	key, shape := path.Dir(c.key), path.Dir(c.shape)
	collection := "/" + path.Base(path.Dir(key)) + "/"
	if strings.Replace(shape, collection, "/global"+collection, 1) == getter.shape {
		key = strings.Replace(key, collection, "/global"+collection, 1)
	} else if shape != getter.shape {
		return nil, unknownEffect(c)
	}
	return s.existing(c, s.kinds[getter.shape], key)
}

func (c *call) subject() string {
	if words := setterNames.FindStringSubmatch(c.name); words != nil {
		return words[1]
	}
	return ""
}

// fieldOfBody returns the resource's field that the whole body is a value for, as with setTags.
func (it *item) fieldOfBody(c *call) string {
	name := fieldLike(it.schema, c.subject())
	if name != "" && c.Request != nil && it.schema.fields()[name].target == c.Request {
		return name
	}
	return it.schema.fieldOfType(c.Request)
}

// assign copies the call's arguments into the fields that they are named for, and reports whether
// it found any. The field that the method is named for is cleared if the call leaves it out.
func (it *item) assign(c *call, value Object) bool {
	if field := it.fieldOfBody(c); field != "" {
		value[field] = clone(c.body)
		return true
	}
	arguments, given := c.arguments()
	subject, found := fieldLike(it.schema, c.subject()), false
	for name := range sorted(arguments) {
		field := cmp.Or(fieldLike(it.schema, wishes.ReplaceAllString(name, "")), fieldLike(it.schema, "target"+name))
		if field == "" && len(arguments) == 1 {
			field = subject
		}
		if field != "" && checkValue(it.schema.fields()[field], given[name], name) == nil &&
			(given[name] != nil || field == subject || len(arguments) == 1) {
			put(value, clone(given[name]), field)
			found = true
		}
	}
	return found
}

// arguments returns what a custom method takes beside the resource's address, and the values given.
func (c *call) arguments() (map[string]*schema, Object) {
	arguments, given := map[string]*schema{}, clone(c.body)
	maps.Copy(arguments, c.Request.fields())
	if update := arguments["update"]; update != nil { // Kubernetes Engine's desiredX fields
		arguments, given = maps.Clone(update.fields()), clone(asObject(c.body["update"]))
	}
	for name, parameter := range c.Parameters {
		if parameter.Location == "query" {
			arguments[name], given[name] = parameter, c.argument(name)
		}
	}
	maps.DeleteFunc(arguments, func(name string, _ *schema) bool {
		return slices.Contains([]string{
			"name", "projectId", "zone", "clusterId", "nodePoolId", "requestId", "validateOnly", "etag", "fingerprint",
			"labelFingerprint",
		}, name)
	})
	return arguments, given
}
