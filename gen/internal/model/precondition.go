package model

import "maps"

// IfMatch returns a call that the server makes only if what it acts on has that etag. An empty one asks for nothing.
func (c *Call) IfMatch(etag string) *Call {
	if etag == "" {
		return c
	}
	call := *c
	call.Header = map[string]string{}
	maps.Copy(call.Header, c.Header)
	call.Header["If-Match"] = etag
	return &call
}
