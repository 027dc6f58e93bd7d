package precompile

import (
	"bytes"
	"reflect"
	"text/template/parse"
)

// field is the path from dot to a value: ".", or a chain such as ".Args.Name".
type field struct {
	indexes []int
	typ     reflect.Type
}

// resolve returns nil unless the pipeline is nothing but a field.
func resolve(pipe *parse.PipeNode, dot reflect.Type) *field {
	if pipe == nil || len(pipe.Decl) > 0 || len(pipe.Cmds) != 1 || len(pipe.Cmds[0].Args) != 1 {
		return nil
	}
	f := &field{typ: dot}
	switch node := pipe.Cmds[0].Args[0].(type) {
	case *parse.DotNode:
		return f
	case *parse.FieldNode:
		for _, name := range node.Ident {
			if !f.descend(name) {
				return nil
			}
		}
		return f
	}
	return nil
}

func (f *field) descend(name string) bool {
	holder := f.typ
	if holder.Kind() == reflect.Pointer {
		holder = holder.Elem()
	}
	if _, isMethod := reflect.PointerTo(holder).MethodByName(name); isMethod || holder.Kind() != reflect.Struct {
		return false
	}
	member, found := holder.FieldByName(name)
	f.indexes, f.typ = append(f.indexes, member.Index...), member.Type
	return found && member.IsExported()
}

func (f *field) in(dot reflect.Value) (value reflect.Value, found bool) {
	for _, i := range f.indexes {
		dot = reflect.Indirect(dot)
		if !dot.IsValid() {
			return dot, false
		}
		dot = dot.Field(i)
	}
	return dot, true
}

// then returns a step that runs next with the field as its dot, or nil if next is.
func (f *field) then(next step) step {
	if next == nil {
		return nil
	}
	return func(out *bytes.Buffer, dot reflect.Value) bool {
		value, found := f.in(dot)
		return found && next(out, value)
	}
}
