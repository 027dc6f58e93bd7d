package model

import "slices"

// Listing says how to find the resources of a kind that exist, and how to make the id of each.
type Listing struct {
	// Function names the list function whose call and arguments it uses. If it is empty, the resource's own read
	// gives the list.
	Function string `json:"function,omitempty"`
	// Given maps each parameter of the id that the call takes to the call's own name for it.
	Given map[string]string `json:"given,omitempty"`
	// Shown are the id's other parameters, in its order.
	Shown []ShownPart `json:"shown,omitempty"`
	// Path is where an item has its whole id. That tells where it lies, in a list across parents (AIP-159).
	Path string `json:"path,omitempty"`
	// Title is where an item has a name for people, if the server picks its id.
	Title string `json:"title,omitempty"`
	// Unreachable is as in Call.
	Unreachable string `json:"unreachable,omitempty"`
}

// ShownPart says where the items of a list have a parameter of their ids.
type ShownPart struct {
	Param string `json:"param"`
	Wire  string `json:"wire"` // a dotted path
	// InPath says that the value may be a path or URL that has the parameter in it.
	InPath bool `json:"inPath,omitempty"`
}

// Request returns the call that lists a module's resource, and the arguments that it takes.
func (l *Listing) Request(m *Module, r *Resource) (*Call, []*Field) {
	if l.Function != "" {
		f := m.Function(l.Function)
		return f.Call, f.Args
	}
	isNoArgument := func(f *Field) bool { return l.Given[f.Param] == "" }
	return r.Lifecycle.Read, slices.DeleteFunc(r.Inputs(), isNoArgument)
}
