package gen_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/discogen/discogen/gen"
)

// Generate a Python SDK from a document, then check that it is up to date, as CI would.
func ExampleGenerate() {
	out, err := os.MkdirTemp("", "sdk")
	if err != nil {
		log.Fatal(err)
	}
	options := gen.GenerateOptions{
		Input: gen.Input{Sources: []string{"testdata/shop.json"}, Package: "acme"},
		Out:   out,
		Emit:  []string{"python"},
	}
	report, err := gen.Generate(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Package, "has", report.Resources, "resource")

	options.Check = true
	report, err = gen.Generate(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("out of date:", report.Drifted())
	os.RemoveAll(out)
	// Output:
	// acme has 1 resource
	// out of date: false
}
