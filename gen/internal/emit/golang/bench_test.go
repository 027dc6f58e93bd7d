package golang

import (
	"go/format"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit"
)

// against reports how many times as long the library takes as our own code.
func against(b *testing.B, library, ours func() error) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, work := range []func() error{library, ours} {
			start := time.Now()
			for range 100 {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[0])/float64(spent[1]), "x-library")
}

func BenchmarkLibraryRendersADeclaration(b *testing.B) {
	var s source
	against(b, func() error {
		field := support("Field").Call(jen.Id("o"), jen.Lit("Lid")).Assert(jen.Id("BoxLidOutput"))
		return method("o", jen.Id("Lid").Params().Id("BoxLidOutput"), field).Render(io.Discard)
	}, func() error {
		s.reset()
		s.add(accessor, &names{self: "BoxOutput", member: "Lid", output: "BoxLidOutput"})
		return nil
	})
}

func BenchmarkLibraryFormatsAModule(b *testing.B) {
	m := shop()
	files := acmeSDK(b, m)
	target, err := New(emit.Options{Package: header})
	if err != nil {
		b.Fatal(err)
	}
	against(b, func() error {
		for path, content := range files {
			if strings.HasPrefix(path, "go/shop/") {
				if _, err := format.Source(content); err != nil {
					return err
				}
			}
		}
		return nil
	}, func() error {
		_, err := target.Module(m, emit.Files{})
		return err
	})
}
