package modeljson

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Most types are worded as an earlier one is: they have its descriptions, its reasons, and its spellings in
// each language. Such a type leaves those out, and names that one in sameAs. It keeps its fields with their
// types and verdicts, or its values, so a script that reads only those need not know of this.

// module is a model.Module as it is stored. Its own lists take the place of the embedded ones.
type module struct {
	model.Module
	Objects []*object `json:"objects,omitempty"`
	Enums   []*enum   `json:"enums,omitempty"`
}

type object struct {
	model.Object
	SameAs string `json:"sameAs,omitempty"`
}

type enum struct {
	model.Enum
	SameAs string `json:"sameAs,omitempty"`
}

// shareWording returns the stored form of a module, which it leaves as it is.
func shareWording(m *model.Module) *module {
	stored := &module{Module: *m}
	stored.Module.Objects, stored.Module.Enums = nil, nil
	stored.Resources = model.Copies(m.Resources, func(r *model.Resource) { r.Fields = storedFields(r.Fields) })
	stored.Functions = model.Copies(m.Functions, func(f *model.Function) {
		f.Args, f.Results = storedFields(f.Args), storedFields(f.Results)
	})
	w := wordings{first: map[string]string{}, reasons: map[model.Why]uint64{}}
	for _, o := range m.Objects {
		stored.Objects = append(stored.Objects, w.object(o))
	}
	for _, e := range m.Enums {
		stored.Enums = append(stored.Enums, w.enum(e))
	}
	return stored
}

// wordings finds the first type that has each wording.
type wordings struct {
	first   map[string]string
	reasons map[model.Why]uint64 // numbered from 1
	key     []byte
}

func (w *wordings) object(o *model.Object) *object {
	w.add("object", o.Schema, o.Doc)
	for _, f := range o.Fields {
		w.add(f.Python, f.Go, f.Doc)
		w.addReasons(f.Why)
	}
	stored := &object{*o, w.earlier(o.Name)}
	if stored.SameAs == "" {
		stored.Fields = storedFields(o.Fields)
		return stored
	}
	stored.Schema, stored.Doc = "", ""
	stored.Fields = model.Copies(o.Fields, func(f *model.Field) { wordField(f, &model.Field{}) })
	return stored
}

func wordField(f, as *model.Field) { f.Python, f.Go, f.Doc, f.Why = as.Python, as.Go, as.Doc, as.Why }

func (w *wordings) enum(e *model.Enum) *enum {
	w.add("enum")
	for i := range e.Values {
		v := &e.Values[i]
		constant, isRegular := strings.CutPrefix(v.Go, e.Name)
		if !isRegular {
			w.add(e.Name) // so that it is like no other
		}
		w.add(v.Name, v.Python, constant, v.Doc)
		w.addReasons(v.Why)
	}
	stored := &enum{*e, w.earlier(e.Name)}
	if stored.SameAs == "" {
		stored.Values = storedValues(e)
		return stored
	}
	stored.Values = make([]model.EnumValue, len(e.Values))
	for i, v := range e.Values {
		wordValue(&v, &model.EnumValue{}, "")
		stored.Values[i] = v
	}
	return stored
}

func wordValue(v, as *model.EnumValue, constant string) {
	v.Name, v.Python, v.Go, v.Doc, v.Why = as.Name, as.Python, constant, as.Doc, as.Why
}

func (w *wordings) add(parts ...string) {
	for _, part := range parts {
		w.key = append(binary.AppendUvarint(w.key, uint64(len(part))), part...)
	}
}

func (w *wordings) addReasons(why *model.Why) {
	var number uint64
	if why != nil {
		if w.reasons[*why] == 0 {
			w.reasons[*why] = uint64(len(w.reasons)) + 1
		}
		number = w.reasons[*why]
	}
	w.key = binary.AppendUvarint(w.key, number)
}

// earlier ends the wording of the named type. It returns the first that had it, if that is another.
func (w *wordings) earlier(name string) string {
	first, known := w.first[string(w.key)]
	if !known {
		w.first[string(w.key)] = name
	}
	w.key = w.key[:0]
	return first
}

// restoreWording gives each type the wording that it left out. m is the module with the stored types in it.
func (stored *module) restoreWording(m *model.Module) error {
	for _, o := range stored.Objects {
		if o.SameAs == "" {
			continue
		}
		original := m.Object(o.SameAs)
		if original == nil || len(original.Fields) != len(o.Fields) {
			return unlike(o.Name, o.SameAs)
		}
		o.Schema, o.Doc = original.Schema, original.Doc
		for i, f := range o.Fields {
			wordField(f, original.Fields[i])
		}
	}
	for _, e := range stored.Enums {
		if e.SameAs == "" {
			continue
		}
		original := m.Enum(e.SameAs)
		if original == nil || len(original.Values) != len(e.Values) {
			return unlike(e.Name, e.SameAs)
		}
		for i := range e.Values {
			as := &original.Values[i]
			wordValue(&e.Values[i], as, e.Name+strings.TrimPrefix(as.Go, original.Name))
		}
	}
	return nil
}

func unlike(name, original string) error {
	return fmt.Errorf("type %q is said to be the same as %q, which is not defined or not like it", name, original)
}
