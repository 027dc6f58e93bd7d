package baseline

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/source"
)

// Encode writes a release and the pins of its documents.
func Encode(release *diff.Release, lock *source.Lock) []byte {
	var w writer
	w.WriteString("# The last release. Written by `discogen diff --update`; do not edit.\n")
	w.line(formatWord, strconv.Itoa(format), nil)
	w.line("package", release.Name, packageAttributes(&release.Header))
	w.line("release", lock.Release, nil)
	for i := range lock.Pins {
		w.line("pin", lock.Pins[i].Source, pinAttributes(&lock.Pins[i]))
	}
	for _, m := range release.Modules {
		w.module(release.Name, m, release.Origins[m.Name])
	}
	fmt.Fprintf(&w, "\n%s %s\n", endWord, checksum(contentLines(w.String())))
	return w.Bytes()
}

type writer struct{ bytes.Buffer }

func (w *writer) line(start, name string, attributes []attribute) {
	writeLine(&w.Buffer, start, name, attributes)
}

func (w *writer) module(pkg string, m *model.Module, origin diff.Origin) {
	w.line("\nmodule", m.Name, moduleAttributes(m, &origin))
	w.fields("setting", m.Settings)
	for _, r := range m.Resources {
		w.line("resource", r.Name, resourceAttributes(pkg, m.Name, r))
		w.calls(r)
		w.fields("field", r.Fields)
	}
	for _, f := range m.Functions {
		w.line("function", f.Name, functionAttributes(pkg, m.Name, f))
		w.call("invoke", model.Update{Call: f.Call})
		w.fields("arg", f.Args)
		w.fields("field", f.Results)
	}
	for _, o := range m.Objects {
		w.line("object", o.Name, objectAttributes(o))
		w.fields("field", o.Fields)
	}
	for _, e := range m.Enums {
		w.line("enum", e.Name, enumAttributes(e))
		for i := range e.Values {
			w.line(" value", e.Values[i].Value, valueAttributes(e.Name, &e.Values[i]))
		}
	}
}

func (w *writer) fields(start string, fields []*model.Field) {
	for _, f := range fields {
		w.line(" "+start, f.Name, fieldAttributes(f))
	}
}

func (w *writer) calls(r *model.Resource) {
	if r.IAM != nil {
		w.line(" iam", string(r.IAM.Kind), iamAttributes(r.IAM))
		w.call("get-policy", model.Update{Call: r.IAM.Get})
		w.call("set-policy", model.Update{Call: r.IAM.Set})
		return
	}
	w.call("create", model.Update{Call: r.Lifecycle.Create})
	w.call("read", model.Update{Call: r.Lifecycle.Read})
	for _, update := range r.Lifecycle.Updates {
		w.call("update", update)
	}
	w.call("delete", model.Update{Call: r.Lifecycle.Delete})
}

func (w *writer) call(step string, u model.Update) {
	if u.Call == nil {
		return
	}
	c := call{
		verb: u.Call.Verb, path: u.Call.Path, style: u.Style, fields: u.Fields,
		mask: u.Call.Has(model.ArgMask), pages: u.Call.Paging != nil,
	}
	if wait := u.Call.Wait; wait != nil {
		c.wait, c.poll = wait.Style, wait.Poll
	}
	w.line(" call", step, callAttributes(&c))
}
