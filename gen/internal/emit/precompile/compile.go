package precompile

import (
	"bytes"
	"reflect"
	"slices"
	"text/template"
	"text/template/parse"
)

// step writes one piece of a template. It returns false on meeting a nil pointer.
type step func(out *bytes.Buffer, dot reflect.Value) bool

// compiler turns nodes into steps. Each method returns nil for what is not plain.
type compiler struct {
	templates *template.Template
	callers   []string
}

func (c compiler) template(name string, dot reflect.Type) step {
	t := c.templates.Lookup(name)
	if t == nil || t.Tree == nil || dot == nil || slices.Contains(c.callers, name) {
		return nil
	}
	c.callers = append(c.callers, name)
	return c.list(t.Root, dot)
}

func (c compiler) list(list *parse.ListNode, dot reflect.Type) step {
	var steps []step
	if list != nil {
		for _, node := range list.Nodes {
			next := c.node(node, dot)
			if next == nil {
				return nil
			}
			steps = append(steps, next)
		}
	}
	return func(out *bytes.Buffer, dot reflect.Value) bool {
		for _, next := range steps {
			if !next(out, dot) {
				return false
			}
		}
		return true
	}
}

func (c compiler) node(node parse.Node, dot reflect.Type) step {
	switch node := node.(type) {
	case *parse.TextNode:
		return func(out *bytes.Buffer, _ reflect.Value) bool {
			out.Write(node.Text)
			return true
		}
	case *parse.ActionNode:
		if field := resolve(node.Pipe, dot); field != nil && field.typ == reflect.TypeFor[string]() {
			return field.then(writeString)
		}
	case *parse.TemplateNode:
		if field := resolve(node.Pipe, dot); field != nil {
			return field.then(c.template(node.Name, field.typ))
		}
	case *parse.IfNode:
		return c.branch(&node.BranchNode, dot)
	case *parse.WithNode:
		return c.branch(&node.BranchNode, dot)
	case *parse.RangeNode:
		return c.branch(&node.BranchNode, dot)
	}
	return nil
}

func writeString(out *bytes.Buffer, text reflect.Value) bool {
	out.WriteString(text.String())
	return true
}

// branch compiles if, with and range, which differ only in what they do with a subject that is not empty.
func (c compiler) branch(node *parse.BranchNode, dot reflect.Type) step {
	field := resolve(node.Pipe, dot)
	if field == nil {
		return nil
	}
	var body step
	switch {
	case node.NodeType == parse.NodeIf:
		body = c.list(node.List, dot)
	case node.NodeType == parse.NodeWith:
		body = field.then(c.list(node.List, field.typ))
	case field.typ.Kind() == reflect.Slice:
		body = field.then(forEach(c.list(node.List, field.typ.Elem())))
	}
	otherwise, isEmpty := c.list(node.ElseList, dot), emptiness[field.typ.Kind()]
	if body == nil || otherwise == nil || isEmpty == nil {
		return nil
	}
	return func(out *bytes.Buffer, dot reflect.Value) bool {
		subject, found := field.in(dot)
		switch {
		case !found:
			return false
		case isEmpty(subject):
			return otherwise(out, dot)
		}
		return body(out, dot)
	}
}

var emptiness = map[reflect.Kind]func(reflect.Value) bool{
	reflect.Bool:    reflect.Value.IsZero,
	reflect.Pointer: reflect.Value.IsNil,
	reflect.Slice:   hasNoLength,
	reflect.String:  hasNoLength,
}

func hasNoLength(v reflect.Value) bool { return v.Len() == 0 }

func forEach(body step) step {
	if body == nil {
		return nil
	}
	return func(out *bytes.Buffer, items reflect.Value) bool {
		for i := range items.Len() {
			if !body(out, items.Index(i)) {
				return false
			}
		}
		return true
	}
}
