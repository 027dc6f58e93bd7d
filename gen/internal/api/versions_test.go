package api

import (
	"fmt"
	"testing"
)

// release is an API whose method get answers with a schema that holds itself, an enum and more fields.
func release(doc string, values []EnumValue, more ...*Field) *API {
	s := &Schema{Kind: Object}
	s.Fields = append([]*Field{
		{Name: "next", Schema: &Schema{Kind: List, Elem: s}},
		{Name: "size", Doc: doc, Schema: &Schema{Kind: String, Enum: values}},
	}, more...)
	return &API{Collections: []*Collection{{Methods: []*Method{{ID: "shop.get", Response: s}}}}}
}

func answerOf(a *API) *Schema { return a.Collections[0].Methods[0].Response }

func TestAPreviewMarksOnlyTheOutermostOfWhatIsNew(t *testing.T) {
	inner := &Field{Name: "inner", Schema: &Schema{}}
	preview := release("", []EnumValue{{Value: "HUGE"}, {Value: "BIG"}},
		&Field{Name: "wrap", Schema: &Schema{Kind: Object, Fields: []*Field{inner}}})
	stable := release("", []EnumValue{{Value: "BIG"}})
	s := answerOf(preview.AsPreviewOf(stable))
	size := s.Field("size")
	got := fmt.Sprint(size.Beta, size.Schema.Enum[0].Beta, size.Schema.Enum[1].Beta, s.Field("wrap").Beta, inner.Beta)
	if got != "false true false true false" {
		t.Errorf("size, HUGE, BIG, wrap and inner are Beta: %s", got)
	}
}

func TestBorrowedProseFillsOnlyWhatIsMissing(t *testing.T) {
	stripped := release("", []EnumValue{{Value: "BIG", Doc: "Own."}, {Value: "SMALL"}})
	earlier := release("Size.", []EnumValue{{Value: "SMALL", Doc: "Small."}, {Value: "BIG", Doc: "Big."}})
	s := answerOf(stripped.WithProseOf(earlier))
	size := s.Field("size")
	if got := size.Doc + size.Schema.Enum[0].Doc + size.Schema.Enum[1].Doc; got != "Size.Own.Small." {
		t.Errorf("got %s", got)
	}
}
