package project

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestACompactModuleIsTheSameWithFewerFields(t *testing.T) {
	for _, withUnion := range []bool{false, true} {
		sample := func() *difftest.Sample {
			s := difftest.NewSample()
			s.Field("title").Why = &model.Why{Required: "o.yaml:1"}
			s.Field("pin").Secret = false
			if !withUnion {
				s.Field("size").Type, s.M.Functions[0].Results[6].Type = s.Field("pin").Type, s.Field("pin").Type
			}
			return s
		}
		s := sample()
		compact(s.M)
		if difference := cmp.Diff(sample().M, s.M); difference != "" {
			t.Error(difference)
		}
		if shared := s.Field("author") == s.M.Functions[0].Results[0]; shared == withUnion {
			t.Errorf("with a union: %t; a lookup shares its resource's field: %t", withUnion, shared)
		}
	}
}
